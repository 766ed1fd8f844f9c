"""Supplied from 02-bce-gradient, so that later lessons do not depend on your own answers."""

import numpy as np
from toolbox.lesson01 import softmax


def bce(y_hat, y):
    """The mean binary cross-entropy, a single number that is never inf or nan.

    y_hat is (N,) probabilities, which may be exactly 0 or 1. y is (N,) labels, each 0 or 1.
    bce(np.array([0.99, 0.5]), np.array([1, 0])) is (0.01 + 0.69) / 2 = 0.35.
    """
    margin = 1e-12
    p = np.clip(y_hat, margin, 1 - margin)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def bce_with_logits(z, y):
    """The mean binary cross-entropy of the predictions sigmoid(z), right even for logits of ±1000.

    z is (N,) logits and y is (N,) labels, each 0 or 1. The result is a single number.
    bce_with_logits(np.array([1000.0, 0.0]), np.array([0, 1])) is (1000 + 0.69) / 2 = 500.35.
    """
    return np.mean(np.maximum(z, 0) + np.log(1 + np.exp(-np.abs(z))) - y * z)


def numerical_gradient(f, x, h=1e-5):
    """The gradient of f at x, measured by central differences with step h.

    x is an array of floats or integers, of any shape, and the result has that shape.
    f takes an array of that shape and returns a single number.
    If f(x) is x[0] * x[1], then numerical_gradient(f, np.array([3, 5])) is [5, 3].
    """
    gradient = np.zeros(x.shape)
    for index in np.ndindex(x.shape):
        nudge = np.zeros(x.shape)
        nudge[index] = h
        gradient[index] = (f(x + nudge) - f(x - nudge)) / (2 * h)
    return gradient


def softmax_cross_entropy(Z, y):
    """The mean cross-entropy of the predictions softmax(Z), right even for logits of ±1000.

    Z is (N, K) logits. y is (N,) integers, each example's true class from 0 to K - 1. The result is a single number.
    For Z = [[1, 2, 3], [1, 2, 3]] and y = [2, 0] it is (0.41 + 2.41) / 2 = 1.41.
    """
    shifted = Z - Z.max(axis=1, keepdims=True)
    return np.mean(np.log(np.exp(shifted).sum(axis=1)) - shifted[np.arange(len(y)), y])


def softmax_cross_entropy_grad(Z, y):
    """Each example's own derivative of the cross-entropy with respect to its logits, with no 1/N.

    Z is (N, K) logits, of any size. y is (N,) integers from 0 to K - 1; some classes may not occur. The result is (N, K).
    For Z = [[1, 2, 3]] and y = [2] it is [[0.090, 0.245, -0.335]].
    """
    gradient = softmax(Z)
    gradient[np.arange(len(y)), y] -= 1
    return gradient
