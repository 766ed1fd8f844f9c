title: Depth
exercises:
  - id: gradient_norms
    title: The gradient, layer by layer
    criteria:
      - {id: norms, points: 2, text: "Gives the norm of each layer's dW, in order"}
    hints:
      - Each item of `grads` is a pair, and you need only its first part.
      - For one dW there are three steps. Which comes first, the squaring or the adding?
      - Square every entry of dW, add up the whole array, and take the root of that one number. Collect these in a list.
  - id: xavier_init
    title: Xavier initialisation
    criteria:
      - {id: spread, points: 2, text: "Has the right shape, mean and spread"}
      - {id: fresh, points: 1, text: Draws new weights at each call}
    hints:
      - A row of W is one neuron. Which of the two sizes is the number of terms that it adds up?
      - "`rng.normal` wants the spread, which is the square root of the variance."
      - Draw an array of shape (d_out, d_in) with mean 0, whose spread is 1 over the square root of d_in.
  - id: he_init
    title: He initialisation
    criteria:
      - {id: spread, points: 1, text: "Has the right shape, mean and spread"}
      - {id: fresh, points: 1, text: Draws new weights at each call}
    hints:
      - Only the spread differs from Xavier's.
      - It is the variance that doubles, so the 2 goes under the square root.
  - id: clip_by_norm
    title: Gradient clipping
    criteria:
      - {id: shrinks, points: 2, text: Shrinks a large gradient by one factor for the whole network}
      - {id: limit, points: 1, text: Acts only when the norm is above the limit}
    hints:
      - Go through the list twice, once to measure and once to scale.
      - Add up the squares of all the entries of every dW and db, and take one root at the very end.
      - The factor is max_norm over the norm if the norm is larger than max_norm, and otherwise 1. Multiply every dW and db by it.
  - id: dead_fraction
    title: Dead neurons
    criteria:
      - {id: fraction, points: 1, text: Finds the neurons that are off for every example}
      - {id: zero, points: 1, text: Counts a z of exactly 0 as off}
    hints:
      - Is a neuron a row of Z or a column?
      - Comparing Z with 0 gives an array of True and False. `np.all` takes an axis, as `np.sum` does.
      - Get one True or False for each column. Their mean is the fraction that are True.
  - id: leaky_relu
    title: Leaky ReLU
    criteria:
      - {id: values, points: 1, text: "Scales the negative entries by alpha, in an array of any shape"}
    hints:
      - A Python `if` cannot decide for a whole array at once, but `np.where` can.
      - Give `np.where` the condition, then the value where it holds, then the value where it does not.
  - id: elu
    title: ELU
    criteria:
      - {id: values, points: 1, text: "Follows the formula, for any alpha"}
      - {id: large, points: 1, text: Is right far from zero}
    hints:
      - It is built like Leaky ReLU, with another formula on the left. alpha multiplies the whole bracket.
      - The exponential is needed only where z is negative. What could you feed it in place of the positive entries?
  - id: gelu
    title: GELU
    criteria:
      - {id: values, points: 1, text: Follows the formula}
    hints:
      - Work from the inside out, and give the argument of tanh a line of its own. π is `np.pi`.
      - The root covers only 2/π, and it multiplies both z and the term with the cube.
  - id: batch_norm
    title: Batch normalisation
    criteria:
      - {id: values, points: 2, text: "Normalises each neuron over the batch, then scales and shifts it"}
      - {id: eps, points: 1, text: Uses eps as the formula does}
    hints:
      - You need one mean and one variance for each neuron. Along which axis do the examples run?
      - "`np.mean` and `np.var` both take an axis. A (d_out,) array combines with Z column by column."
      - Take the column means from Z, and divide by the root of the column variances plus eps. Then multiply by gamma and add beta.
  - id: sawtooth_network
    title: A sawtooth from folds
    criteria:
      - {id: tent, points: 1, text: Makes one tent from two neurons}
      - {id: teeth, points: 3, text: "Makes the sawtooth of any depth, with two neurons a layer"}
      - {id: layers, points: 1, text: Does so with no more than `depth` hidden layers}
    hints:
      - Let one neuron switch on at x = 0 and the other at x = ½. The slope starts at 2, and must end at −2.
      - If the tent is p·h₁ + q·h₂, then the next two neurons apply the same two bends to p·h₁ + q·h₂ in place of x.
      - Each row of a middle layer's W is that neuron's first-layer weight times (p, q). The biases are the same in every hidden layer, and the output layer is the one from depth 1.
questions:
  - id: constant-weights
    title: Why starting weights are random
    criteria:
      - {id: size, points: 1, text: Says what happens to the size of the signal and why}
      - {id: learning, points: 1, text: Says what limits the neurons' learning and why}
  - id: depth-and-width
    title: Depth against width
    criteria:
      - {id: width, points: 1, text: Explains the width that one hidden layer needs}
      - {id: learning, points: 1, text: "Says whether training must find the deep network, with a reason"}
