"""What is stored must predict as the library that fitted it does."""

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier

from pitchhouse.learning import classifiers, forests, gam
from pitchhouse.learning.sampling import Sample

FEATURES = ("type_id_a0", "start_x_a0", "gap_a1", "type_id_a1")


def states(seed, categories):
    random = np.random.default_rng(seed)
    matrix = random.normal(size=(3000, 4)).round(1).astype(np.float32)
    matrix[:, [0, 3]] = random.integers(1, categories, (3000, 2))
    labels = random.normal(size=3000) + matrix[:, 1] * matrix[:, 2] + matrix[:, 0] % 2 > 1
    matrix[::7, 2:] = np.nan
    return Sample(FEATURES, matrix, labels, np.zeros(3000), np.ones(3000), frozenset(FEATURES[::3]))


@pytest.fixture
def unseen():
    """With missing values, and categories that training lacks."""
    return states(seed=1, categories=15).matrix


def test_the_gams_json_gives_interprets_predictions(unseen):
    sample = states(seed=0, categories=12)
    expected = gam.fit_estimator(sample, seed=0).predict_proba(unseen)[:, 1]
    stored = classifiers.fit("gam", sample, seed=0)
    np.testing.assert_allclose(classifiers.load("gam", stored)(unseen), expected, atol=1e-12)


def test_the_stored_forest_gives_scikit_learns_predictions(unseen):
    sample = states(seed=0, categories=12)
    forest = RandomForestClassifier(100, min_samples_split=50, random_state=0)
    forest.fit(np.nan_to_num(sample.matrix, nan=forests.MISSING), sample.labels)
    expected = forest.predict_proba(np.nan_to_num(unseen, nan=forests.MISSING))[:, 1]
    stored = classifiers.fit("random_forest", sample, seed=0)
    np.testing.assert_allclose(classifiers.load("random_forest", stored)(unseen), expected)
