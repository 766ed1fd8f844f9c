title: Overfitting
exercises:
  - id: rmse
    title: The error of a network
    criteria:
      - {id: values, points: 1, text: Gives the RMSE of a tanh network with a linear output}
    hints:
      - First get the predictions from `forward`. Its default activations are not the ones that you need here.
      - Print the shape of your differences. It should be (N,), and not (N, N). `[:, 0]` turns a column into a flat array.
      - Read the name backwards. Take the errors, square them, take their mean, then take its root.
  - id: width_sweep
    title: The width sweep
    criteria:
      - {id: nets, points: 0.5, text: "Returns one network of each width, in order"}
      - {id: trained, points: 2, text: Trains each on the given points for the given number of steps}
      - {id: errors, points: 0.5, text: "Returns each network's training error, for the plot"}
    hints:
      - Start with two empty lists, and add one item to each for every width.
      - For each width, make a new random network, train it, and measure what `train` returned with your `rmse`.
  - id: accuracy
    title: Accuracy
    criteria:
      - {id: values, points: 1, text: Gives the fraction of labels that the network gets right}
    hints:
      - Get the predictions from `forward` as a flat array, then turn them into answers with a comparison.
      - True counts as 1 and False as 0, so the mean of an array of comparisons is the fraction that are true.
  - id: memorise
    title: Learning by heart
    check_seconds: 5
    criteria:
      - {id: every-label, points: 2, text: "Returns a network that gets every training label right, even random ones"}
    hints:
      - Make the random network once, before the loop. A `break` leaves a loop early.
      - In each round, replace your layers by what `train` returns, and stop if the accuracy is 1. Tell `train` that the output is a sigmoid.
  - id: train_val_split
    title: A validation set
    criteria:
      - {id: partition, points: 1, text: "Puts every row in exactly one set, with its own label"}
      - {id: random, points: 1, text: Chooses the validation rows at random}
    hints:
      - Shuffle the row numbers, and not the data. Then X and y can share one order.
      - Cut the shuffled row numbers in two at `n_val`, and index both X and y with each piece.
  - id: early_stopping
    title: Early stopping
    criteria:
      - {id: stops, points: 1, text: "Stops when the patience runs out, and names the best epoch so far"}
      - {id: ties, points: 1, text: Does not count an equal loss as a record}
      - {id: runs-out, points: 1, text: Ends at the last epoch if the patience never runs out}
    hints:
      - Go through the epochs in order, as training would. What do you need to remember from the earlier ones?
      - Keep the epoch of the record. At each epoch, first see whether it sets a new one, then how long ago the record was set.
      - Stop as soon as the record is `patience` epochs old. If the loop ends without that, you still need to return two epochs.
  - id: l2_penalty
    title: The L2 penalty
    criteria:
      - {id: values, points: 2, text: "Charges for every weight of every layer, and for no bias"}
    hints:
      - Loop over the (W, b) pairs, and keep a running total.
      - Square each weight before you add them up. Multiply by `lam` just once.
  - id: l2_penalty_grad
    title: The penalty's gradient
    criteria:
      - {id: weights, points: 1.5, text: Gives the gradient for the weights}
      - {id: biases, points: 0.5, text: Gives the gradient for the biases}
    hints:
      - Differentiate λw² with respect to w. The same rule holds for every entry of W.
      - Changing a bias does not change the penalty. Its gradient still needs the shape of b; see `np.zeros_like`.
  - id: dropout
    title: Dropout
    criteria:
      - {id: mask, points: 1, text: Returns a mask that shows which entries were kept}
      - {id: chance, points: 1, text: "Drops each entry independently, with the given probability"}
      - {id: scale, points: 1, text: Scales the survivors so that the average is unchanged}
    hints:
      - Draw one random number for every entry of A, and compare them all with `p_drop`.
      - An entry should be kept with probability 1 − p_drop. Which way round must the comparison be?
      - Multiplying by the mask does the dropping. Then scale the output, and return the mask unscaled.
  - id: dropout_backward
    title: Dropout, backwards
    criteria:
      - {id: values, points: 1, text: "Passes the gradient back through the kept entries only, at the right size"}
    hints:
      - A dropped activation had no effect on the loss. What is its gradient?
      - If output = c · A for a fixed number c, the gradient is multiplied by the same c on its way back.
  - id: augment
    title: Augmentation
    criteria:
      - {id: copies, points: 1, text: "Makes the right number of copies of each point, each with its label"}
      - {id: noise, points: 1, text: "Gives every coordinate of every copy its own noise, of the given spread"}
    hints:
      - First make exact copies of X and of y, in the same way, so that they stay in step.
      - Then draw noise with the shape of the whole enlarged X, and add it. The labels get no noise.
  - id: generalise
    title: The challenge
    check_seconds: 10
    criteria:
      - {id: unseen, points: 3, text: "Averages 90% on unseen points in the visible draws, and 85% in the secret ones"}
    hints:
      - A training accuracy near 100% means that the wrong labels were learnt too. What would a perfect network score on them?
      - Find settings in the lab that give a test accuracy above 95%, with room on both sides, and use those.
      - Section 6 shows how to hand a penalty to `train`. Try a λ of a few thousandths, and remember the sigmoid output.
questions:
  - id: sweep-analysis
    title: What the width sweep shows
    criteria:
      - {id: trends, points: 1, text: "Says how each error changes with the width, with numbers from the plots"}
      - {id: cause, points: 1, text: Explains why the two errors part ways}
      - {id: choice, points: 1, text: "Chooses a width with a reason, and says whether training errors could have chosen it"}
  - id: best-of-many
    title: The best of 200 tries
    criteria:
      - {id: why, points: 1, text: Explains why the announced score is too hopeful}
      - {id: remedy, points: 1, text: Says how to get a score that can be trusted}
