"""Supplied from 03-backprop, so that later lessons do not depend on your own answers."""

import numpy as np
from toolbox.lesson01 import dense, relu, sigmoid


def relu_backward(dA, Z):
    """dZ for A = relu(Z). dA, Z and dZ are all (N, d).

    For dA = [[3, 3]] and Z = [[2, -2]] the result is [[3, 0]].
    """
    return dA * (Z > 0)


def tanh_backward(dA, Z):
    """dZ for A = tanh(Z). dA, Z and dZ are all (N, d).

    For dA = [[3, 3]] and Z = [[0, 1]] the result is about [[3, 1.26]].
    """
    return dA * (1 - np.tanh(Z) ** 2)


def sigmoid_backward(dA, Z):
    """dZ for A = sigmoid(Z). dA, Z and dZ are all (N, d).

    For dA = [[3, 3]] and Z = [[0, 1]] the result is about [[0.75, 0.59]].
    """
    A = sigmoid(Z)
    return dA * A * (1 - A)


def dense_backward(dZ, X, W):
    """The gradients (dX, dW, db) for Z = X @ W.T + b. They are plain sums, with no 1/N.

    dZ is (N, d_out). X and dX are (N, d_in). W and dW are (d_out, d_in). db is (d_out,).
    For dZ = [[1], [2]], X = [[1, 2, 3], [4, 5, 6]] and W = [[1, 0, -1]]
    the result is ([[1, 0, -1], [2, 0, -2]], [[9, 12, 15]], [3]).
    """
    return dZ @ W, dZ.T @ X, dZ.sum(axis=0)


def forward_with_cache(X, layers, hidden="tanh"):
    """Returns y_hat, which is (N,), and the cache. cache[i] is the pair (input, Z) of layers[i]."""
    activation = {"relu": relu, "tanh": np.tanh, "sigmoid": sigmoid}[hidden]
    A, cache = X, []
    for W, b in layers:
        Z = dense(A, W, b)
        cache.append((A, Z))
        A = activation(Z) if len(cache) < len(layers) else sigmoid(Z)
    return A[:, 0], cache


def backprop(X, y, layers, hidden="tanh"):
    """The gradient of the mean BCE: a list of (dW, db), in the order and the shapes of `layers`.

    X is (N, d_in) and y is (N,), of 0s and 1s. `layers` holds one or more (W, b); the last is one sigmoid neuron.
    `hidden` is "relu", "tanh" or "sigmoid", and follows every layer but the last.
    For X = [[2]], y = [1], layers = [([[0.5]], [0]), ([[2]], [-2])] and hidden = "relu"
    the result is [([[-2]], [-1]), ([[-0.5]], [-0.5])].
    """
    activation_backward = {"relu": relu_backward, "tanh": tanh_backward, "sigmoid": sigmoid_backward}[hidden]
    y_hat, cache = forward_with_cache(X, layers, hidden)
    dZ = (y_hat - y)[:, None] / len(X)
    gradients = []
    for i in reversed(range(len(layers))):
        dA, dW, db = dense_backward(dZ, cache[i][0], layers[i][0])
        gradients.append((dW, db))
        if i > 0:
            dZ = activation_backward(dA, cache[i - 1][1])
    return gradients[::-1]


def train(X, y, layers, lr, steps, hidden="tanh"):
    """The network after `steps` steps of gradient descent on all of X and y: a new list of (W, b).

    X, y, layers and hidden are as in `backprop`.
    For the example in `backprop`, with lr = 0.1 and 1 step, the result is [([[0.7]], [0.1]), ([[2.05]], [-1.95])].
    """
    for _ in range(steps):
        gradients = backprop(X, y, layers, hidden)
        layers = [(W - lr * dW, b - lr * db) for (W, b), (dW, db) in zip(layers, gradients, strict=True)]
    return layers
