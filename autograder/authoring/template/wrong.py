# %% smooth: summed
# Each window is added up but not averaged. How many numbers went into each sum?
def smooth(x, width):
    return np.convolve(x, np.ones(width), "valid")


# %% smooth: last-window-missing
# The last window is left out. Count by hand how many windows of two fit into three entries.
def smooth(x, width):
    return np.array([x[i : i + width].mean() for i in range(len(x) - width)])
