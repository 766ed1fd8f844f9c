title: Gradient descent
exercises:
  - id: sgd_step
    title: One step downhill
    criteria:
      - {id: step, points: 1, text: Steps against the gradient by the learning rate}
      - {id: shapes, points: 1, text: "Works on a matrix, and on integer weights"}
    hints:
      - The gradient points uphill. Which way do you want to go, and what sets how far?
      - numpy does arithmetic on whole arrays, so you need no loop. `-=` would change the caller's array.
      - Each new weight is the old one minus the learning rate times that weight's gradient.
  - id: critical_rates
    title: The best and the largest step
    criteria:
      - {id: one-step, points: 1, text: Finds the rate that reaches the minimum in one step}
      - {id: cycling, points: 1, text: Finds the rate that cycles}
    hints:
      - Differentiate a·w², put that into the rule for a step, and take w outside a bracket.
      - Which factor turns any w into 0? Which turns w into −w?
      - The factor is 1 − 2aη. Set it equal to each of those two values, and solve for η.
  - id: weighted_loss
    title: A loss made of terms
    criteria:
      - {id: loss, points: 1, text: Adds up the weighted terms}
      - {id: grad, points: 1, text: Adds up their gradients with the same coefficients}
    hints:
      - Each term has one loss, one row of `grads` and one coefficient. A loop over the terms will do.
      - The gradient must keep one entry for each weight, so add up over the terms and not along the rows.
      - Multiplying by coefficients and adding up is what a matrix product does. A (K,) array times a (K, P) array is (P,).
  - id: batches
    title: Dealing mini-batches
    criteria:
      - {id: pairs, points: 2, text: "Deals every example once, with its own label"}
      - {id: leftovers, points: 1, text: "Keeps the short last batch, and adds no empty one"}
      - {id: shuffled, points: 1, text: Shuffles anew at each call}
    hints:
      - Shuffle the row numbers and not the data. One order then serves both X and y.
      - The batches start at 0, batch_size, 2·batch_size and so on. `range` takes a third argument, its stride.
      - Cut a slice of the shuffled row numbers for each start, and index both arrays with it. A slice that runs past the end simply comes out shorter.
  - id: minibatch_descent
    title: Training in epochs
    criteria:
      - {id: steps, points: 2, text: "Takes one step for each batch, in every epoch"}
      - {id: shuffled, points: 1, text: Deals new batches for every epoch}
    hints:
      - You need two loops, one inside the other. What does each of them count?
      - Call your `batches` inside the loop over epochs, so that each epoch gets a new shuffle.
      - For each pair, ask `gradient` about the current w and that pair, and let w be what `sgd_step` returns. Return w after both loops.
  - id: momentum_step
    title: Momentum
    criteria:
      - {id: step, points: 2, text: Updates the velocity and then steps with it}
      - {id: run, points: 1, text: "Stays right over several steps, for any beta"}
    hints:
      - There are two things to work out. Which of them does the other one need?
      - The learning rate plays no part in the velocity. It comes in only when the weights move.
      - The new velocity is beta times the old one, plus the gradient. Then take a plain step with that in place of the gradient, and return both.
  - id: adam_step
    title: Adam
    criteria:
      - {id: averages, points: 1, text: Updates both running averages}
      - {id: step, points: 2, text: "Takes the corrected step, at every t"}
      - {id: settings, points: 1, text: Uses the betas that it is given}
      - {id: tiny, points: 1, text: Copes with tiny and zero gradients}
    hints:
      - There are five formulas. Give each a line of its own, and compare your numbers with the worked example.
      - Keep the corrected averages under new names, because you must return the uncorrected ones. In Python a power is `**`.
      - Each average is divided by 1 minus its own beta to the power t. The step is lr times the corrected m, divided by the sum of eps and the root of the corrected v.
  - id: swap_neurons
    title: Two neurons change places
    criteria:
      - {id: swap, points: 2, text: Moves everything that belongs to the two neurons}
      - {id: deep, points: 1, text: Works on any hidden layer of a deeper network}
    hints:
      - Two layers change. In `layers[k]` a neuron is a row. What is it in the W of `layers[k + 1]`?
      - "`W[i]` is a view into W and not a copy, so `W[i], W[j] = W[j], W[i]` loses a row. Indexing with a list, as in `W[[2, 0]]`, does make a copy."
      - Make a list of the neurons' numbers with i and j exchanged. Use it to reorder the rows of W, the entries of b, and the columns of the next W.
questions:
  - id: batch-size
    title: What the batch size changes
    criteria:
      - {id: large, points: 1, text: Explains why the largest batches get least far}
      - {id: small, points: 1, text: "Explains why the smallest never settle, and gives a remedy with its cost"}
  - id: twins
    title: Copies of a minimum
    criteria:
      - {id: count, points: 1, text: Counts the equivalent sets of weights}
      - {id: half-way, points: 1, text: Says what the half-way network is like and why it fails}
