# %% [markdown]
# # NAME
#
# Replace this small lesson on moving averages with your own.

# %% tags=["setup"]
import numpy as np
from autograder.notebook import open_lesson

check, hint = open_lesson("NAME")

# %% [markdown]
# A **moving average** calms a noisy series. Slide a window of $k$ entries along it, and take the mean of each:
#
# $$m_i = \frac{1}{k}\sum_{j=0}^{k-1} x_{i+j}.$$
#
# For $x = (1, 3, 8)$ and $k = 2$ that gives $(2, 5.5)$.


# %%
def smooth(x, width):
    """The mean of each whole window: x is (n,) and the result is (n - width + 1,).

    smooth(np.array([1, 3, 8]), 2) is [2, 5.5].
    """
    ### BEGIN SOLUTION
    return np.convolve(x, np.ones(width) / width, "valid")
    ### END SOLUTION


# %%
check("smooth")

# %% [markdown]
# **Question 1.** Why is the result shorter than `x`?

# %% [markdown] answer="why-shorter"
# A window that starts in the last `width - 1` places would hang over the end, so only `n - width + 1` fit.
