"""Runs the checks, reaches the verdict and explains it."""
