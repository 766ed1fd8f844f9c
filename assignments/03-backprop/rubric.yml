title: Backpropagation
exercises:
  - id: neuron_gradients
    title: The chain rule on one neuron
    criteria:
      - {id: open, points: 1, text: "Gives dw, db and dx when z is positive"}
      - {id: gate, points: 1, text: "Passes the gradient for any positive z, and none for a negative z"}
    hints:
      - Do the forward pass first, as far as z. Then follow the table from top to bottom.
      - Find dz, the gradient of z. It is one number, and it depends only on the sign of z.
      - Each of the three results is dz times a slope from the table. The slope for w is x, and the slope for x is w.
  - id: descend
    title: Repair a loop
    criteria:
      - {id: step, points: 1, text: Takes steps of gradient descent}
      - {id: loss, points: 1, text: Records the neuron's true loss}
    hints:
      - Set each line beside the formula that it is meant to be. Is anything computed and then never used?
      - The faulty curve loses a tenth of its height at each step, and later falls off a cliff. At what height?
      - One fault is in what is subtracted from w and from b. The other is in where the ReLU switches on.
  - id: relu_backward
    title: Backwards through ReLU
    criteria:
      - {id: values, points: 1, text: Passes the upstream gradient exactly where Z is positive}
    hints:
      - Each entry of the result is either that entry of dA or 0. Which array decides?
      - Comparing an array with a number gives an array of True and False, and those multiply like 1 and 0.
  - id: tanh_backward
    title: Backwards through tanh
    criteria:
      - {id: values, points: 1, text: "Applies the chain rule through tanh, also for very large |Z|"}
    hints:
      - You are given Z, but the slope is written in terms of tanh Z. Compute that first, with np.tanh.
      - Find the slope from the table for every entry, then multiply by the upstream gradient entry by entry.
  - id: sigmoid_backward
    title: Backwards through the sigmoid
    criteria:
      - {id: values, points: 1, text: "Applies the chain rule through the sigmoid, also for very large |Z|"}
    hints:
      - You are given Z, but the slope is written in terms of its sigmoid. The setup cell supplies `sigmoid`.
      - "The result has three factors, multiplied entry by entry: the upstream gradient and the two in the table."
  - id: dense_backward
    title: Backwards through a dense layer
    criteria:
      - {id: dX, points: 1, text: The gradient of the input}
      - {id: dW, points: 1, text: The gradient of the weights}
      - {id: db, points: 1, text: The gradient of the biases}
    hints:
      - Write down the shapes of dZ, X and W, and of the three results. Each result has the shape of what it belongs to.
      - A matrix product sums over the columns of its left factor and the rows of its right one. For dX that index is the neuron; for dW it is the example.
      - dX is (N, d_out) times (d_out, d_in). dW is (d_out, N) times (N, d_in). db adds up the rows of dZ, leaving one number for each neuron.
  - id: backprop
    title: Backpropagation
    criteria:
      - {id: two-layers, points: 2, text: All the gradients of a network with one hidden tanh layer}
      - {id: last-layer, points: 1, text: The gradients of that network's last layer}
      - {id: activations, points: 1, text: A hidden layer of ReLU or sigmoid neurons}
      - {id: depth, points: 1, text: "Any number of tanh layers, or none"}
      - {id: any-network, points: 1, text: Depth and the choice of activation together}
    hints:
      - Write it for two layers first, with no loop, following the table line by line. Then look for the lines that repeat.
      - Let i count down from the last layer to 0, and let dZ always be the gradient of layer i's Z. cache[i] holds that layer's input and Z, and layers[i] holds its W and b.
      - In each round, dense_backward takes dZ with layer i's input and W. Unless i is 0, its first result goes into the activation's backward function with the Z of layer i − 1. You collect the gradients last layer first, so turn the list round at the end.
  - id: skip_backward
    title: A value used twice
    criteria:
      - {id: routes, points: 2, text: Combines the gradients of both routes}
    hints:
      - Take one route at a time. What would dX be if Y were just X? And if Y were just the tanh part?
      - For the long route, compute Z, then take dY back through tanh and through the dense layer. You have a function for each, and you need only one of dense_backward's three results.
  - id: relative_error
    title: The gradient check
    criteria:
      - {id: values, points: 1, text: Measures the relative error of vectors and matrices}
      - {id: zeros, points: 1, text: Copes with gradients that are all zeros}
    hints:
      - "You need three lengths: of each array and of their difference. np.linalg.norm gives an array's length."
      - Work out the denominator first, and look at it before you divide.
  - id: train
    title: Training on the two moons
    criteria:
      - {id: steps, points: 2, text: Takes exactly the steps of gradient descent}
      - {id: moons, points: 2, text: Gets at least 95% of held-out points right}
    hints:
      - Each step calls backprop once, on the newest network. Remember to pass `hidden` on.
      - zip(layers, gradients) pairs each (W, b) with its (dW, db).
      - In each step, fill a new list with the moved (W, b) of every layer. Then let that list be the network for the next step.
questions:
  - id: falling-loss
    title: Why a falling loss proves nothing
    criteria:
      - {id: why, points: 1, text: Explains why the faulty loop lowers this particular loss}
      - {id: test, points: 1, text: Gives a test that tells a right loop from the faulty one and says what it should show}
  - id: cost
    title: What a gradient costs
    criteria:
      - {id: time, points: 1, text: Works out both times}
      - {id: memory, points: 1, text: Says what backprop stores and what that grows with}
