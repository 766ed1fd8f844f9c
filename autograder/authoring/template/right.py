# %% smooth: with-a-loop
def smooth(x, width):
    return [sum(x[i : i + width]) / width for i in range(len(x) - width + 1)]


# %% smooth: running-total
def smooth(series, k):
    totals = np.cumsum(np.r_[0, series])
    return (totals[k:] - totals[:-k]) / k
