"""The gradebook, and the marks that follow from it."""
