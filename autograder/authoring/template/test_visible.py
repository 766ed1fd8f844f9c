from autograder.checks import expect, scores


@scores("smooth", "values")
def test_windows(learner, rng):
    """averages each window of three"""
    expect(learner.smooth, rng.normal(size=7).round(2), 3)


@scores("smooth", "edges")
def test_one_window(learner, rng):
    """gives one number when the window is the whole input"""
    expect(learner.smooth, rng.normal(size=4).round(2), 4)
