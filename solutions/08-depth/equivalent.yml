"leaky_relu: z > 0 -> z >= 0": Both branches give 0 at z = 0.
"elu: z > 0 -> z >= 0": Both branches give 0 at z = 0.
"elu: 0 -> 1 in return np.where(z > 0, z, alpha * (np.exp(np.minimum(z, 0)) - 1)) #2": The cap changes only entries that the other branch answers.
