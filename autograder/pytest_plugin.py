"""Lets real pytest run a course's checks."""
