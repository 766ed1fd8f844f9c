# %% sgd_step: entry-by-entry
def sgd_step(w, grad, lr):
    new = np.zeros(w.shape)
    for place in np.ndindex(w.shape):
        new[place] = w[place] - lr * grad[place]
    return new


# %% sgd_step: on-a-copy
def sgd_step(weights, slope, eta=0.1):
    result = np.array(weights, dtype=float)
    result += -eta * np.asarray(slope)
    return result.tolist()


# %% critical_rates: from-the-factor
def critical_rates(a):
    return [(1 - factor) / (2 * a) for factor in (0, -1)]


# %% critical_rates: as-an-array
critical_rates = lambda sharpness: np.array([0.5, 1]) / sharpness


# %% weighted_loss: with-a-loop
def weighted_loss(losses, grads, coefficients):
    loss, grad = 0, 0
    for term, row, c in zip(losses, grads, coefficients):
        loss += c * term
        grad = grad + c * row
    return float(loss), list(grad)


# %% weighted_loss: broadcast
def weighted_loss(losses, grads, c):
    return np.sum(c * losses, keepdims=True), np.sum(c[:, None] * grads, axis=0, keepdims=True)


# %% batches: a-generator
def batches(X, y, batch_size, rng):
    order = np.arange(len(y))
    rng.shuffle(order)
    while len(order):
        rows, order = order[:batch_size], order[batch_size:]
        yield X[rows], y[rows]


# %% batches: sorted-by-random-keys
def batches(X, y, size, rng):
    order = np.argsort(rng.random(len(X)))
    cuts = range(size, len(X), size)
    return zip(np.split(X[order], cuts), np.split(y[order].reshape(-1, 1), cuts))


# %% batches: plain-lists
def batches(X, y, batch_size, rng):
    waiting, result = list(zip(X.tolist(), y.tolist())), []
    while waiting:
        hand = [waiting.pop(rng.integers(len(waiting))) for _ in range(min(batch_size, len(waiting)))]
        result.append([[row for row, _ in hand], [label for _, label in hand]])
    return result


# %% batches: masks
def batches(X, y, batch_size, rng):
    number = rng.choice(len(X), len(X), replace=False) // batch_size
    return tuple((X[number == n], y[number == n]) for n in range(number.max() + 1))


# %% batches: shuffled-together
def batches(X, y, batch_size, rng):
    data = np.column_stack([X, y])
    rng.shuffle(data)
    return [(data[i : i + batch_size, :-1], data[i : i + batch_size, -1]) for i in range(0, len(data), batch_size)]


# %% batches: global-generator
def batches(X, y, batch_size, rng):
    order = np.random.permutation(len(X))
    return [(X[rows], y[rows]) for rows in np.split(order, range(batch_size, len(X), batch_size))]


# %% minibatch_descent: without-helpers
def minibatch_descent(gradient, w, X, y, lr, batch_size, epochs, rng):
    w = w.astype(float)
    for epoch in range(1, epochs + 1):
        order = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            rows = order[start : start + batch_size]
            w -= lr * gradient(w, X[rows], y[rows])
        print("epoch", epoch, w)
    return w


# %% minibatch_descent: dealt-in-advance
def minibatch_descent(f, start, X, y, lr, size, epochs, rng):
    from functools import reduce

    dealt = [pair for _ in range(epochs) for pair in batches(X, y, size, rng)]
    return list(reduce(lambda w, pair: sgd_step(w, f(w, *pair), lr), dealt, start))


# %% momentum_step: through-sgd
def momentum_step(w, grad, u, lr, beta=0.9):
    u_new = grad + u * beta
    return [sgd_step(w, u_new, lr), u_new]


# %% momentum_step: entry-by-entry
def momentum_step(w, grad, velocity, lr, beta):
    w, velocity = w.astype(float), velocity.astype(float)
    for place in np.ndindex(w.shape):
        velocity[place] = beta * velocity[place] + grad[place]
        w[place] -= lr * velocity[place]
    return w.tolist(), velocity.tolist()


# %% adam_step: correction-folded-in
def adam_step(w, grad, m, v, t, lr, beta1=0.9, beta2=0.999, eps=1e-8):
    m = m + (1 - beta1) * (grad - m)
    v = v + (1 - beta2) * (grad * grad - v)
    size = lr * np.sqrt(1 - beta2**t) / (1 - beta1**t)
    return w - size * m / (np.sqrt(v) + eps), m, v


# %% adam_step: with-a-helper
def running(average, value, beta, t):
    average = beta * average + (1 - beta) * value
    return average, average / (1 - pow(beta, t))


def adam_step(w, g, m, v, step, lr, b1=0.9, b2=0.999, epsilon=1e-8):
    m, direction = running(m, g, b1, step)
    v, power = running(v, np.square(g), b2, step)
    return [sgd_step(w, direction / (power**0.5 + epsilon), lr), m, v]


# %% swap_neurons: on-copies
def swap_neurons(layers, k, i, j):
    new = [[W.copy(), b.copy()] for W, b in layers]
    for a, c in ((i, j), (j, i)):
        new[k][0][a] = layers[k][0][c]
        new[k][1][a] = layers[k][1][c]
        new[k + 1][0][:, a] = layers[k + 1][0][:, c]
    return new


# %% swap_neurons: permutation-matrix
def swap_neurons(layers, k, i, j):
    P = np.eye(len(layers[k][1]))
    P[[i, j]] = P[[j, i]]
    return tuple((P @ W, P @ b) if n == k else (W @ P, b) if n == k + 1 else (W, b) for n, (W, b) in enumerate(layers))
