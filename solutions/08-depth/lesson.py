# %% [markdown]
# # 08 · Depth

# %% tags=["setup"]
import numpy as np
from autograder.notebook import open_lesson

check, hint = open_lesson("08-depth")


# %%
def xavier_init(d_out, d_in, rng):
    """Random starting weights W, (d_out, d_in), with mean 0 and variance 1 / d_in."""
    ### BEGIN SOLUTION
    return rng.normal(0, np.sqrt(1 / d_in), size=(d_out, d_in))
    ### END SOLUTION


# %%
def he_init(d_out, d_in, rng):
    """Random starting weights W, (d_out, d_in), with mean 0 and variance 2 / d_in."""
    ### BEGIN SOLUTION
    return rng.normal(0, np.sqrt(2 / d_in), size=(d_out, d_in))
    ### END SOLUTION
