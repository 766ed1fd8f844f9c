"sigmoid: z >= 0 -> z > 0": At zero both branches give 1/2.
"softmax: -1 -> 1": The last axis of a matrix is axis 1.
"softmax: -1 -> 1 #2": The last axis of a matrix is axis 1.
