# %% rmse: with-a-loop
def rmse(net, points, targets):
    total = 0
    for point, target in zip(points, targets):
        total += (forward(point[None, :], net, hidden="tanh", output="linear")[0] - target) ** 2
    return (total / len(targets)) ** 0.5


# %% rmse: by-hand-in-columns
def rmse(layers, X, y):
    for W, b in layers[:-1]:
        X = np.tanh(X @ W.T + b)
    return float(np.linalg.norm(X @ layers[-1][0].T + layers[-1][1] - y.reshape(-1, 1)) / np.sqrt(y.size))


# %% width_sweep: with-a-loop
def width_sweep(X, y, widths, steps, rng):
    nets, errors = [], np.zeros(len(widths))
    for n, width in enumerate(widths):
        layers = train(X, y, initial_layers((X.shape[1], width, 1), rng), steps, hidden="tanh", output="linear")
        nets.append(layers)
        errors[n] = np.squeeze(rmse(layers, X, y))
        print(width, errors[n])
    return [nets, errors]


# %% width_sweep: own-start-and-zip
def width_sweep(X, y, widths, steps, rng):
    def one(width):
        start = [(rng.normal(size=(width, 1)), np.zeros(width)), (rng.normal(size=(1, width)) / width, np.zeros(1))]
        layers = train(X, y, start, steps)
        return layers, np.round(rmse(layers, X, y), 4)

    return zip(*map(one, widths))


# %% accuracy: with-a-loop
def accuracy(layers, X, y):
    right = 0
    for p, label in zip(forward(X, layers, hidden="tanh"), y):
        right += (0 if p[0] < 0.5 else 1) == label
    return right / len(y)


# %% accuracy: from-the-logit
def accuracy(layers, X, y):
    answers = (forward(X, layers, "tanh", "linear") >= 0).astype(int)
    return 1 - np.abs(answers - y[:, None]).mean(axis=0)


# %% memorise: one-long-run
def memorise(X, y, rng):
    return train(X, y, initial_layers([2, 24, 1], rng), 300, output="sigmoid")


# %% memorise: while-any-is-wrong
def memorise(X, y, rng, width=24):
    layers = initial_layers([X.shape[1], width, 1], rng)
    while accuracy(layers, X, y) < 1:
        layers = train(X, y, layers, steps=20, output="sigmoid")
    return tuple([W, b] for W, b in layers)


# %% train_val_split: with-a-mask
def train_val_split(X, y, n_val, rng):
    chosen = np.zeros(len(y), bool)
    chosen[rng.choice(len(y), size=n_val, replace=False)] = True
    return [X[~chosen], y[~chosen], X[chosen], y[chosen]]


# %% train_val_split: shuffled-pairs
def train_val_split(X, y, n_val, rng):
    pairs = list(zip(X, y))
    rng.shuffle(pairs)
    return (*zip(*pairs[:-n_val]), *zip(*pairs[-n_val:]))


# %% early_stopping: with-a-counter
def early_stopping(losses, patience):
    record, best, waited = float("inf"), None, 0
    for epoch in range(len(losses)):
        if losses[epoch] < record:
            record, best, waited = losses[epoch], epoch, 0
        else:
            waited += 1
            if waited >= patience:
                return [epoch, best]
    return [len(losses) - 1, best]


# %% early_stopping: with-argmin
def early_stopping(val_losses, patience):
    best = np.array([np.argmin(val_losses[: n + 1]) for n in range(len(val_losses))])
    late = np.flatnonzero(np.arange(len(best)) - best >= patience)
    stop = late[0] if late.size else len(best) - 1
    return np.array([stop, best[stop]])


# %% l2_penalty: with-loops
def l2_penalty(layers, lam):
    total = 0.0
    for layer in layers:
        for row in layer[0]:
            for w in row:
                total += lam * w * w
    return total


# %% l2_penalty: one-long-vector
def l2_penalty(layers, strength):
    w = np.concatenate([W.reshape(-1, 1) for W, _ in layers])
    return strength * w.T @ w


# %% l2_penalty_grad: with-lists
def l2_penalty_grad(layers, lam):
    grads = []
    for W, b in layers:
        grads.append([[[2 * lam * w for w in row] for row in W], [0] * len(b)])
    return grads


# %% l2_penalty_grad: a-generator
def l2_penalty_grad(layers, lam):
    for W, b in layers:
        yield lam * (W + W), 0 * b[None, :]


# %% dropout: binomial
def dropout(A, p_drop, rng):
    keep = 1 - p_drop
    mask = rng.binomial(1, keep, size=A.shape)
    return [np.where(mask == 1, A / keep, 0), mask]


# %% dropout: with-loops
def dropout(A, p, rng):
    output, mask = np.zeros(A.shape), np.zeros(A.shape)
    for i in range(A.shape[0]):
        for j in range(A.shape[1]):
            if rng.uniform() > p:
                output[i, j], mask[i, j] = A[i, j] * (1 / (1 - p)), 1
    return output, mask


# %% dropout: exact-count
def dropout(A, p_drop, rng):
    mask = rng.permutation(A.size).reshape(A.shape) >= round(p_drop * A.size)
    return (A * mask / (1 - p_drop + 1e-8)).astype(np.float32), mask


# %% dropout_backward: on-a-copy
def dropout_backward(d_output, mask, p_drop):
    dA = d_output / (1 - p_drop)
    dA[~mask] = 0
    return dA


# %% dropout_backward: with-lists
def dropout_backward(grad, mask, p):
    return [[g / (1 - p) if kept else 0 for g, kept in zip(*rows)] for rows in zip(grad, mask)]


# %% augment: whole-copies
def augment(X, y, copies, spread, rng):
    return np.vstack([rng.normal(X, spread) for _ in range(copies)]), np.concatenate([y] * copies)


# %% augment: even-noise-in-a-loop
def augment(X, y, copies, spread, rng):
    points, labels = [], []
    for point, label in zip(X, y):
        for _ in range(copies):
            points.append(point + spread * 3**0.5 * rng.uniform(-1, 1, len(point)))
            labels.append(label)
    return points, labels


# %% generalise: penalty-alone
def generalise(X, y, rng):
    def penalty(layers):
        return l2_penalty_grad(layers, 0.005)

    return train(X, y, initial_layers([2, 16, 1], rng), 200, output="sigmoid", penalty_grad=penalty)


# %% generalise: few-steps
def generalise(X, y, rng):
    return train(X, y, initial_layers([2, 24, 1], rng), 20, output="sigmoid")


# %% generalise: jitter
def generalise(X, y, rng):
    return train(*augment(X, y, 15, 0.55, rng), initial_layers([2, 12, 1], rng), 60, output="sigmoid")


# %% generalise: two-hidden-layers
def generalise(X, y, rng):
    start = initial_layers([2, 12, 8, 1], rng)
    return train(X, y, start, 60, "tanh", "sigmoid", lambda layers: l2_penalty_grad(layers, 0.008))
