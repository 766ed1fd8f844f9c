# %% [markdown]
# # 03 · Backpropagation
#
# In lesson 02 you trained one neuron. You found the gradient of its loss with pencil and paper, and you could also
# measure it by nudging each weight in turn. A network has neurons in the middle, which nobody tells what they should
# have said, and it may have millions of weights. How do we find the gradient for all of them?
#
# The answer is **backpropagation**: the chain rule, applied one step at a time from the loss back to the inputs.
# It finds every gradient in a single sweep, and nearly every neural network in use was trained with it.
#
# By the end you will be able to
#
# - carry a gradient backwards through a neuron, an activation and a whole layer,
# - write backpropagation for a network of any depth, and test that it is right,
# - train a network to draw a curved boundary that no single neuron can.
#
# Allow about two hours. Run the cell below first. After each exercise, run its `check`; if you are stuck, run
# `hint("name")` in a new cell. As always, your functions must not change the arrays or lists that they are given.

# %% tags=["setup"]
import numpy as np
from autograder.notebook import open_lesson

check, hint = open_lesson("03-backprop")

from toolbox import figures03 as show
from toolbox.initial import initial_layers
from toolbox.lesson01 import count_parameters, dense, forward, relu, sigmoid
from toolbox.lesson02 import bce, numerical_gradient
from toolbox.moons import two_moons
from toolbox.plots import when_ready

# %% [markdown]
# That cell supplies working copies of `sigmoid`, `relu`, `dense` and the other functions that it names from lessons 01
# and 02. You may use them in your answers.
#
# ## 1. The chain rule on one neuron
#
# Take a ReLU neuron with input $x = (2, -4)$, weights $w = (0.5, -0.5)$ and bias $b = 1$. To keep the numbers
# small, let the loss $L$ be simply the neuron's output: we want it to keep quiet. The forward pass has three steps.

# %%
show.neuron()

# %% [markdown]
# What happens to $L$ if we raise $w_1$ a little? Then $z$ rises $x_1 = 2$ times as much. Since $z$ is positive,
# $a$ rises just as much as $z$, and $L$ just as much as $a$. Slopes along a chain **multiply**. That is the chain rule:
#
# $$\frac{\partial L}{\partial w_1}
#   = \frac{\partial L}{\partial a}\cdot\frac{\partial a}{\partial z}\cdot\frac{\partial z}{\partial w_1}
#   = 1 \cdot 1 \cdot 2 = 2.$$
#
# The chains for $w_2$ and $b$ begin with the same two factors. So it saves work to start at the loss and move
# **backwards**, keeping the product so far. At each step:
#
# $$\text{gradient of the step's input} = \text{gradient of its output} \times \text{the step's own slope}.$$
#
# | Step | Its own slope | The product so far |
# |---|---|---|
# | $L = a$ | 1 | $\partial L/\partial a = 1$ |
# | $a = \mathrm{relu}(z)$ | 1 if $z$ is positive, 0 if it is negative | $\partial L/\partial z = 1$ |
# | $z = w \cdot x + b$ | $x_i$ for $w_i$ | $\partial L/\partial w = (2, -4)$ |
# | | 1 for $b$ | $\partial L/\partial b = 1$ |
# | | $w_i$ for $x_i$ | $\partial L/\partial x = (0.5, -0.5)$ |
#
# We cannot change the input, so why find its gradient? Because inside a network this neuron's input is the output
# of other neurons, and $\partial L/\partial x$ is just what they need to carry on.
#
# **Names.** In code, `dw` means $\partial L/\partial w$, `dZ` means $\partial L/\partial Z$, and so on. It is always
# the *loss* that is differentiated, and **a gradient always has the shape of the thing that it belongs to**.
#
# ### Exercise: `neuron_gradients`
#
# Turn the table into code, for any `x`, `w` and `b`. At exactly $z = 0$ ReLU has a corner and no true slope.
# You may use 0 or 1 there, in this exercise and all the others.


