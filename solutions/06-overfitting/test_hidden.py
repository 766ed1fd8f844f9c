import numpy as np

from autograder.checks import expect, scores
from test_visible import (
    adds_noise,
    drops_at_rate,
    generalises,
    learns_by_heart,
    network,
    penalty_gradient,
    scales_survivors,
    stops,
    trains_sweep,
)


@scores("width_sweep", "trained")
def test_sweep_other_points(learner, rng):
    """brings a network of another width close to other points"""
    trains_sweep(learner, rng, [int(rng.integers(7, 12))])


@scores("memorise", "every-label")
def test_memorise_random(learner, rng):
    """gets all of 12 randomly labelled points right"""
    learns_by_heart(learner, rng, rng.permutation(12).reshape(4, 3) % 2.0)


def wobbling(rng, epochs):
    """Losses that set a record at each odd epoch, and rise in between."""
    return (np.linspace(3, 1, epochs) + np.resize([1, 0], epochs) + rng.uniform(0, 0.05, epochs)).tolist()


@scores("early_stopping", "stops")
def test_stops_late(learner, rng):
    """stops at the right epoch of a long, wobbling run"""
    rise = rng.uniform(2.1, 3, 8).tolist()
    stops(learner, [*wobbling(rng, 2 * rng.integers(3, 8)), *rise, 0.1], int(rng.integers(4, 7)))


@scores("early_stopping", "stops")
def test_no_patience(learner, rng):
    """stops at the first setback when the patience is 1"""
    stops(learner, wobbling(rng, 8), 1)


@scores("early_stopping", "ties")
def test_record_equalled(learner, rng):
    """does not start counting again when the record is only equalled"""
    losses = wobbling(rng, 2 * rng.integers(2, 6))
    stops(learner, [*losses, 5.0, losses[-1], 5.0, 5.0, 5.0, 5.0], 3)


@scores("early_stopping", "runs-out")
def test_record_at_the_end(learner, rng):
    """names the last epoch twice when it sets a record, however small the gain"""
    losses = wobbling(rng, 2 * rng.integers(2, 6))
    stops(learner, [*losses, losses[-1] - 1e-7], 2)


@scores("l2_penalty_grad", "weights")
def test_penalty_weights_deep(learner, rng):
    """gives dW for three layers, one of them square, and another lam"""
    penalty_gradient(learner, network(rng, 3, 4, 4, 2), rng.uniform(0.05, 0.2), "dW")


@scores("l2_penalty_grad", "biases")
def test_penalty_biases_deep(learner, rng):
    """gives db for three layers"""
    penalty_gradient(learner, network(rng, 2, 5, 3, 1), rng.uniform(0.05, 0.2), "db")


@scores("dropout", "chance")
def test_dropout_other_chance(learner, rng):
    """drops the right share for another p_drop"""
    drops_at_rate(learner, rng, rng.uniform(0.1, 0.3))


@scores("dropout", "scale")
def test_dropout_other_scale(learner, rng):
    """scales the survivors rightly for another p_drop"""
    scales_survivors(learner, rng, rng.uniform(0.1, 0.4))


@scores("dropout_backward", "values")
def test_dropout_backward_other(learner, rng):
    """works for a square mask and another p_drop"""
    expect(learner.dropout_backward, rng.normal(size=(5, 5)), rng.random((5, 5)) < 0.6, rng.uniform(0.55, 0.75))


@scores("augment", "noise")
def test_augment_other_spread(learner, rng):
    """gives the noise another spread when asked"""
    adds_noise(learner, rng, rng.uniform(1.5, 2.5))


@scores("generalise", "unseen")
def test_generalise_secret(learner, rng):
    """averages at least 85% on unseen points over three secret draws"""
    generalises(learner, rng, 0.85)
