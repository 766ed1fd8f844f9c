"""Supplied from 06-overfitting, so that later lessons do not depend on your own answers."""

import numpy as np


def train_val_split(X, y, n_val, rng):
    """Sets n_val rows, chosen at random, aside for validation. All the others are for training.

    X is (N, d), y is (N,), and n_val is from 1 to N - 1. Returns (X_train, y_train, X_val, y_val).
    For X of shape (10, 2) and n_val = 3, their shapes are (7, 2), (7,), (3, 2) and (3,).
    """
    order = rng.permutation(len(X))
    val, rest = order[:n_val], order[n_val:]
    return X[rest], y[rest], X[val], y[val]


def l2_penalty_grad(layers, lam):
    """The gradient of l2_penalty: a list of (dW, db), each with the shape of its W or b.

    With lam = 0.1, a layer with W = [[1], [-2]] has dW = [[0.2], [-0.4]].
    """
    return [(2 * lam * W, np.zeros_like(b)) for W, b in layers]
