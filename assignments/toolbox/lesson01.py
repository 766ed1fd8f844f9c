"""Supplied from 01-forward-pass, so that later lessons do not depend on your own answers."""

import numpy as np


def sigmoid(z):
    """The sigmoid of every entry. z is an array of floats or integers, of any shape; the result has that shape.

    sigmoid(np.array([-1000, 0, 2])) is [0, 0.5, 0.881].
    """
    small = np.exp(-np.abs(z))  # at most 1, so nothing overflows
    return np.where(z >= 0, 1, small) / (1 + small)


def relu(z):
    """The ReLU of every entry. z is an array of floats or integers, of any shape; the result has that shape.

    relu(np.array([-3.0, 0.0, 2.5])) is [0, 0, 2.5].
    """
    return np.maximum(z, 0)


def tanh(z):
    """The tanh of every entry. z is an array of floats or integers, of any shape; the result has that shape.

    tanh(np.array([-1000, 0, 1])) is [-1, 0, 0.762].
    """
    return 2 * sigmoid(2 * z) - 1


def softmax(Z):
    """Each row of scores as probabilities that add up to 1. Z is (N, K), and so is the result.

    Z may hold floats or integers, however large or far apart.
    softmax(np.array([[1, 2, 3], [1000, 1000, 1000]])) is [[0.090, 0.245, 0.665], [0.333, 0.333, 0.333]].
    """
    E = np.exp(Z - Z.max(axis=-1, keepdims=True))
    return E / E.sum(axis=-1, keepdims=True)


def dense(X, W, b):
    """The scores Z of a layer, with no activation. Rows of X are examples and rows of W are neurons.

    X is (N, d_in), W is (d_out, d_in), b is (d_out,), and the result is (N, d_out).
    With X = [[1, 2, 3, 4]] and the W and b above, it is [[14.5, 8.5, 9]].
    """
    return X @ W.T + b


def activate(Z, name):
    """Z after the activation called `name`. Z is (N, K), and so is the result.

    name is "linear", "step", "sigmoid", "tanh", "relu" or "softmax".
    activate(np.array([[-2.0, 0.0, 3.0]]), "step") is [[0, 1, 1]].
    """
    if name == "linear":
        return Z
    if name == "step":
        return np.where(Z >= 0, 1.0, 0.0)
    return {"sigmoid": sigmoid, "tanh": tanh, "relu": relu, "softmax": softmax}[name](Z)


def forward(X, layers, hidden="relu", output="sigmoid"):
    """The outputs of a network. X is (N, d_in) and the result is (N, d_out).

    layers is a list of one or more (W, b). A network of one layer has no hidden layer.
    hidden and output are each one of the six names above; step(0) is 1.
    forward(np.array([[2.0, 1.0]]), small_net) is [[0.731]], and with output="linear" it is [[1]].
    """
    A = X
    for W, b in layers[:-1]:
        A = activate(dense(A, W, b), hidden)
    W, b = layers[-1]
    return activate(dense(A, W, b), output)


def count_parameters(sizes):
    """How many weights and biases a network has in all.

    sizes is a list of two or more whole numbers: the number of inputs, then the number of neurons in each layer.
    count_parameters([2, 3, 1]) is 13.
    """
    return sum(sizes[n] * (sizes[n - 1] + 1) for n in range(1, len(sizes)))
