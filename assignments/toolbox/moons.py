"""Synthetic data: two interleaved half circles, which no straight line separates."""

import numpy as np


def two_moons(n: int, rng: np.random.Generator, noise: float = 0.15) -> tuple[np.ndarray, np.ndarray]:
    """Points X, (n, 2), and labels y, (n,), half of them 0.0 and half 1.0, in random order."""
    y = rng.permutation(np.arange(n) % 2).astype(float)
    angle = rng.uniform(0, np.pi, n)
    upper = np.column_stack([np.cos(angle), np.sin(angle)])
    X = np.where(y[:, None] == 0, upper, np.array([1.0, 0.5]) - upper)
    return X + rng.normal(0, noise, (n, 2)), y
