"""What a learner does with their own saved work: check it, follow progress, score it and hand it in."""
