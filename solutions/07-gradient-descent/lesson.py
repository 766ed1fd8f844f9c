# %% [markdown]
# # 07 · Gradient descent

# %% tags=["setup"]
import numpy as np
from autograder.notebook import open_lesson

check, hint = open_lesson("07-gradient-descent")


# %%
def sgd_step(w, grad, lr):
    """The weights after one step of plain gradient descent."""
    ### BEGIN SOLUTION
    return w - lr * grad
    ### END SOLUTION


# %%
def batches(X, y, batch_size, rng):
    """One epoch: a list of (X_batch, y_batch) pairs that hold every example once, in a new random order."""
    ### BEGIN SOLUTION
    order = rng.permutation(len(X))
    groups = [order[start : start + batch_size] for start in range(0, len(X), batch_size)]
    return [(X[rows], y[rows]) for rows in groups]
    ### END SOLUTION


# %%
def momentum_step(w, grad, velocity, lr, beta):
    """One step with momentum, as (new w, new velocity)."""
    ### BEGIN SOLUTION
    velocity = beta * velocity + grad
    return w - lr * velocity, velocity
    ### END SOLUTION


# %%
def adam_step(w, grad, m, v, t, lr, beta1=0.9, beta2=0.999, eps=1e-8):
    """Step number t of Adam, as (new w, new m, new v)."""
    ### BEGIN SOLUTION
    m = beta1 * m + (1 - beta1) * grad
    v = beta2 * v + (1 - beta2) * grad**2
    m_hat = m / (1 - beta1**t)
    v_hat = v / (1 - beta2**t)
    return w - lr * m_hat / (np.sqrt(v_hat) + eps), m, v
    ### END SOLUTION
