title: Cross-entropy and its gradient
exercises:
  - id: bce
    title: Binary cross-entropy
    criteria:
      - {id: values, points: 2, text: Gives the mean loss of a batch}
      - {id: ends, points: 1, text: Copes with predictions of exactly 0 and 1}
    hints:
      - Work out the N separate losses as one array first, and take their mean last. A loss is never negative.
      - Before any logarithm, make a copy of the predictions that is clipped at both ends, and use only that copy.
      - The label multiplies the logarithm of the prediction, and one minus the label multiplies the logarithm of one minus the prediction. The minus in front covers both.
  - id: bce_with_logits
    title: The loss from logits
    criteria:
      - {id: values, points: 1, text: Gives the mean loss of a batch}
      - {id: large, points: 1, text: Stays right for very large logits}
    hints:
      - Do not call the sigmoid or `bce`. Put the section's last formula into the one before it.
      - Each example's loss has three terms, which are the ReLU of z, a logarithm whose exponent is never positive, and minus y times z. Take the mean of their total.
  - id: sigmoid_derivative
    title: The sigmoid's slope
    criteria:
      - {id: values, points: 1, text: Gives the slope at every score}
      - {id: large, points: 1, text: Stays right for very large scores}
    hints:
      - Of the three forms in the text, the last one cannot overflow, and `sigmoid` is supplied.
      - Take the sigmoid of z once and give it a name. The slope is that value times one minus that value.
  - id: bce_grad_output
    title: From the loss to the prediction
    criteria:
      - {id: values, points: 2, text: Gives each example's own derivative}
    hints:
      - The result has one entry for each example, so there is no sum or mean.
      - Try each label by itself. For y = 1 the result is minus one over the prediction. For y = 0 it is plus one over what the prediction lacks of 1.
  - id: bce_grad_logit
    title: From the loss to the logit
    criteria:
      - {id: values, points: 2, text: Gives each example's own derivative}
    hints:
      - Multiply each of the two fractions by ŷ(1 − ŷ). In each, the bottom cancels.
      - You are left with −y(1 − ŷ) + (1 − y)ŷ. Multiply out the brackets, and remember that the function is given z, not ŷ.
  - id: mse_grad_logit
    title: The squared error's gradient
    criteria:
      - {id: values, points: 2, text: Gives each example's own derivative}
    hints:
      - The chain has the same two links as before. Only the one from the prediction to the loss has changed.
      - Multiply the error, prediction minus label, by the sigmoid's slope at z. This time nothing cancels.
  - id: numerical_gradient
    title: Measuring a gradient
    criteria:
      - {id: vector, points: 1, text: Measures the gradient at a vector}
      - {id: central, points: 1, text: Uses central differences with the given step}
      - {id: shapes, points: 1, text: Works for arrays of any shape}
      - {id: integers, points: 1, text: Works for arrays of integers}
    hints:
      - Start with an array of float zeros in the shape of x, and fill in one position at a time.
      - For each position make two fresh float copies of x. Raise that entry by h in one, and lower it by h in the other.
      - Call f on each whole copy. The slope is the difference of the two results over the distance between the two points.
  - id: softmax_cross_entropy
    title: Cross-entropy for many classes
    criteria:
      - {id: values, points: 1, text: Gives the mean loss of a batch}
      - {id: large, points: 1, text: Stays right for very large logits}
    hints:
      - Start as you did in softmax, by subtracting each row's largest logit from that row. Use the shifted logits from then on.
      - You need two vectors of shape (N,). One is the logarithm of each row's total of exponentials, and the other is each row's shifted logit at its true class.
      - To pick the second, index with the row numbers 0 to N − 1 and with y. Subtract it from the first, and take the mean.
  - id: softmax_cross_entropy_grad
    title: Its gradient
    criteria:
      - {id: values, points: 1, text: Gives each example's own gradient}
      - {id: awkward, points: 1, text: Copes with large logits and with classes that do not occur}
    hints:
      - Begin with the probabilities; `softmax` is supplied. Most entries are then right already.
      - In each row exactly one entry has to go down by 1. You picked out the same positions in the last exercise.
  - id: neuron_gradient
    title: A neuron's gradient
    criteria:
      - {id: weights, points: 1, text: Gives dw for the cross-entropy}
      - {id: bias, points: 1, text: Gives db for the cross-entropy}
      - {id: mse, points: 1, text: Gives both for the squared error}
    hints:
      - Go forwards to the N scores first. One of your earlier functions turns those into g, which is (N,) as well.
      - Entry j of dw is the dot product of g with column j of X, over N. One matrix product does all the columns at once. db is the mean of g.
  - id: train_neuron
    title: Training a neuron
    criteria:
      - {id: step, points: 1, text: Takes one step downhill}
      - {id: steps, points: 1, text: Takes the given number of steps with the given loss}
    hints:
      - The gradient changes as w and b move, so compute it inside the loop. Pass `loss` on.
      - In each round, subtract lr times dw from w and lr times db from b. Make a new w, since `-=` would change the caller's array.
questions:
  - id: why-derive
    title: Why derive gradients
    criteria:
      - {id: cost, points: 1, text: Counts the calls and says what that means for training}
      - {id: use, points: 1, text: Says what the numerical gradient is good for}
  - id: why-mse-stalls
    title: Why the squared error stalls
    criteria:
      - {id: stall, points: 1, text: Names the link that holds the squared error back and says why it does so at this start}
      - {id: contrast, points: 1, text: Explains with the same two links why cross-entropy escapes}
