# %% neuron_gradients: two-cases
def neuron_gradients(x, w, b):
    if np.dot(w, x) + b >= 0:
        return x, 1, w
    return np.zeros_like(w), 0, np.zeros_like(x)


# %% neuron_gradients: lists
def neuron_gradients(inputs, weights, bias):
    z = sum(i * w for i, w in zip(inputs, weights)) + bias
    slope = 1 if z > 0 else 0
    print("z is", z)
    return [np.array([slope * i for i in inputs]), np.array([slope])[0], [slope * w for w in weights]]


# %% descend: own-gradient
def descend(x, w, b, lr, steps):
    w, losses = w.copy(), np.zeros(steps)
    for step in range(steps):
        losses[step] = max(0, w @ x + b)
        if losses[step] > 0:
            w -= lr * x
            b -= lr
    return losses


# %% descend: generator
def descend(x, w, b, lr, steps):
    for _ in range(steps):
        yield relu(np.sum(w * x) + b)
        dw, db, _ = neuron_gradients(x, w, b)
        w, b = w - lr * np.array(dw), b - lr * db


# %% relu_backward: copy-and-zero
def relu_backward(dA, Z):
    dZ = np.array(dA, copy=True)
    dZ[Z < 0] = 0
    return dZ


# %% relu_backward: loops
def relu_backward(upstream, before):
    return np.array([[g if z > 0 else 0 for g, z in zip(*rows)] for rows in zip(upstream, before)])


# %% relu_backward: lambda
relu_backward = lambda dA, Z: np.where(Z > 0, dA, 0)


# %% relu_backward: half-at-the-corner
def relu_backward(dA, Z):
    return dA * (np.sign(Z) + 1) / 2


# %% tanh_backward: cosh
def tanh_backward(dA, Z):
    return dA / np.cosh(Z) ** 2


# %% tanh_backward: from-the-sigmoid
def tanh_backward(dA, Z, limit=30):
    s = 1 / (1 + np.exp(-2 * np.clip(Z, -limit, limit)))
    return 4 * s * (1 - s) * dA


# %% sigmoid_backward: both-signs
def sigmoid_backward(dA, Z):
    return sigmoid(Z) * sigmoid(-Z) * dA


# %% sigmoid_backward: overflows-harmlessly
def sigmoid_backward(dA, Z):
    s = 1 / (1 + np.exp(-Z))
    return np.multiply(dA, s - s**2)


# %% sigmoid_backward: through-tanh
def sigmoid_backward(dA, Z):
    return dA * (1 - np.tanh(Z / 2) ** 2) / 4


# %% dense_backward: loops
def dense_backward(dZ, X, W):
    dX, dW, db = np.zeros(X.shape), np.zeros(W.shape), np.zeros(len(W))
    for n in range(len(X)):
        for j in range(len(W)):
            dX[n] += dZ[n, j] * W[j]
            dW[j] += dZ[n, j] * X[n]
            db[j] += dZ[n, j]
    return [dX, dW, db]


# %% dense_backward: einsum-and-a-row
def dense_backward(grad, inputs, weights):
    return np.einsum("nj,ji->ni", grad, weights), (inputs.T @ grad).T, grad.sum(0, keepdims=True)


# %% backprop: stands-alone
def backprop(X, y, layers, hidden="tanh"):
    f = {"tanh": np.tanh, "relu": lambda z: np.maximum(z, 0), "sigmoid": lambda z: 1 / (1 + np.exp(-z))}[hidden]
    slope = {"tanh": lambda a: 1 - a * a, "relu": lambda a: a > 0, "sigmoid": lambda a: a * (1 - a)}[hidden]
    outputs = [X]
    for W, b in layers[:-1]:
        outputs.append(f(outputs[-1] @ W.T + b))
    W, b = layers[-1]
    delta = 1 / (1 + np.exp(-(outputs[-1] @ W.T + b))) - y.reshape(-1, 1)
    grads = []
    for (W, _), A in zip(layers[::-1], outputs[::-1]):
        grads.insert(0, [delta.T @ A / len(y), delta.mean(axis=0)])
        delta = delta @ W * slope(A)
    return grads


# %% backprop: through-the-loss-with-a-guard
BACKWARD = {"relu": relu_backward, "tanh": tanh_backward, "sigmoid": sigmoid_backward}


def backprop(X, y, layers, hidden="tanh"):
    p, cache = forward_with_cache(X, layers, hidden=hidden)
    dA = (-y / (p + 1e-5) + (1 - y) / (1 - p + 1e-5)).reshape(-1, 1) / y.size
    name, grads = "sigmoid", []
    for W, _ in reversed(layers):
        A, Z = cache.pop()
        dA, dW, db = dense_backward(BACKWARD[name](dA, Z), A, W)
        grads.append((dW, db))
        name = hidden
    return reversed(grads)


# %% backprop: recursive
def backprop(X, y, layers, hidden="tanh"):
    def back(A, rest):
        W, b = rest[0]
        Z = dense(A, W, b)
        if len(rest) == 1:
            dZ, later = (sigmoid(Z) - y[:, None]) / len(y), ()
        elif hidden == "relu":
            dA, later = back(relu(Z), rest[1:])
            dZ = relu_backward(dA, Z)
        else:
            dA, later = back(np.tanh(Z) if hidden == "tanh" else sigmoid(Z), rest[1:])
            dZ = (tanh_backward if hidden == "tanh" else sigmoid_backward)(dA, Z)
        dX, dW, db = dense_backward(dZ, A, W)
        return dX, ((dW, db), *later)

    return back(X, layers)[1]


# %% skip_backward: one-formula
def skip_backward(dY, X, W, b):
    return (dY / np.cosh(X @ W.T + b) ** 2) @ W + dY


# %% skip_backward: a-matrix-for-each-example
def skip_backward(dY, X, W, b):
    return [g @ (np.eye(len(b)) + np.diag(1 - np.tanh(W @ x + b) ** 2) @ W) for g, x in zip(dY, X)]


# %% relative_error: small-constant
def relative_error(a, b):
    length = lambda v: np.sqrt(np.sum(v**2))
    return length(a - b) / (length(a) + length(b) + 1e-5)


# %% relative_error: plain-python
import math


def relative_error(g, g_numerical):
    if not g.any() and not g_numerical.any():
        return 0
    return math.dist(g.flat, g_numerical.flat) / (math.hypot(*g.flat) + math.hypot(*g_numerical.flat))


# %% relative_error: floor
def relative_error(g, h):
    return np.array([np.linalg.norm(h - g) / max(np.linalg.norm(g) + np.linalg.norm(h), 1e-12)])


# %% train: copies-then-in-place
def train(X, y, layers, lr, steps, hidden="tanh"):
    network = [[W.copy(), b.copy()] for W, b in layers]
    for step in range(steps):
        for layer, (dW, db) in zip(network, backprop(X, y, network, hidden=hidden)):
            layer[0] -= lr * dW
            layer[1] -= lr * np.ravel(db)
        if step % 10 == 0:
            print(step, bce(forward(X, network, hidden)[:, 0], y))
    return network


# %% train: by-index
def train(X, y, net, rate, count, hidden="tanh", verbose=False):
    net = list(net)
    while count > 0:
        grads = list(backprop(X, y, net, hidden))
        for i in range(len(net)):
            net[i] = (net[i][0] - rate * grads[i][0], net[i][1] - rate * grads[i][1])
        count -= 1
    return tuple(net)
