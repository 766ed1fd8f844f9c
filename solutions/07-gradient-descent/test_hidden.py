from autograder.checks import expect, scores
from test_visible import draw, network, one_epoch, training


@scores("sgd_step", "shapes")
def test_sgd_in_three_dimensions(learner, rng):
    """takes the whole step when the gradients are large, in an array with three axes"""
    expect(learner.sgd_step, draw(rng, 2, 3, 4), 20 * draw(rng, 2, 3, 4), rng.uniform(1.2, 2))


@scores("batches", "leftovers")
def test_one_left_over(learner, rng):
    """keeps a last batch of a single example"""
    size = int(rng.integers(6, 9))
    one_epoch(learner, rng, 2 * size + 1, size, columns=4)


@scores("batches", "leftovers")
def test_fewer_than_a_batch(learner, rng):
    """gives one short batch when batch_size is larger than N"""
    one_epoch(learner, rng, 9, 32)


@scores("minibatch_descent", "steps")
def test_single_examples(learner, rng):
    """trains for one epoch on batches of one example"""
    training(learner, rng, n=5, size=1, epochs=1, lr=0.7)


@scores("swap_neurons", "deep")
def test_swap_in_the_last_hidden_layer(learner, rng):
    """swaps two neurons of the last hidden layer, when all the layers are equally wide"""
    i, j = rng.permutation(4)[:2].tolist()
    expect(learner.swap_neurons, network(rng, 4, 4, 4, 4, 4), 2, i, j, names=("W", "b"))
