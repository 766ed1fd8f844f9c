title: Automatic differentiation
exercises:
  - id: unbroadcast
    title: Undoing broadcasting
    criteria:
      - {id: new-axes, points: 1, text: Undoes new axes at the front}
      - {id: stretched, points: 1, text: Undoes stretched axes of size 1}
      - {id: any, points: 1, text: Copes with both at once and with neither}
    hints:
      - Deal with the two ways of copying one after the other. Start with the new axes. How many are there?
      - While grad has more axes than `shape` has entries, sum over its first axis. After that, axis k of grad lines up with entry k of `shape`.
      - Then go through `shape` with enumerate. Wherever the size is 1, sum over that axis and keep it.
  - id: Add
    title: Adding nodes
    criteria:
      - {id: same-shape, points: 1, text: Value and shares for parents of the same shape}
      - {id: broadcast, points: 1, text: Value and shares when either parent is broadcast}
    hints:
      - "__init__ is one line, like Square's, but the list of parents has two nodes in it."
      - In backward, the parents are in self.parents. Each one's share is grad, brought to the shape of that parent's value by your unbroadcast.
  - id: Multiply
    title: Multiplying nodes
    criteria:
      - {id: same-shape, points: 1, text: Value and shares for parents of the same shape}
      - {id: broadcast, points: 1, text: Value and shares when either parent is broadcast}
    hints:
      - "`a, b = self.parents` gives you both parents. Their arrays are a.value and b.value."
      - The share of a uses the value of b but must end up in the shape of a. The share of b is the other way round.
  - id: MatMul
    title: The matrix product
    criteria:
      - {id: left, points: 1, text: The value and the left parent's share}
      - {id: right, points: 1, text: The right parent's share}
    hints:
      - grad is (n, m). The share of a must be (n, k), and the share of b must be (k, m).
      - The share of a is (n, m) times (m, k). The share of b is (k, n) times (n, m). Each uses grad and the other parent.
  - id: Sum
    title: Summing a node
    criteria:
      - {id: everything, points: 1, text: Value and share for the sum of all entries}
      - {id: axis, points: 1, text: Value and share for the sum along any one axis}
    hints:
      - numpy's own sum accepts axis=None, so the forward step needs no `if`. Remember to store the axis on self.
      - The share must have the parent's shape. Multiplying by an array of ones in that shape makes the copies.
      - If there is an axis, put it back into grad first, or numpy will line up the wrong axes. Test for it with `is not None`, because axis 0 counts as false.
  - id: Tanh
    title: The tanh of a node
    criteria:
      - {id: values, points: 1, text: Value and share}
    hints:
      - Follow Square line by line. Only the two formulas change.
      - self.value is the tanh that you computed. The share is grad times the slope, in a list of one.
  - id: Relu
    title: The ReLU of a node
    criteria:
      - {id: values, points: 1, text: Value and share}
    hints:
      - np.maximum compares entry by entry.
      - The share is grad where the parent's value is positive and 0 elsewhere, in a list of one.
  - id: topological_order
    title: Putting the nodes in order
    check_seconds: 10
    criteria:
      - {id: order, points: 2, text: Lists each node once and after its parents}
      - {id: routes, points: 1, text: Copes with a graph that has billions of routes}
      - {id: deep, points: 1, text: "Copes with a chain of 5,000 nodes"}
    hints:
      - "Keep three things: the order, a set of the nodes that are in it, and the stack. stack[-1] is the top, and stack.pop() takes it off."
      - Write a while loop that runs as long as the stack holds anything. Its body has the text's three cases.
      - Make a list of the top node's parents that are not in the set. If it is empty the node is ready; add it to both the order and the set.
  - id: sweep
    title: The backward sweep
    criteria:
      - {id: chain, points: 1, text: Carries the gradient from the loss to every node}
      - {id: shared, points: 1, text: Handles nodes that are used more than once}
      - {id: again, points: 1, text: Is not misled by an earlier sweep}
    hints:
      - The three steps of the text are a loop, one line, and a loop within a loop.
      - reversed(order) runs from the last node to the first without changing the list. zip pairs a node's parents with the shares from its backward.
      - A parent's new .grad is its old .grad plus the share.
  - id: gradients
    title: The gradient of any function
    criteria:
      - {id: leaves, points: 1, text: Returns the gradient for each array}
      - {id: unused, points: 1, text: Gives zeros for an array that f ignores}
      - {id: engine, points: 1, text: The whole engine agrees with nudging on random expressions}
    hints:
      - Keep the leaves in a list of your own, so that you can read them afterwards in the right order.
      - f's result is the root. Your topological_order and sweep do the rest.
      - A leaf that the sweep never reached still has None as its .grad.
  - id: MeanBCE
    title: The loss as an operation
    criteria:
      - {id: values, points: 1, text: Value and share}
    hints:
      - Z is the only parent. Store y on self, as you did with Sum's axis.
      - Z's value is a column and y is flat. Flatten the column for bce_with_logits, and make y a column for the share. Mixing the two gives (N, N).
  - id: network_loss
    title: A network on nodes
    criteria:
      - {id: value, points: 1, text: Gives the loss of a network of any depth}
      - {id: recorded, points: 1, text: Keeps every weight and bias in the graph}
    hints:
      - X is a plain array, so wrap it in a Node first. After that, @, + and .T work just as they do on arrays.
      - Loop over all the layers but the last, using the .tanh() method. The last layer has no activation, because MeanBCE includes the sigmoid.
questions:
  - id: wrong-order
    title: Visiting in the wrong order
    criteria:
      - {id: numbers, points: 1, text: Works out both gradients}
      - {id: why, points: 1, text: Explains what goes wrong and how the right order prevents it}
  - id: why-backwards
    title: Why sweep backwards
    criteria:
      - {id: counts, points: 1, text: Counts the sweeps and the forward passes for both functions}
      - {id: training, points: 1, text: Relates the counts to training a network}
