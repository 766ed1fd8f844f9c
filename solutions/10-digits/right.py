# %% scaling: with-std
def scaling(images):
    mean = np.mean(images, axis=0)
    return [mean, (images - mean).std() + 1e-8]


# %% scaling: pixel-by-pixel
def scaling(X):
    means = [sum(column) / len(column) for column in X.T]
    return means, (sum(np.var(column) for column in X.T) / len(means)) ** 0.5


# %% predict: from-the-logits
def predict(X, layers):
    for W, b in layers[:-1]:
        X = relu(dense(X, W, b))
    return np.argmax(dense(X, *layers[-1]), axis=-1, keepdims=True)


# %% predict: with-lists
def predict(X, layers):
    return [row.index(max(row)) for row in forward(X, layers, output="softmax").tolist()]


# %% softmax_backprop: plain-numpy
def softmax_backprop(X, y, layers):
    A = [X]
    for W, b in layers[:-1]:
        A.append(np.maximum(0, A[-1] @ W.T + b))
    delta = softmax(A[-1] @ layers[-1][0].T + layers[-1][1])
    delta[np.arange(len(y)), y] -= 1
    grads = [None] * len(layers)
    for i in range(len(layers) - 1, -1, -1):
        grads[i] = [delta.T @ A[i] / len(y), delta.mean(axis=0, keepdims=True)]
        delta = delta @ layers[i][0] * (A[i] > 0)
    return grads


# %% softmax_backprop: recursive
def softmax_backprop(X, y, layers):
    def back(A, rest):
        (W, b), *later = rest
        Z = dense(A, W, b)
        if later:
            dA, grads = back(relu(Z), later)
            dZ = dA * (Z >= 0)
        else:
            dZ, grads = softmax_cross_entropy_grad(Z, y) / len(y), ()
        dA, dW, db = dense_backward(dZ, A, W)
        return dA, ((dW, db), *grads)

    return back(X, layers)[1]


# %% train_epoch: in-place-on-copies
def train_epoch(minibatches, layers, lr, beta, lam):
    net = [[W.copy(), b.copy()] for W, b in layers]
    speed = [[0 * W, 0 * b] for W, b in layers]
    for X, y in minibatches:
        grads, extra = softmax_backprop(X, y, net), l2_penalty_grad(net, lam)
        for i in range(len(net)):
            for j in (0, 1):
                speed[i][j] = beta * speed[i][j] + grads[i][j] + extra[i][j]
                net[i][j] -= lr * speed[i][j].reshape(net[i][j].shape)
    return net


# %% train_epoch: comprehensions
def train_epoch(data, net, rate, beta, lam=0.0):
    v = [(0, 0) for _ in net]
    for batch in data:
        grads = softmax_backprop(*batch, net)
        v = [(beta * vW + dW + 2 * lam * W, beta * vb + db) for (vW, vb), (dW, db), (W, _) in zip(v, grads, net)]
        net = [(W - rate * vW, b - rate * vb) for (W, b), (vW, vb) in zip(net, v)]
    return net


# %% fold_scaling: bias-is-the-output-at-zero
def fold_scaling(layers, mean, spread):
    folded = [[W.copy(), b.copy()] for W, b in layers]
    folded[0][1] = dense(-np.atleast_2d(mean) / spread, *layers[0])
    folded[0][0] /= spread
    return folded


# %% fold_scaling: neuron-by-neuron
def fold_scaling(layers, mu, s):
    rows = [[w / s for w in row] for row in layers[0][0]]
    biases = [b - sum(w * m for w, m in zip(row, mu)) for row, b in zip(rows, np.ravel(layers[0][1]))]
    return [(rows, biases)] + layers[1:]


# %% train_digits: adam-and-sixteenths
def train_digits(X, y, rng):
    layers = [list(layer) for layer in new_network([64, 100, 10], rng)]
    m, v, t = {}, {}, 0
    for epoch in range(25):
        for X_batch, y_batch in batches(X / 16, y, 50, rng):
            t += 1
            grads, extra = softmax_backprop(X_batch, y_batch, layers), l2_penalty_grad(layers, 1e-4)
            for i, j in np.ndindex(2, 2):
                state = m.get((i, j), 0), v.get((i, j), 0)
                step = adam_step(layers[i][j], grads[i][j] + extra[i][j], *state, t, 0.02 * 0.9**epoch)
                layers[i][j], m[i, j], v[i, j] = step
    layers[0][0] = layers[0][0] / 16
    return layers


# %% train_digits: two-hidden-layers
def train_digits(X, y, rng):
    mean, spread = scaling(X)
    layers = new_network([64, 80, 40, 10], rng)
    for epoch in range(20):
        layers = train_epoch(batches((X - mean) / spread, y, 32, rng), layers, 0.1 * 0.88**epoch, 0.9, 0.002)
    return fold_scaling(layers, mean, spread)


# %% confusion_matrix: one-hot-product
def confusion_matrix(y, y_pred, K):
    return np.eye(K)[y].T @ np.eye(K)[y_pred]


# %% confusion_matrix: entry-by-entry
def confusion_matrix(labels, answers, classes):
    return [[np.sum((labels == i) & (answers == j)) for j in range(classes)] for i in range(classes)]


# %% worst_mistakes: sorted-pairs
def worst_mistakes(P, y, count):
    found = [(P[i][y[i]], i) for i in range(len(y)) if np.argmax(P[i]) != y[i]]
    return [i for _, i in sorted(found)[:count]]


# %% worst_mistakes: by-loss
def worst_mistakes(P, y, count):
    order = np.argsort(-np.log(P[np.arange(len(y)), y] + 1e-12))[::-1]
    return tuple(order[(P.argmax(axis=1) != y)[order]][:count])


# %% reorder_inputs: permutation-matrix
def reorder_inputs(layers, order):
    return [(W @ np.eye(len(order))[:, order] if n == 0 else W, b) for n, (W, b) in enumerate(layers)]


# %% reorder_inputs: with-lists
def reorder_inputs(layers, order):
    twin = list(layers)
    twin[0] = [[[row[j] for j in order] for row in layers[0][0]], layers[0][1]]
    return twin