# %%
def neuron_gradients(x, w, b):
    """The gradients (dw, db, dx) of the loss L = relu(w·x + b).

    x and w are (d,), and so are dw and dx. b and db are single numbers.
    For x = [2, -4], w = [0.5, -0.5] and b = 1 the result is ([2, -4], 1, [0.5, -0.5]).
    """
    ### BEGIN SOLUTION
    dz = float(w @ x + b > 0)
    return dz * x, dz, dz * w
    ### END SOLUTION


# %%
check("neuron_gradients")

# %% [markdown]
# **Predict.** If you lower the bias, does `dw` shrink gradually? Decide, then move the slider.

# %%
show.neuron_lab(neuron_gradients)

# %% [markdown]
# Nothing changes until $z$ reaches 0 at $b = -3$, and then every gradient vanishes at once. ReLU acts as a **gate**:
# open, it lets the gradient through untouched; shut, it lets nothing through.
#
# ## 2. A falling loss proves nothing
#
# Gradient descent moves each parameter a small step against its gradient. With learning rate $\eta$ (`lr` in code),
#
# $$w \leftarrow w - \eta\,\frac{\partial L}{\partial w}, \qquad b \leftarrow b - \eta\,\frac{\partial L}{\partial b}.$$
#
# For our neuron and $\eta = 0.1$, one step gives $w = (0.3, -0.1)$ and $b = 0.9$, so the loss drops from 4 to 1.9.
# The next step takes $z$ to $-0.2$, and the loss is 0.
#
# ### Exercise: `descend`
#
# The loop below is meant to do this, but it has **two faults**. Run it as it is, with the two cells after it.
# Its loss goes 4, 3.6, 3.24, and reaches 0 in the end. Without the calculation by hand, would you have suspected it?
#
# Find both faults and repair them. The picture holds a clue to each.


# %% tags=["starter"]
def descend(x, w, b, lr, steps):
    """Gradient descent on L = relu(w·x + b). Returns a list of `steps` losses, each taken before its step.

    For x = [2, -4], w = [0.5, -0.5], b = 1, lr = 0.1 and 3 steps the result should be [4, 1.9, 0].
    """
    losses = []
    for _ in range(steps):
        z = w @ x + b
        a = z if z > 0.5 else 0.0
        losses.append(a)
        dw, db, dx = neuron_gradients(x, w, b)
        w = w - lr * w
        b = b - lr * b
    return losses


# %%
def descend(x, w, b, lr, steps):
    """Gradient descent on L = relu(w·x + b). Returns a list of `steps` losses, each taken before its step.

    For x = [2, -4], w = [0.5, -0.5], b = 1, lr = 0.1 and 3 steps the result should be [4, 1.9, 0].
    """
    ### BEGIN SOLUTION
    losses = []
    for _ in range(steps):
        z = w @ x + b
        a = z if z > 0 else 0.0
        losses.append(a)
        dw, db, dx = neuron_gradients(x, w, b)
        w = w - lr * dw
        b = b - lr * db
    return losses
    ### END SOLUTION


# %%
with when_ready():
    print(np.round(descend(np.array([2.0, -4.0]), np.array([0.5, -0.5]), 1.0, 0.1, 3), 2))

# %%
show.descent(descend)

# %%
check("descend")

# %% [markdown]
# **Question 1.** Why did the faulty loop's loss fall at all? Give a test that would have exposed the loop,
# and say what you would expect to see if it were right.

# %% [markdown] answer="falling-loss"
# Each step multiplied $w$ and $b$ by 0.9, so $z$ was multiplied by 0.9 too. This loss happens to be smallest when the
# output is 0, so shrinking everything lowers it, although the gradient is never used. With a target of 10 the same
# loop would make things worse. To expose it, compare one step with numbers found another way: the change in each
# weight should be $-\eta$ times the gradient found by hand or by nudging. That is $(-0.2, 0.4)$ for $w$, whereas the
# faulty loop moves it by $(-0.05, 0.05)$.

