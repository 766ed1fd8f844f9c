'or_gate: 1.0 -> 2.0 in return [(np.array([[1.0, 1.0]]), np.array([-0.5]))]': Other weights with the same truth table.
'or_gate: 1.0 -> 2.0 in return [(np.array([[1.0, 1.0]]), np.array([-0.5]))] #2': Other weights with the same truth table.
'or_gate: 0.5 -> 1.0 in return [(np.array([[1.0, 1.0]]), np.array([-0.5]))]': Other weights with the same truth table.
'perceptron_epoch: True -> False in for x, label in zip(X, y, strict=True):': The two sequences always have the same length.
'xor_network: 1.0 -> 2.0 in or_and_nand = (np.array([[1.0, 1.0], [-1.0, -1.0]]), np.array([-0.5, 1.5]))': Other weights with the same truth table.
'xor_network: 1.0 -> 2.0 in or_and_nand = (np.array([[1.0, 1.0], [-1.0, -1.0]]), np.array([-0.5, 1.5])) #2': Other weights with the same truth table.
'xor_network: 0.5 -> 1.0 in or_and_nand = (np.array([[1.0, 1.0], [-1.0, -1.0]]), np.array([-0.5, 1.5]))': Other weights with the same truth table.
'hidden_space: inputs @ np.array(W1).T + np.ravel(b1) >= 0 -> inputs @ np.array(W1).T + np.ravel(b1) > 0': The solution network has no z of exactly 0. The mistake zero-does-not-fire covers one that has.
'sigmoid_xor_network: 15 -> 16 in or_and_nand = (np.array([[10, 10], [-10, -10]]), np.array([-5, 15]))': Other weights with the same truth table.
'sigmoid_xor_network: 10 -> 11 in or_and_nand = (np.array([[10, 10], [-10, -10]]), np.array([-5, 15]))': Other weights with the same truth table.
'sigmoid_xor_network: 10 -> 11 in or_and_nand = (np.array([[10, 10], [-10, -10]]), np.array([-5, 15])) #2': Other weights with the same truth table.
'sigmoid_xor_network: 5 -> 6 in or_and_nand = (np.array([[10, 10], [-10, -10]]), np.array([-5, 15]))': Other weights with the same truth table.
'sigmoid_xor_network: 10 -> 11 in both = (np.array([[10, 10]]), np.array([-15]))': Other weights with the same truth table.
'sigmoid_xor_network: 10 -> 11 in both = (np.array([[10, 10]]), np.array([-15])) #2': Other weights with the same truth table.
'sigmoid_xor_network: 15 -> 16 in both = (np.array([[10, 10]]), np.array([-15]))': Other weights with the same truth table.
'sigmoid_xor_network: 10 -> 11 in or_and_nand = (np.array([[10, 10], [-10, -10]]), np.array([-5, 15])) #3': Other weights with the same truth table.
'sigmoid_xor_network: 10 -> 11 in or_and_nand = (np.array([[10, 10], [-10, -10]]), np.array([-5, 15])) #4': Other weights with the same truth table.
'union_network: True -> False in fences, gates = zip(*[polygon_network(vertices) for vertices in polygons], strict=True)': The two sequences always have the same length.
'union_network: 0.5 -> 1.0 in return [(W1, b1), (W2, b2), (np.ones((1, len(polygons))), np.array([-0.5]))]': A threshold of 1 is still an OR, as step(0) = 1.
'moons_network: 330 -> 331 in angles, shifts = np.radians([330, 225, 330]), np.array([-0.45, -0.5, 0.95])': One degree more still gets over 95%.
'moons_network: 225 -> 226 in angles, shifts = np.radians([330, 225, 330]), np.array([-0.45, -0.5, 0.95])': One degree more still gets over 95%.
'moons_network: 330 -> 331 in angles, shifts = np.radians([330, 225, 330]), np.array([-0.45, -0.5, 0.95]) #2': One degree more still gets over 95%.
