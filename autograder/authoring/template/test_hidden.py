from autograder.checks import expect, scores


@scores("smooth", "edges")
def test_narrowest(learner, rng):
    """leaves the series as it is when the window is one entry wide"""
    expect(learner.smooth, rng.normal(size=5), 1)