# %% [markdown]
# ## 3. Backwards through an activation
#
# A network is a chain of just two kinds of step: dense layers and activations. We give each kind a **backward
# function**. It is handed the gradient of the step's output, often called the *upstream* gradient, and returns the
# gradient of the step's input. It needs to know nothing about the rest of the network.
#
# An activation $A = f(Z)$ treats every entry by itself, so the chain rule also works entry by entry:
#
# $$\frac{\partial L}{\partial Z_{nj}} = \frac{\partial L}{\partial A_{nj}}\; f'(Z_{nj}).$$
#
# | $f$ | Its slope $f'(z)$ | An upstream gradient of 3 becomes |
# |---|---|---|
# | ReLU | 1 for positive $z$, 0 for negative $z$ | 3 at $z = 2$, and 0 at $z = -2$ |
# | tanh | $1 - \tanh^2 z$ | 3 at $z = 0$, and 1.26 at $z = 1$ |
# | sigmoid | $\sigma(z)\,(1 - \sigma(z))$ | 0.75 at $z = 0$, and 0.59 at $z = 1$ |
#
# In this course a backward function is given $Z$, the value **before** the activation. (Some books pass $A$.)
# All three should give ordinary numbers, not `nan`, even at $z = \pm 1000$. `np.tanh` and the supplied `sigmoid`
# are safe there.
#
# ### Exercise: `relu_backward`


# %%
def relu_backward(dA, Z):
    """dZ for A = relu(Z). dA, Z and dZ are all (N, d).

    For dA = [[3, 3]] and Z = [[2, -2]] the result is [[3, 0]].
    """
    ### BEGIN SOLUTION
    return dA * (Z > 0)
    ### END SOLUTION


# %%
check("relu_backward")

# %% [markdown]
# ### Exercise: `tanh_backward`


# %%
def tanh_backward(dA, Z):
    """dZ for A = tanh(Z). dA, Z and dZ are all (N, d).

    For dA = [[3, 3]] and Z = [[0, 1]] the result is about [[3, 1.26]].
    """
    ### BEGIN SOLUTION
    return dA * (1 - np.tanh(Z) ** 2)
    ### END SOLUTION


# %%
check("tanh_backward")

# %% [markdown]
# ### Exercise: `sigmoid_backward`


# %%
def sigmoid_backward(dA, Z):
    """dZ for A = sigmoid(Z). dA, Z and dZ are all (N, d).

    For dA = [[3, 3]] and Z = [[0, 1]] the result is about [[0.75, 0.59]].
    """
    ### BEGIN SOLUTION
    A = sigmoid(Z)
    return dA * A * (1 - A)
    ### END SOLUTION


# %%
check("sigmoid_backward")

# %% [markdown]
# **Predict.** Send a gradient of 1 back through each activation. Which one weakens it even at its best?

# %%
show.slopes(relu_backward, tanh_backward, sigmoid_backward)

