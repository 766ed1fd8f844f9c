import numpy as np

from autograder.checks import expect, scores
from test_visible import judge_polygon, judge_union, random_polygon, start


@scores("perceptron_epoch", "many")
def test_longer_epoch(learner, rng):
    """goes through a longer list of examples, with more inputs and with labels written as 0.0 and 1.0"""
    X, y = rng.normal(size=(24, 4)).round(1), rng.permutation(np.arange(24) % 2).astype(float)
    expect(learner.perceptron_epoch, X, y, *start(rng, 4), 1.5, names=("w", "b"))


@scores("polygon_network", "any")
def test_many_sides(learner, rng):
    """recognises a large polygon with many sides, far from the origin"""
    judge_polygon(learner, random_polygon(rng, rng.integers(9, 13), [40, -70], size=15))


@scores("union_network", "any")
def test_one_polygon(learner, rng):
    """copes with a list of just one polygon"""
    judge_union(learner, [random_polygon(rng, 4, [1, -3])])
