# %% neuron: with-a-loop
def neuron(inputs, weights, bias):
    total = bias
    for value, weight in zip(inputs, weights):
        total += value * weight
    print("score", total)
    return float(total)


# %% neuron: as-matrices
def neuron(x, w, b):
    return x.reshape(1, -1) @ w.reshape(-1, 1) + b


# %% signed_distance: with-norm
def signed_distance(x, w, b):
    return (np.dot(w, x) + b) / np.linalg.norm(w)


# %% signed_distance: unit-vector-first
import math


def signed_distance(x, w, b):
    length = math.hypot(*w)
    return sum(wi / length * xi for wi, xi in zip(w, x)) + b / length


# %% signed_distance: guarded
def signed_distance(x, w, b, eps=1e-8):
    return neuron(x, w, b) / (np.sum(w**2) ** 0.5 + eps)


# %% sigmoid: as-printed
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


# %% sigmoid: through-tanh
sigmoid = lambda z: 0.5 * (1 + np.tanh(z / 2))


# %% sigmoid: two-branches
def sigmoid(z):
    out = np.empty(z.shape)
    up = z >= 0
    out[up] = 1 / (1 + np.exp(-z[up]))
    out[~up] = np.exp(z[~up]) / (1 + np.exp(z[~up]))
    return out


# %% sigmoid: both-branches-computed
def sigmoid(z):
    return np.where(z > 0, 1 / (1 + np.exp(-z)), np.exp(z) / (1 + np.exp(z)))


# %% sigmoid: clipped-at-30
def sigmoid(z):
    return 1 / (1 + np.e ** -np.clip(z, -30, 30))


# %% sigmoid: clipped-at-500
def sigmoid(z, limit=500):
    e = np.exp(np.clip(z, -limit, limit))
    return e / (1 + e)


# %% sigmoid: one-at-a-time
import math


@np.vectorize
def sigmoid(z):
    if z < 0:
        return math.exp(z) / (1 + math.exp(z))
    return 1 / (1 + math.exp(-z))


# %% relu: times-a-mask
def relu(z):
    return z * (z > 0)


# %% relu: on-a-copy
def relu(z):
    out = z.copy()
    out[out < 0] = 0
    return out


# %% relu: with-a-loop
def relu(z):
    return np.array([max(0, value) for value in z.flat]).reshape(z.shape)


# %% tanh: from-numpy
tanh = np.tanh


# %% tanh: difference-of-sigmoids
def tanh(z):
    return sigmoid(2 * z) - sigmoid(-2 * z)


# %% tanh: one-exponential
def tanh(z):
    return 1 - 2 / (np.exp(2 * z) + 1)


# %% softmax: row-by-row
import math


def softmax(Z):
    rows = []
    for row in Z:
        tops = [math.exp(z - max(row)) for z in row]
        rows.append([top / sum(tops) for top in tops])
    return rows


# %% softmax: through-logarithms
def softmax(Z, axis=1):
    return np.exp(Z - np.logaddexp.reduce(Z, axis=axis)[:, None])


# %% softmax: transposed-twice
def softmax(Z):
    E = np.exp(Z.T - Z.max(1))
    E /= sum(E)
    return E.T


# %% dense: neuron-by-neuron
def dense(X, W, b):
    return [[neuron(x, w, bias) for w, bias in zip(W, b)] for x in X]


# %% dense: in-columns
def dense(inputs, weights, biases):
    return (weights.dot(inputs.T) + biases[:, None]).T


# %% dense: added-in-place
def dense(X, W, b):
    Z = np.einsum("ni,oi->no", X, W)
    Z += b
    return Z


# %% two_layers: written-out
def two_layers(X, W1, b1, W2, b2):
    return 1 / (1 + np.exp(-(np.maximum(X @ W1.T + b1, 0) @ W2.T + b2)))


# %% two_layers: example-by-example
def two_layers(X, W1, b1, W2, b2):
    return np.squeeze([sigmoid(W2 @ relu(W1 @ x + b1) + b2) for x in X])


# %% activate: chain-of-ifs
def activate(Z, name):
    if name == "sigmoid":
        return sigmoid(Z)
    elif name == "tanh":
        return np.tanh(Z)
    elif name == "relu":
        return relu(Z)
    elif name == "softmax":
        return softmax(Z)
    elif name == "step":
        return Z >= 0
    elif name == "linear":
        return Z.copy()
    raise ValueError(name)


# %% activate: a-table
ACTIVATIONS = dict(linear=lambda Z: Z, step=lambda Z: np.heaviside(Z, 1), sigmoid=sigmoid, tanh=tanh)
ACTIVATIONS.update(relu=relu, softmax=softmax)


def activate(Z, name):
    return ACTIVATIONS[name](Z)


# %% forward: counting-layers
def forward(X, layers, hidden="relu", output="sigmoid"):
    for number, (W, b) in enumerate(layers, 1):
        X = activate(X @ W.T + b, output if number == len(layers) else hidden)
    return X


# %% forward: recursive
def forward(X, layers, hidden="relu", output="sigmoid"):
    first, *rest = layers
    Z = dense(X, *first)
    return forward(activate(Z, hidden), rest, hidden, output) if rest else activate(Z, output)


# %% forward: with-its-own-activations
def forward(X, layers, hidden="relu", output="sigmoid", verbose=False):
    by_name = {"linear": lambda Z: Z, "step": lambda Z: Z >= 0, "tanh": np.tanh}
    by_name |= {"relu": lambda Z: Z.clip(0), "sigmoid": sigmoid, "softmax": softmax}
    kept = [X]
    for (W, b), name in zip(layers, [hidden] * (len(layers) - 1) + [output]):
        kept.append(by_name[name](kept[-1].dot(W.T) + b))
    return kept[-1]


# %% count_parameters: with-a-loop
def count_parameters(sizes):
    total = 0
    for d_in, d_out in zip(sizes, sizes[1:]):
        total += d_in * d_out
        total += d_out
    return total


# %% count_parameters: with-arrays
def count_parameters(sizes):
    n = np.array(sizes, float)
    return n[:-1] @ n[1:] + n[1:].sum()


# %% collapse: from-the-identity
def collapse(layers):
    size = layers[0][0].shape[1]
    W, b = np.eye(size), np.zeros((size, 1))
    for weights, biases in layers:
        W = weights @ W
        b = weights @ b + biases[:, None]
    return [W, b]


# %% collapse: by-experiment
def collapse(layers):
    size = layers[0][0].shape[1]
    b = forward(np.zeros((1, size)), layers, "linear", "linear")
    return (forward(np.eye(size), layers, "linear", "linear") - b).T, b


# %% collapse: from-the-end
def collapse(layers):
    if len(layers) == 1:
        return layers[0]
    W, b = collapse(layers[1:])
    return W.dot(layers[0][0]), W.dot(layers[0][1]) + b