# %% [markdown]
# The sigmoid never passes more than a quarter. Tanh passes everything at $z = 0$, but like the sigmoid it passes
# almost nothing when $z$ is far from 0. Lesson 08 shows what that does to a deep network.
#
# ## 4. Backwards through a dense layer
#
# A dense layer computes $Z = XW^\top + b$. For example $n$ and neuron $j$ that is
#
# $$Z_{nj} = \sum_i X_{ni} W_{ji} + b_j.$$
#
# These are the neurons of section 1, with the same slopes. One thing is new: each number is now used several times.
# A weight serves every example, and an input feeds every neuron. Nudge it, and the loss feels the change along all
# of those routes together. So slopes multiply along a route, and **routes add up**:
#
# $$dX_{ni} = \sum_j dZ_{nj}\, W_{ji}, \qquad dW_{ji} = \sum_n dZ_{nj}\, X_{ni}, \qquad db_j = \sum_n dZ_{nj}.$$
#
# Take two examples, $X = \begin{pmatrix}1&2&3\\4&5&6\end{pmatrix}$, one neuron,
# $W = \begin{pmatrix}1&0&-1\end{pmatrix}$, and $dZ = \begin{pmatrix}1\\2\end{pmatrix}$. The first weight was
# multiplied by 1 in one example and by 4 in the other, so its gradient is $1\cdot 1 + 2\cdot 4 = 9$. In full,
#
# $$dX = \begin{pmatrix}1&0&-1\\2&0&-2\end{pmatrix}, \qquad dW = \begin{pmatrix}9&12&15\end{pmatrix}, \qquad db = (3).$$
#
# ### Exercise: `dense_backward`
#
# A sum of products over a shared index is a matrix product, so you need no loops. Let the shapes guide you: for `dX`,
# and again for `dW`, there is only one way to multiply the two matrices, transposing if need be, that gives the right
# shape. (On paper, take $N$ and the two widths to be three different numbers.)
#
# **Do not divide by $N$ here.** If the loss is a mean, its $1/N$ is already inside `dZ` when it arrives.


# %%
def dense_backward(dZ, X, W):
    """The gradients (dX, dW, db) for Z = X @ W.T + b. They are plain sums, with no 1/N.

    dZ is (N, d_out). X and dX are (N, d_in). W and dW are (d_out, d_in). db is (d_out,).
    For dZ = [[1], [2]], X = [[1, 2, 3], [4, 5, 6]] and W = [[1, 0, -1]]
    the result is ([[1, 0, -1], [2, 0, -2]], [[9, 12, 15]], [3]).
    """
    ### BEGIN SOLUTION
    return dZ @ W, dZ.T @ X, dZ.sum(axis=0)
    ### END SOLUTION


# %%
check("dense_backward")

# %% [markdown]
# ## 5. The whole network
#
# Now join the pieces. Our network has any number of hidden layers, then one sigmoid neuron, and its loss is the mean
# binary cross-entropy (BCE). Here it is with one hidden layer.

# %%
show.two_passes()

# %% [markdown]
# The backward functions need values from the forward pass: each layer's input, and its $Z$. So the forward pass
# keeps them in a list called the **cache**. This is lesson 01's `forward` with that one addition. Read it and run it.
# Its first line picks a function by name from a dictionary, which you can do too. In its last line, `A[:, 0]` takes
# the only column of `A` as a flat array.


# %% tags=["setup"]
def forward_with_cache(X, layers, hidden="tanh"):
    """Returns y_hat, which is (N,), and the cache. cache[i] is the pair (input, Z) of layers[i]."""
    activation = {"relu": relu, "tanh": np.tanh, "sigmoid": sigmoid}[hidden]
    A, cache = X, []
    for W, b in layers:
        Z = dense(A, W, b)
        cache.append((A, Z))
        A = activation(Z) if len(cache) < len(layers) else sigmoid(Z)
    return A[:, 0], cache


# %% [markdown]
# **Where to start.** In lesson 02 you found that the sigmoid and BCE together have the gradient $\hat y - y$. So we
# can cross both in one stride. Our loss is the mean over $N$ examples, so for the last layer
#
# $$dZ_n = \frac{\hat y_n - y_n}{N}.$$
#
# **Then, for each layer from the last to the first:**
#
# 1. Go back through the dense layer. That turns its $dZ$ into its $dW$ and $db$, which you keep, and the gradient of
#    its input.
# 2. That input is the output $A$ of the layer before, if there is one. Go back through the activation, using the $Z$
#    of that *earlier* layer. You now hold the earlier layer's $dZ$.
#
# Follow it by hand for one example, $x = 2$ with $y = 1$, and one neuron in each layer. The hidden ReLU neuron has
# $W_1 = 0.5$, $b_1 = 0$, and the output neuron has $W_2 = 2$, $b_2 = -2$. Going forwards, $Z_1 = 1$, $A_1 = 1$,
# $Z_2 = 0$ and $\hat y = 0.5$. Going backwards:
#
# | Back through | Gives |
# |---|---|
# | BCE and the sigmoid | $dZ_2 = 0.5 - 1 = -0.5$ |
# | dense layer 2 | $dW_2 = -0.5 \cdot 1 = -0.5$, $\;db_2 = -0.5$, $\;dA_1 = -0.5 \cdot 2 = -1$ |
# | ReLU, which is open | $dZ_1 = -1$ |
# | dense layer 1 | $dW_1 = -1 \cdot 2 = -2$, $\;db_1 = -1$ |
#
# ### Exercise: `backprop`
#
# Use `forward_with_cache` and your backward functions. Take care with one shape: `y_hat` and `y` are `(N,)`, but the
# last layer's `dZ` must be a column, `(N, 1)`. `v[:, None]` makes a column of a flat array `v`. To count
# backwards, `reversed(range(3))` gives 2, 1, 0.


