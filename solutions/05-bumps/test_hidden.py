import numpy as np

from autograder.checks import expect, scores
from test_visible import judge_bikes, judge_bumps, judge_line, judge_smooth_fit, judge_stairs, random_stairs


@scores("bumps_network", "several")
def test_touching_bumps(learner, rng):
    """adds up five bumps that touch, with edges that are integers"""
    edges = np.arange(6) + rng.integers(-4, 4)
    judge_bumps(learner, edges[:-1], edges[1:], rng.normal(0, 2, 5), 2.5)


@scores("staircase_network", "levels")
def test_two_levels(learner, rng):
    """makes a single step, from integers"""
    judge_stairs(learner, rng.integers(-9, -1, 1), rng.integers([5, -9], [9, -1]), clearance=1.2)


@scores("staircase_network", "levels")
def test_many_levels(learner, rng):
    """makes a long staircase with large levels, of which two neighbours are equal"""
    edges, levels = random_stairs(rng, 14, gap=3)
    levels[6] = levels[5]
    judge_stairs(learner, edges - 20, 100 * levels - 300, clearance=1.2)


@scores("relu_network", "uneven")
def test_two_points(learner, rng):
    """joins just two points"""
    judge_line(learner, rng.uniform([-9, 2], [-5, 4]), rng.uniform([3, -6], [6, -3]))


@scores("relu_network", "uneven")
def test_integer_points(learner, rng):
    """joins many points that are given as integers"""
    judge_line(learner, np.cumsum(rng.integers(2, 6, 12)) - 15, rng.integers(-20, 20, 12))


@scores("fit_blocks", "curves")
def test_another_range(learner, rng):
    """follows a smooth curve whose points are 0.5 apart and start below 0"""
    judge_smooth_fit(learner, rng, np.arange(44) / 2 - rng.integers(8, 15), 11)


@scores("fit_blocks", "bikes")
def test_busier_city(learner, rng):
    """does as well, in proportion, when every point of the bike curve is multiplied by the same number"""
    judge_bikes(learner, 16, rng.uniform(1.2, 1.5))


@scores("bumps_needed", "count")
def test_other_widths(learner, rng):
    """counts the cells for a single input, and for finer grids"""
    expect(learner.bumps_needed, 0.2, 1)
    expect(learner.bumps_needed, float(rng.choice([0.05, 0.04, 0.02, 0.01])), 4)
