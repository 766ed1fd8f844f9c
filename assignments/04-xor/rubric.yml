title: XOR by hand
exercises:
  - id: and_gate
    title: AND as one neuron
    criteria:
      - {id: table, points: 1, text: Gives the truth table of AND}
    hints:
      - Give both inputs the same weight. What is the weighted sum at each of the four corners?
      - Choose a threshold that only the sum at (1, 1) reaches. The bias is minus that threshold.
  - id: or_gate
    title: OR as one neuron
    criteria:
      - {id: table, points: 1, text: Gives the truth table of OR}
    hints:
      - Only one corner must be left out. Can you slide the line of AND there without turning it?
      - At (0, 0), z is just the bias, and it must be below 0. Either weight alone must lift z to 0 or more.
  - id: nand_gate
    title: NAND as one neuron
    criteria:
      - {id: table, points: 1, text: Gives the truth table of NAND}
    hints:
      - NAND is the opposite of AND. The same line will do, if the neuron fires on its other side.
      - What must happen to w and b so that z changes sign at every corner? Make sure that no corner has z = 0.
  - id: perceptron_epoch
    title: The perceptron rule
    criteria:
      - {id: one, points: 1, text: Applies the rule to one example}
      - {id: many, points: 2, text: Takes the examples one after another}
      - {id: zero, points: 1, text: "Starts from zero weights, where step(0) = 1 matters"}
    hints:
      - This needs a loop over the rows, because each prediction uses the weights that the last row left.
      - For each row, work out the prediction (0 or 1) and then the error, label minus prediction. Keep it in a variable.
      - Add lr times the error times the row to w, and lr times the error to b. Make a new w each time, and return
        after the loop has ended.
  - id: xor_network
    title: XOR with step neurons
    criteria:
      - {id: table, points: 2, text: A 2→2→1 network gives the truth table of XOR}
      - {id: hidden, points: 1, text: Its hidden layer makes the classes linearly separable}
    hints:
      - Draw the four corners. Which two lines leave (0, 1) and (1, 0) in a band between them?
      - '"Exactly one" means "at least one, and not both". You have built a gate for each part of that sentence.'
      - Two of your gates are the rows of W1, with their biases in b1. The third joins their answers in W2 and b2.
  - id: hidden_space
    title: Where the hidden layer sends the inputs
    criteria:
      - {id: table, points: 2, text: Gives the hidden outputs of your own network}
    hints:
      - Only the first layer of your xor_network matters here. Each column of the table belongs to one hidden neuron.
      - For each input and each row of W1, work out z with that neuron's bias. Write 1 if z is 0 or more, and else 0.
  - id: sigmoid_xor_network
    title: XOR with sigmoid neurons
    criteria:
      - {id: sides, points: 1, text: Every output is on the right side of 0.5}
      - {id: confident, points: 2, text: Every output is within 0.05 of the truth table}
    hints:
      - Start from your step network. At what scale do the outputs in the lab come close enough?
      - Work out z for each neuron at each corner. If one is exactly 0, move that neuron's line a little with its bias.
      - Then multiply all the weights and all the biases, in both layers, by one large number.
  - id: polygon_network
    title: A convex polygon
    criteria:
      - {id: triangles, points: 2, text: Recognises triangles}
      - {id: any, points: 2, text: Recognises convex polygons with any number of sides}
    hints:
      - Loop over the edges, and use the three steps in the text to get one row of W1 and one entry of b1 from each.
      - The vertex after number i is number (i + 1) % n, which also takes care of the last edge.
      - If the output neuron gives every hidden neuron the weight 1, its sum is n inside the polygon and at most n - 1
        outside. Put its threshold between the two.
  - id: union_network
    title: A union of polygons
    criteria:
      - {id: two, points: 2, text: Recognises two separate polygons}
      - {id: any, points: 1, text: "Recognises any number of polygons, also where they overlap"}
    hints:
      - Each polygon's own network already holds its part of the first layer, and its neuron of the second.
      - Start W2 as zeros, with a row for each polygon and a column for each edge. Keep count of the columns used so
        far, so that you know where the next polygon's weights begin.
      - The output neuron is an OR, so one firing input must be enough, however many inputs there are.
  - id: moons_network
    title: Two moons by hand
    criteria:
      - {id: good, points: 1, text: Gets at least 90% of the points right}
      - {id: better, points: 2, text: Gets at least 95% of the points right}
    hints:
      - Set votes to 2. Put one line through the middle, between the two inner tips, with its arrow pointing down and left.
      - The other two lines are roughly parallel, with arrows pointing right and a little down. One passes just left of
        the orange moon's left tip, and the other just right of the blue moon's right tip.
      - Each row of W1 is the cosine and sine of an angle. A shift and the number of votes are both thresholds, so
        think about the sign of each bias.
questions:
  - id: no-line
    title: Why no line separates XOR
    criteria:
      - {id: demands, points: 1, text: States what all four inputs demand of a neuron or its line}
      - {id: contradiction, points: 1, text: "Shows that no neuron meets them all, and not just that some attempts fail"}
  - id: hidden-neuron
    title: Why the perceptron rule cannot train a hidden neuron
    criteria:
      - {id: missing, points: 1, text: Names what the rule needs and does not have for a hidden neuron}
      - {id: backprop, points: 1, text: Says what backpropagation uses instead}
