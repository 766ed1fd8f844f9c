"""Plots, data and supplied code that the lessons and their checks share."""
