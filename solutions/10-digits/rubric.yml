title: Reading handwritten digits
exercises:
  - id: scaling
    title: Scaling the pixels
    criteria:
      - {id: mean, points: 1, text: "Gives each pixel's mean over the images"}
      - {id: spread, points: 1, text: Gives one spread for all the centred pixels}
    hints:
      - Rows are images and columns are pixels. Which axis must disappear to leave one mean for each pixel?
      - Subtract the means first. The spread is the root of the mean of all the squares of what is left, with no axis.
  - id: predict
    title: The network's answers
    criteria:
      - {id: values, points: 1, text: Gives the likeliest class for each image}
    hints:
      - "`forward` gives one row of probabilities for each image. You want one position from each row."
      - Use `np.argmax` along the axis that runs over the classes.
  - id: softmax_backprop
    title: Backpropagation from a softmax
    criteria:
      - {id: output, points: 1, text: Gives the gradient of a network with no hidden layer}
      - {id: hidden, points: 2, text: Passes the gradient back through a ReLU layer}
      - {id: depth, points: 1, text: Works at any depth}
    hints:
      - Write the forward loop first, and print the shapes of the inputs and the Zs that you keep. The first input is X.
      - The loss is a mean, so divide by the number of rows in X, just once, where the backward pass starts.
      - >-
        For each layer, last to first, `dense_backward` needs that layer's input and W. Unless it is the first layer,
        `relu_backward` then needs the Z of the layer before. Put the list back in order at the end.
  - id: train_epoch
    title: One epoch
    criteria:
      - {id: step, points: 1, text: Takes one step against the gradient of a batch}
      - {id: momentum, points: 1, text: "Carries the weights and the velocities from batch to batch"}
      - {id: penalty, points: 1, text: Adds the gradient of the L2 penalty at each step}
    hints:
      - Use two loops, the outer over the batches and the inner over the layers. Make the zero velocities before both.
      - Work out both lists of gradients once for each batch, before any layer moves.
      - >-
        For each layer, call `momentum_step` once for W and once for b, and keep all four results for the next batch.
        Put them in your own lists, since the caller's `layers` must not change.
  - id: fold_scaling
    title: Folding the scaling into the network
    criteria:
      - {id: weights, points: 1, text: Gives the weights of every layer}
      - {id: biases, points: 1, text: Gives the biases of every layer}
    hints:
      - Only the first layer sees the pixels. Make a new first layer, and follow it with all the others as they are.
      - Read the new W and b off the right-hand side of the formula. The bias needs a matrix times a vector.
  - id: train_digits
    title: The capstone
    check_seconds: 10
    criteria:
      - {id: learns, points: 3, text: "Gets 90% of unseen digits right (88% on the secret split)"}
      - {id: good, points: 3, text: "Gets 95% right (93% on the secret split)"}
      - {id: excellent, points: 2, text: "Gets 97% right (95% on the secret split)"}
    hints:
      - Scale the images, make a network, train it for some epochs, and fold the scaling in. You have a function for each.
      - Call `batches` afresh for each epoch, on the scaled images. Start from the best settings that you found in the lab.
      - Try about 100 hidden neurons, 20 or 30 epochs, a penalty near 0.001, and a learning rate that falls from about 0.2 towards 0.
  - id: confusion_matrix
    title: The confusion matrix
    criteria:
      - {id: counts, points: 1, text: Counts each pair of true class and answer}
      - {id: size, points: 1, text: Keeps a row and a column for classes that never occur}
    hints:
      - Start with a K × K array of zeros, and go through the examples one at a time.
      - Each example adds 1 to one entry. Its label chooses the row, and its answer chooses the column.
  - id: worst_mistakes
    title: The worst mistakes
    criteria:
      - {id: order, points: 1, text: "Gives the worst mistakes, worst first"}
      - {id: only-mistakes, points: 1, text: Never lists a right answer}
    hints:
      - Find two things for each row, whether its answer is wrong and what probability its label got.
      - Sort the row numbers by that probability, keep only the wrong ones, and take the first `count`.
  - id: reorder_inputs
    title: The twin for shuffled pixels
    criteria:
      - {id: values, points: 2, text: Moves each weight with its pixel}
    hints:
      - Which layer sees the pixels? In its W, does a pixel belong to a row or to a column?
      - Do to that W what was done to X. Biases belong to neurons, so they stay where they are.
questions:
  - id: reading-mistakes
    title: Reading the mistakes
    criteria:
      - {id: pair, points: 1, text: "Reads a mistake from the matrix the right way round, with a plausible reason"}
      - {id: rule, points: 1, text: Says what the rule would catch and what it would miss}
  - id: convolution
    title: What a convolution would add
    criteria:
      - {id: shuffle, points: 1, text: "Says what shuffling would do to a convolution, and why"}
      - {id: advantage, points: 1, text: Explains what is gained by depending on the order}
