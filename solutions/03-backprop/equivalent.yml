"neuron_gradients: w @ x + b > 0 -> w @ x + b >= 0": The lesson allows either slope at ReLU's corner.
"descend: z > 0 -> z >= 0": Both give a loss of 0 at z = 0.
"descend: lr * db -> lr": db is 1 until the gate shuts, and after that the loss stays 0 however far b falls.
"relu_backward: Z > 0 -> Z >= 0": The lesson allows either slope at ReLU's corner.
"backprop: i > 0 -> i >= 0": The extra dZ, after the first layer, is never used.
"train: True -> False in layers = [(W - lr * dW, b - lr * db) for (W, b), (dW, db) in zip(layers, gradients, strict=True)]": The two lists are always equally long.
