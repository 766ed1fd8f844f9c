"""Supplied from 08-depth, so that later lessons do not depend on your own answers."""

import numpy as np


def he_init(d_out, d_in, rng):
    """Random starting weights W, (d_out, d_in), with mean 0 and He's spread. Return W alone, with no biases.

    Each entry is drawn separately, and anew at each call. Draw from rng, so that a run can be repeated.
    he_init(300, 50, rng) has shape (300, 50), and its .std() is close to 0.2.
    """
    return rng.normal(0, np.sqrt(2 / d_in), size=(d_out, d_in))
