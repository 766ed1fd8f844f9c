"bce: 1e-12 -> 2e-12 in margin = 1e-12": The margin is the learner's choice.
"numerical_gradient: np.zeros -> np.ones": Every entry of the result is overwritten.