# %%
def backprop(X, y, layers, hidden="tanh"):
    """The gradient of the mean BCE: a list of (dW, db), in the order and the shapes of `layers`.

    X is (N, d_in) and y is (N,), of 0s and 1s. `layers` holds one or more (W, b); the last is one sigmoid neuron.
    `hidden` is "relu", "tanh" or "sigmoid", and follows every layer but the last.
    For X = [[2]], y = [1], layers = [([[0.5]], [0]), ([[2]], [-2])] and hidden = "relu"
    the result is [([[-2]], [-1]), ([[-0.5]], [-0.5])].
    """
    ### BEGIN SOLUTION
    activation_backward = {"relu": relu_backward, "tanh": tanh_backward, "sigmoid": sigmoid_backward}[hidden]
    y_hat, cache = forward_with_cache(X, layers, hidden)
    dZ = (y_hat - y)[:, None] / len(X)
    gradients = []
    for i in reversed(range(len(layers))):
        dA, dW, db = dense_backward(dZ, cache[i][0], layers[i][0])
        gradients.append((dW, db))
        if i > 0:
            dZ = activation_backward(dA, cache[i - 1][1])
    return gradients[::-1]
    ### END SOLUTION


# %%
check("backprop")

# %% [markdown]
# Here is a 2→5→4→1 network, with one point for each of its 44 parameters. Across is the gradient measured by nudging
# that parameter; up is yours. If a layer is wrong, its points leave the line.

# %%
show.against_nudging(backprop)

# %% [markdown]
# ## 6. A value used twice
#
# Not every network is a plain chain. Many large ones have **skip connections**, in which a layer's input is added to
# its output:
#
# $$Y = X + \tanh(XW^\top + b).$$

# %%
show.skip_connection()

# %% [markdown]
# $X$ is used twice, and you know the rule from section 4: routes add up. Find the gradient that comes back along each
# route, and add the two. The addition itself has slope 1 for both of its inputs, so each route starts with the whole
# of $dY$.
#
# For single numbers, $y = x + \tanh(3x)$ at $x = 0$ has slope 1 along the straight route and $1 \cdot 3$ through the
# tanh, which makes 4.
#
# ### Exercise: `skip_backward`
#
# There is no cache this time, so compute any forward value that you need.


# %%
def skip_backward(dY, X, W, b):
    """dX alone, for Y = X + tanh(X @ W.T + b).

    dY, X and dX are (N, d). W is (d, d) and b is (d,).
    For dY = [[1]], X = [[0]], W = [[3]] and b = [0] the result is [[4]].
    """
    ### BEGIN SOLUTION
    dZ = tanh_backward(dY, dense(X, W, b))
    return dY + dense_backward(dZ, X, W)[0]
    ### END SOLUTION


# %%
check("skip_backward")

# %% [markdown]
# **Predict.** With a bias of 10 the tanh is almost flat. How much of a gradient of 1 gets back to $X$?

