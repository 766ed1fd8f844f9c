"""Runs a learner's code in another process and calls its functions."""
