"sweep: True -> False in for parent, share in zip(node.parents, node.backward(node.grad), strict=True):": There is always one share for each parent.
