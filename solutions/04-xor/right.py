# %% and_gate: on-the-line
def and_gate():
    return [([1, 1], -2)]


# %% and_gate: lopsided
def and_gate():
    return ((np.array([[0.3, 4.0]]), np.array([[-4.2]])),)


# %% and_gate: bare-pair
def and_gate():
    return np.array([[1, 1]]), np.array([-1.5])


# %% or_gate: on-the-line
def or_gate():
    return [([1, 1], -1)]


# %% or_gate: lopsided
def or_gate():
    return [[np.array([7, 2]), np.array([-0.01])]]


# %% nand_gate: on-the-line
def nand_gate():
    return [([[-1, -1]], [1])]


# %% nand_gate: lopsided
def nand_gate():
    return [(np.array([[-20.0], [-30.0]]), 40)]


# %% perceptron_epoch: three-cases
def perceptron_epoch(examples, labels, weights, bias, rate):
    weights = list(weights)
    for i in range(len(examples)):
        z = bias
        for j in range(len(weights)):
            z += weights[j] * examples[i][j]
        if z >= 0 and labels[i] == 0:
            weights = [v - rate * x for v, x in zip(weights, examples[i])]
            bias -= rate
        elif z < 0 and labels[i] == 1:
            weights = [v + rate * x for v, x in zip(weights, examples[i])]
            bias += rate
    return [weights, bias]


# %% perceptron_epoch: bias-as-a-weight
def perceptron_epoch(X, y, w, b, lr=1.0):
    both = np.append(w, b)
    for row, label in zip(np.c_[X, np.ones(len(X))], y):
        both += lr * (label - np.heaviside(row @ both, 1)) * row
    return both[:-1], both[-1:]


# %% perceptron_epoch: on-a-copy
def perceptron_epoch(X, y, w, b, lr):
    w = w.copy()
    for x, label in zip(X, y):
        y_hat = forward(x[None], [(w[None], b)], output="step").item()
        w += lr * (label - y_hat) * x
        b = b + lr * (label - y_hat)
    return w, b


# %% xor_network: from-the-gates
def xor_network():
    (W_or, b_or), (W_nand, b_nand) = or_gate()[0], nand_gate()[0]
    W1 = np.array([np.ravel(W_or), np.ravel(W_nand)])
    return [(W1, np.append(b_or, b_nand)), ([[1, 1]], [-2])]


# %% xor_network: one-or-the-other
def xor_network():
    return [[[[1, -1], [-1, 1]], [-1, -1]], [[1, 1], -1]]


# %% xor_network: or-minus-and
def xor_network():
    return [(np.array([[2, 3], [2, 3]]), np.array([[-1, -4]])), (np.array([[1, -2]]), np.array([-0.5]))]


# %% hidden_space: with-forward
def hidden_space():
    W, b = xor_network()[0]
    inputs = np.array([(first, second) for first in (0, 1) for second in (0, 1)])
    return forward(inputs, [(np.array(W), np.array(b))], output="step")


# %% hidden_space: with-loops
def hidden_space():
    W, b = xor_network()[0]
    table = []
    for x1, x2 in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        table.append([bool(w[0] * x1 + w[1] * x2 + bias >= 0) for w, bias in zip(W, np.ravel(b))])
    return table


# %% hidden_space: from-the-corners
def hidden_space():
    return forward(corners, xor_network()[:1], output="step")


# %% sigmoid_xor_network: just-enough
def sigmoid_xor_network():
    return [(np.array([[7.2, 7.2], [-7.2, -7.2]]), np.array([-3.6, 10.8])), (np.array([[7.2, 7.2]]), np.array([-10.8]))]


# %% sigmoid_xor_network: very-steep
def sigmoid_xor_network():
    return ([[1e4, -1e4], [-1e4, 1e4]], [-5e3, -5e3]), ([1e4, 1e4], -5e3)


# %% sigmoid_xor_network: gentle-hidden-layer
def sigmoid_xor_network():
    return [(np.array([[1, 1], [8, 8]]), np.array([0.1, -12.0])), (np.array([[100, -60]]), np.array([-64]))]


# %% polygon_network: with-lists
def polygon_network(vertices):
    n, rows, biases = len(vertices), [], []
    for i in range(n):
        p, q = vertices[i], vertices[(i + 1) % n]
        u, v = q - p
        w = [-v, u]
        rows.append(w)
        biases.append(-np.dot(w, p))
    return [(rows, np.array(biases)), ([1] * n, -n)]


# %% polygon_network: none-outside
def polygon_network(corners):
    along = corners - np.roll(corners, 1, axis=0)
    outward = along[:, ::-1] * [1, -1] / np.linalg.norm(along, axis=1, keepdims=True)
    reach = np.einsum("ij,ij->i", outward, corners)
    return [(outward, -reach - 1e-9), (-np.ones((1, len(corners))), np.array([0.5]))]


# %% polygon_network: averaged-votes
def polygon_network(vertices):
    n, rows, biases = len(vertices), [], []
    for i in range(n):
        p, q = vertices[i], vertices[(i + 1) % n]
        u, v = q - p
        w = [-v, u]
        rows.append(w)
        biases.append(p[0] * q[1] - p[1] * q[0] + 1e-6)
    return [(np.array(rows), np.array(biases)), (np.full((1, n), 1 / n), np.array([0.5 / n - 1]))]


# %% union_network: from-scratch
def union_network(polygons):
    W1, b1, b2, start = [], [], [], 0
    W2 = np.zeros((len(polygons), sum(len(vertices) for vertices in polygons)))
    for row, vertices in enumerate(polygons):
        for p, q in zip(vertices, np.roll(vertices, -1, axis=0)):
            w = [p[1] - q[1], q[0] - p[0]]
            W1.append(w)
            b1.append(-np.dot(w, p))
        n = len(vertices)
        W2[row, start : start + n] = 1
        b2.append(0.5 - n)
        start += n
    return [(np.array(W1), np.array(b1)), (W2, np.array(b2)), (np.ones((1, len(polygons))), np.array([-0.5]))]


# %% union_network: none-outside
def union_network(shapes):
    starts = np.vstack(shapes)
    ends = np.vstack([np.roll(shape, -1, axis=0) for shape in shapes])
    outward = (ends - starts) @ np.array([[0, -1], [1, 0]])
    owner = np.repeat(np.arange(len(shapes)), [len(shape) for shape in shapes])
    W2 = -1.0 * (owner == np.arange(len(shapes))[:, None])
    return (outward, -np.sum(outward * starts, axis=1)), (W2, np.zeros(len(shapes))), ([1] * len(shapes), -1)


# %% moons_network: no-angles
def moons_network():
    return [([[2, -1], [-1, -1], [2, -1]], [1, 0.75, -2.2]), ([1, 1, 1], -2)]


# %% moons_network: weighted-votes
def moons_network():
    angles, shifts = np.radians([-30, 45, -10, 90]), np.array([-0.5, 0.55, 1.25, 5])
    return [(np.c_[np.cos(angles), np.sin(angles)], -shifts), (np.array([[1, -1, 2, 0]]), np.array([-0.5]))]
