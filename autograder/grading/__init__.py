"""Takes one submission, or a class of them, from intake to result."""
