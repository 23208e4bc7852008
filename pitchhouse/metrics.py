"""Scores for probabilistic predictions."""

import numpy as np

from pitchhouse.arrays import Array

Scores = dict[str, float | None]
CALIBRATION_BINS = 10


def binary_scores(labels: Array, probabilities: Array) -> Scores:
    """NBS, NLL and AUROC are None when only one class occurs."""
    probabilities = probabilities.astype(np.float64)
    rate = float(labels.mean())
    brier = float(np.mean((probabilities - labels) ** 2))
    log_loss = _log_loss(np.where(labels, probabilities, 1 - probabilities))
    scores: Scores = {
        "rows": len(labels),
        "observed_rate": rate,
        "predicted_rate": float(probabilities.mean()),
        "brier": brier,
        "log_loss": log_loss,
        "ece": calibration_error(labels, probabilities),
    }
    if 0 < rate < 1:
        scores["auroc"] = auroc(labels, probabilities)
        scores["nbs"] = brier / (rate * (1 - rate))
        scores["nll"] = log_loss / -(rate * np.log(rate) + (1 - rate) * np.log(1 - rate))
    return scores


def outcome_scores(outcomes: Array, probabilities: Array) -> Scores:
    """`outcomes` indexes the ordered columns of `probabilities`: home win, draw, away win."""
    happened = outcomes[:, None] == np.arange(3)
    errors = probabilities - happened
    return {
        "rows": len(outcomes),
        "brier": float(np.mean(np.sum(errors**2, axis=1))),
        "log_loss": _log_loss(probabilities[happened]),
        "ece": calibration_error(happened.ravel(), probabilities.ravel()),
        "rps": float(np.mean(np.cumsum(errors, axis=1)[:, :2] ** 2)),
        "accuracy": float(np.mean(probabilities.argmax(axis=1) == outcomes)),
    }


def auroc(labels: Array, probabilities: Array) -> float:
    """Equals scikit-learn's, which takes ten times as long to rank millions of rows."""
    negatives, positives = np.sort(probabilities[~labels]), np.sort(probabilities[labels])
    below = np.searchsorted(negatives, positives, "left")
    not_above = np.searchsorted(negatives, positives, "right")
    return float(np.mean(below + not_above) / (2 * len(negatives)))


def calibration_error(labels: Array, probabilities: Array) -> float:
    """The gap between predicted and observed rates in equal-width bins, weighted by rows."""
    bins = np.minimum((probabilities * CALIBRATION_BINS).astype(np.intp), CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, probabilities - labels)).sum() / len(labels))


def _log_loss(probability_of_outcome: Array) -> float:
    return float(-np.mean(np.log(np.maximum(probability_of_outcome, 1e-15))))
