import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics

from pitchhouse.learning.metrics import binary_scores, calibration_error, outcome_scores

predictions = st.lists(st.tuples(st.booleans(), st.integers(1, 9)), min_size=2)


@given(predictions)
def test_binary_scores_equal_scikit_learns(rows):
    labels, tenths = map(np.array, zip(*rows, strict=True))
    assume(0 < labels.mean() < 1)
    scores = binary_scores(labels, tenths / 10)
    assert scores["auroc"] == pytest.approx(metrics.roc_auc_score(labels, tenths))
    assert scores["nbs"] == pytest.approx(1 - metrics.d2_brier_score(labels, tenths / 10))
    assert scores["nll"] == pytest.approx(1 - metrics.d2_log_loss_score(labels, tenths / 10))


def test_one_class_has_no_normalised_scores():
    assert "nbs" not in binary_scores(np.array([False]), np.array([0.1]))


def test_calibration_errors_in_different_bins_do_not_cancel():
    labels = np.array([True, False, True, False])
    assert calibration_error(labels, np.array([0.2, 0.2, 0.8, 0.8])) == pytest.approx(0.3)


def test_ranked_probability_score():
    scores = outcome_scores(np.array([0]), np.array([[0.5, 0.3, 0.2]]))
    assert scores["rps"] == pytest.approx((0.5**2 + 0.2**2) / 2)


@given(predictions)
def test_counted_rows_score_as_the_rows_themselves(rows):
    distinct, counts = np.unique(rows, axis=0, return_counts=True)
    labels, tenths = map(np.array, zip(*rows, strict=True))
    counted = binary_scores(distinct[:, 0] == 1, distinct[:, 1] / 10, counts)
    assert counted == pytest.approx(binary_scores(labels, tenths / 10))


def test_published_metrics_agree_with_the_unrounded_predictions(demo):
    labels, predicted = map(
        np.array, zip(*demo.query("select scores, p_scores from action_values"), strict=True)
    )
    [published] = demo.query(
        """select nbs, auroc from model_metrics where model = 'xgboost' and target = 'scores'
        and feature_set = 'execution' and test_set = 'all' and subset = 'all'"""
    )
    exact = binary_scores(labels, predicted)
    assert published == pytest.approx((exact["nbs"], exact["auroc"]), abs=5e-5)