# %%
with when_ready():
    print(np.round(skip_backward(np.array([[1.0]]), np.array([[0.0]]), np.array([[3.0]]), np.array([10.0])), 4))

# %% [markdown]
# All of it. The route through the tanh is shut, but the straight one is always open. That is one reason why very deep
# networks are built with skip connections.
#
# ## 7. Checking a gradient, and what it costs
#
# Outside this course there is no `check`, and you have seen that a falling loss proves nothing. What people do is a
# **gradient check**: they compare backprop's gradient $g$ with the numerical one $\tilde g$.
#
# Is a difference of 0.001 small? It is if the gradients are near 100, and it is not if they are near 0.001. So we
# divide by their size, and get the **relative error**
#
# $$\frac{\lVert g - \tilde g\rVert}{\lVert g\rVert + \lVert\tilde g\rVert}.$$
#
# Here $\lVert g\rVert$ is the length of $g$: the square root of the sum of the squares of *all* its entries, whatever
# its shape. For $(3, 4)$ and $(3, 0)$ the relative error is $4/(5 + 3) = 0.5$. It always lies between 0 and 1.
#
# ### Exercise: `relative_error`
#
# Behind a shut ReLU both gradients are all zeros, and the formula gives $0/0$. They agree, so return 0 in that case.


# %%
def relative_error(g, g_numerical):
    """One number: the length of the difference over the sum of the two lengths, or 0 if both are all zeros.

    The two arrays have the same shape, which may be a vector's or a matrix's.
    For [3, 4] and [3, 0] the result is 0.5.
    """
    ### BEGIN SOLUTION
    size = np.linalg.norm(g) + np.linalg.norm(g_numerical)
    return np.linalg.norm(g - g_numerical) / size if size else 0.0
    ### END SOLUTION


# %%
check("relative_error")

# %% [markdown]
# Here is a gradient check on a network's first weights. `initial_layers` makes a network with random weights, and
# `lambda W: ...` is a function that gives the loss when `W` stands in their place. Then we spoil the gradient by
# just 1%, to see whether the check notices.

# %%
with when_ready():
    X, y = two_moons(20, np.random.default_rng(0))
    (W1, b1), last = initial_layers([2, 4, 1], np.random.default_rng(1))
    nudged = numerical_gradient(lambda W: bce(forward(X, [(W, b1), last], "tanh")[:, 0], y), W1)
    dW1 = np.asarray(backprop(X, y, [(W1, b1), last])[0][0])
    print("your backprop:", relative_error(dW1, nudged))
    print("1% too large: ", relative_error(1.01 * dW1, nudged))

# %% [markdown]
# A right gradient scores below $10^{-7}$, and the spoilt one about 0.005. As a rule of thumb, anything above $10^{-4}$
# is a bug, unless a nudge happened to cross the corner of a ReLU.
#
# If nudging is so trustworthy, why not train with it? Because it takes **two forward passes for each parameter**.
# Backprop takes one forward pass and one backward pass for all of them together.
#
# **Predict.** With 1,185 parameters, is backprop about 2 times faster, 20 times, or more than 200 times?

# %%
show.cost(backprop)

# %% [markdown]
# More than 200 times, and the gap widens as the network grows. (Each labelled tick on these axes is ten times the one
# before.)
#
# Backprop pays for its speed with memory: the cache must be kept until the backward pass reaches it. Here is its size
# for a network with three hidden layers of 100 neurons.

# %%
sizes = [2, 100, 100, 100, 1]
print(f"{count_parameters(sizes):,} parameters")
for N in (10, 100, 1000):
    _, cache = forward_with_cache(np.zeros((N, 2)), initial_layers(sizes, np.random.default_rng(0)))
    print(f"{N:>5} examples: {sum(A.size + Z.size for A, Z in cache):>7,} numbers in the cache")

# %% [markdown]
# **Question 2.** A network has a million parameters, and one forward pass takes 0.01 seconds. A backward pass takes
# about twice as long as a forward pass. How long does one gradient take by nudging, and how long by backprop? What
# must backprop store that nudging need not, and what makes that store grow?

