title: The forward pass
exercises:
  - id: neuron
    title: One neuron
    criteria:
      - {id: score, points: 1, text: Gives the score for any number of inputs}
    hints:
      - The result is one number, however many inputs there are. Which operation turns two vectors into one number?
      - Take the dot product of the weights and the inputs. Then add the bias, once.
  - id: signed_distance
    title: Distance to the boundary
    criteria:
      - {id: plane, points: 1, text: Gives the signed distance on both sides of a line}
      - {id: any-size, points: 1, text: Works for any number of inputs and any length of w}
    hints:
      - You already have the top of the fraction. What is the bottom for w = (3, 4)?
      - The length of w comes from Pythagoras. Square its entries, add them up and take the root; the bias plays no part.
      - Divide the whole score, bias included, by that length, and keep the sign.
  - id: sigmoid
    title: The sigmoid
    criteria:
      - {id: values, points: 1, text: Gives the sigmoid of every entry of an array of any shape}
      - {id: awkward, points: 1, text: Copes with integers and with very large scores}
    hints:
      - numpy does arithmetic on every entry at once, so you need no loop and no `if`.
      - Follow the formula just as it is printed. The whole bottom of the fraction needs brackets, and the exponent a minus.
  - id: relu
    title: The ReLU
    criteria:
      - {id: values, points: 1, text: Gives the ReLU of every entry of an array of any shape}
    hints:
      - Each entry is compared with zero by itself, and the result is a new array of the same shape.
      - "`np.max` finds the largest entry of one array. `np.maximum` compares two things entry by entry, and one of them may be a plain number."
  - id: tanh
    title: tanh from the sigmoid
    criteria:
      - {id: values, points: 1, text: "Gives the tanh of every entry, however large"}
    hints:
      - The formula has two 2s. One acts before the sigmoid, and the other after it.
      - Double the scores, take their sigmoid, double that, and subtract 1 last of all.
  - id: softmax
    title: Softmax
    criteria:
      - {id: rows, points: 2, text: Turns each row into probabilities}
      - {id: awkward, points: 1, text: Copes with integers and with scores that are large or far apart}
    hints:
      - There are three steps, each done row by row. Shift the scores, take exponentials, and divide by the total.
      - You need each row's largest score, and later each row's total. Both should be columns, of shape (N, 1).
      - Take both along axis 1 and keep that axis. Subtract the largest score before the exponential, and add up after it.
  - id: dense
    title: A dense layer
    criteria:
      - {id: batch, points: 1, text: Gives every neuron's score for every example}
      - {id: any-size, points: 1, text: "Works for one example, one neuron and square matrices"}
    hints:
      - X is (N, d_in) and W is (d_out, d_in). How can a matrix product of these come out as (N, d_out)?
      - The sizes that meet in the middle of a product must agree, so X comes first and W is transposed. Broadcasting then adds b to every row.
  - id: two_layers
    title: A network of two layers
    criteria:
      - {id: outputs, points: 1, text: Runs a ReLU layer and then a sigmoid layer}
    hints:
      - Each of the four rows of the table is one call of a function that you have written.
      - The second layer's input is not X. It is the first layer's scores, after the ReLU.
  - id: activate
    title: Activations by name
    criteria:
      - {id: names, points: 1, text: "Applies linear, sigmoid, tanh, relu and softmax by name"}
      - {id: step, points: 1, text: "Applies the step, which is 1 at zero"}
    hints:
      - Compare `name` with each of the six names in turn, and return the matching result. `if` is fine here, since a name is not an array.
      - For "linear" there is nothing to compute. For "step", `np.where` can choose between 1 and 0 in every entry.
  - id: forward
    title: The forward pass
    criteria:
      - {id: two-layers, points: 1, text: Runs two layers with the default activations}
      - {id: activations, points: 2, text: Uses the activations that it is asked for}
      - {id: depth, points: 2, text: Works for any number of layers}
    hints:
      - Keep one variable for the numbers that are on their way through. It starts as X, and each layer replaces it.
      - The last layer is the odd one out. `layers[:-1]` is all the others, and `layers[-1]` is the last.
      - Loop over the hidden layers, giving each its scores and then the hidden activation. After the loop, do the same once more with the last layer and the output activation.
  - id: count_parameters
    title: Counting parameters
    criteria:
      - {id: count, points: 1, text: Counts all weights and biases at any depth}
    hints:
      - Each pair of neighbours in `sizes` is one layer, so there is one layer fewer than there are sizes.
      - A layer has (inputs × neurons) weights and one bias for each neuron. Add that up over the layers.
  - id: collapse
    title: Collapsing linear layers
    criteria:
      - {id: weights, points: 1, text: Merges the weights of two layers}
      - {id: bias, points: 1, text: Merges the biases of two layers}
      - {id: depth, points: 1, text: Works for any number of layers}
    hints:
      - Start with the first layer as the answer so far, and merge each later layer into it.
      - In the formula, the answer so far plays the part of layer 1 and the next layer is layer 2. The later matrix stands on the left.
      - The bias so far goes through the next layer like any input. It is multiplied by that layer's own matrix, and then that layer's bias is added.
questions:
  - id: choosing-outputs
    title: Which output suits which task
    criteria:
      - {id: temperature, points: 1, text: "Gives a suitable number of outputs and activation for the temperature, with a reason"}
      - {id: digits, points: 1, text: "Does the same for the digits"}
      - {id: instruments, points: 1, text: "Does the same for the instruments, and makes clear how that task differs from the digits"}
  - id: linear-layers
    title: More linear layers
    criteria:
      - {id: shape, points: 1, text: Says what the boundary will look like and why the extra layers lead to that}
      - {id: remedy, points: 1, text: Answers the argument about the sigmoid and proposes a change that works}
