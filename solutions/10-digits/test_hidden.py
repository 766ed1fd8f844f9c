import numpy as np

from autograder.checks import expect, scores
from test_visible import answers, epoch, folds, predicts, reaches


@scores("predict", "values")
def test_predict_four_layers(learner, rng):
    """gives the answers of a network with three hidden layers"""
    predicts(learner, rng, 20, 4, 9, 9, 9, 5)


@scores("train_epoch", "penalty")
def test_everything_together(learner, rng):
    """trains a deeper network with momentum and a penalty together"""
    epoch(learner, rng, [7, 7, 7, 3], (3, 5, 4, 2), 0.1, 0.8, 0.05)


@scores("fold_scaling", "biases")
def test_fold_one_layer(learner, rng):
    """gives the biases of a network that is one square layer"""
    folds(learner, rng, (4, 4), "b")


@scores("train_digits", "learns")
def test_learns_secret(learner):
    """gets 88% of unseen digits right on a secret split"""
    reaches(learner, 0.88)


@scores("train_digits", "good")
def test_good_secret(learner):
    """gets 93% of unseen digits right on a secret split"""
    reaches(learner, 0.93)


@scores("train_digits", "excellent")
def test_excellent_secret(learner):
    """gets 95% of unseen digits right on a secret split"""
    reaches(learner, 0.95)


@scores("worst_mistakes", "only-mistakes")
def test_few_mistakes(learner, rng):
    """gives just the mistakes when there are fewer than were asked for"""
    expect(learner.worst_mistakes, *answers(rng, 15, 4), 9)


@scores("worst_mistakes", "only-mistakes")
def test_no_mistakes(learner, rng):
    """gives no rows when every answer is right"""
    expect(learner.worst_mistakes, *answers(rng, 6, 0), 2)


@scores("confusion_matrix", "counts")
def test_large_count(learner, rng):
    """counts several hundred examples of one kind"""
    y, y_pred = np.repeat([[0, 1], [0, 0]], [rng.integers(260, 300), 3], axis=1)
    expect(learner.confusion_matrix, y, y_pred, 2)