# %% [markdown] answer="cost"
# Nudging takes two passes for each parameter: $2 \times 10^6 \times 0.01 = 20{,}000$ seconds, or about five and a half
# hours. Backprop takes one pass each way, about 0.03 seconds. In return it must keep every layer's input and $Z$ until
# the backward pass has used them, whereas a plain forward pass can forget each layer once the next is computed. The
# cache grows in proportion to the number of examples in the batch and to the number of neurons, so with both width and
# depth.

# %% [markdown]
# ## 8. Training a network
#
# Everything is ready. One step of training is what you did in section 2, now for every $W$ and every $b$:
#
# 1. Find the gradients of all the layers, with the weights as they are now.
# 2. Move every $W$ and every $b$ against its gradient, by $\eta$ times that gradient.
#
# ### Exercise: `train`
#
# The caller's network must stay as it was, and that goes for the list and for the arrays in it. `W -= ...` would
# write into the caller's array, so build new ones.
#
# One check follows your steps number by number. Another gives you 60 points of the **two moons**, a pair of
# interlocking arcs, with a network and settings that suit them. It tries the weights that you return on 200
# **held-out** points, which your function never saw, and wants at least 95% of them right.


# %%
def train(X, y, layers, lr, steps, hidden="tanh"):
    """The network after `steps` steps of gradient descent on all of X and y: a new list of (W, b).

    X, y, layers and hidden are as in `backprop`.
    For the example in `backprop`, with lr = 0.1 and 1 step, the result is [([[0.7]], [0.1]), ([[2.05]], [-1.95])].
    """
    ### BEGIN SOLUTION
    for _ in range(steps):
        gradients = backprop(X, y, layers, hidden)
        layers = [(W - lr * dW, b - lr * db) for (W, b), (dW, db) in zip(layers, gradients, strict=True)]
    return layers
    ### END SOLUTION


# %%
check("train")

# %% [markdown]
# **Predict.** A 2→8→1 network starts from random weights and takes 1,000 steps on 200 points. Will its loss fall at a
# steady pace?

# %%
show.moons(train)

# %% [markdown]
# It does not. The loss drops quickly, lingers for a while, and then drops again. In the lab you can see why. At the end,
# more than 98% of the held-out points are right. Nobody told the hidden neurons what to look for: the gradient did.
#
# ### Lab: what does training need?
#
# The lab trains a fresh network with your `train` each time you turn a knob. Change one thing at a time.
#
# - Move `steps` up from 10. What shape is the boundary while the loss lingers, and what happens as it drops again?
# - With 1,000 steps, what is the smallest `width` that gets round both moons?
# - Try an `lr` of 0.01 and of 100. They fail in different ways.
# - Switch to `sigmoid`. Use the picture in section 3 to explain why it learns more slowly than `tanh`.

# %%
show.moons_lab(train)

# %% [markdown]
# While the loss lingers, the boundary is nearly straight and gets about 86% right. The second drop comes when it bends
# round the tips of the moons, which takes at least three hidden neurons here.
#
# With an `lr` of 0.01 the loss falls smoothly, but so slowly that the boundary is still nearly straight after 1,000
# steps. With 100 the steps overshoot, and the loss jumps up and down. The sigmoid passes back at most a quarter of each
# gradient, so its hidden layer learns slowly: after 1,000 steps its loss is still lingering.
#
# ## What you have built
#
# - Slopes **multiply** along a route, and routes **add up**. That is all the calculus in backpropagation.
# - Each step has a backward function, which turns the gradient of its output into the gradients of its inputs.
# - One backward sweep gives every gradient. Its price is the cache.
# - A falling loss proves nothing. A gradient check is real evidence.
#
# Your network found a curved boundary, but *how* do its hidden neurons make one? In lesson 04 you will put training
# aside and set the weights by hand, starting with the smallest problem that one neuron cannot solve: XOR.
