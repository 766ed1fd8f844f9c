"train_digits: 96 -> 97 in layers = new_network([64, 96, 10], rng)": The width is a free choice.
"train_digits: 0.3 -> 0.6 in for lr in np.linspace(0.3, 0.02, 20):": The first learning rate is a free choice.
"train_digits: 0.02 -> 0.04 in for lr in np.linspace(0.3, 0.02, 20):": The last learning rate is a free choice.
"train_digits: 20 -> 21 in for lr in np.linspace(0.3, 0.02, 20):": The number of epochs is a free choice.
"train_digits: 64 -> 65 in layers = train_epoch(batches(scaled, y, 64, rng), layers, lr, 0.9, 0.001)": The batch size is a free choice.
"train_digits: 0.001 -> 0.002 in layers = train_epoch(batches(scaled, y, 64, rng), layers, lr, 0.9, 0.001)": The strength of the penalty is a free choice.
