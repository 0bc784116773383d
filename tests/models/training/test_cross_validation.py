"""The one cross-validation."""

from functools import partial

import numpy as np
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from urbanfabric.models.classifiers import classifier_named
from urbanfabric.models.training.cross_validation import Outcome, cross_validate
from urbanfabric.models.training.learning import Learner, Table


def test_out_of_fold_probabilities_are_those_of_scikit_learn(job):
    rng = np.random.default_rng(0)
    classes, folds = rng.integers(3, size=300), rng.choice([2, 5, 6, 9], 300)
    features = rng.normal(size=(300, 4)) + classes[:, None]
    forest = classifier_named("random forest", trees=10)
    learner, table = Learner(forest, tuned=False), Table(features, classes, np.ones(300), folds, 3)
    validated = cross_validate(partial(learner.outcomes, table), folds, job)
    expected = cross_val_predict(
        forest, features, classes, cv=PredefinedSplit(folds), method="predict_proba"
    )
    np.testing.assert_allclose(validated.probabilities, expected)
    (final,) = validated.models
    of_all = forest.fit(features, classes).predict_proba(features)
    np.testing.assert_allclose(final.probabilities(features), of_all)


def test_a_learner_gets_all_folds_at_once_and_may_keep_a_model_of_each(job):
    values, calls = np.array([[1.0], [2], [4], [8], [16]]), []

    def sums_of_the_rest(masks, _):
        calls.append(len(masks))
        sums = [values[~mask].sum() for mask in masks]
        return [Outcome(0 * values[m] + s, [s]) for m, s in zip(masks, sums, strict=True)]

    validated = cross_validate(sums_of_the_rest, np.array([7, 3, 7, 3, 0]), job, refit=False)
    assert validated.probabilities.ravel().tolist() == [26, 21, 26, 21, 15]
    assert (validated.models, calls) == ([15, 21, 26], [3])
