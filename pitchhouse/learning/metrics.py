"""Scores for probabilistic predictions."""

import numpy as np

from pitchhouse.learning.arrays import Array

Scores = dict[str, float | None]
CALIBRATION_BINS = 10


def binary_scores(labels: Array, probabilities: Array, counts: Array | None = None) -> Scores:
    """Each row stands for `counts` like it. NBS, NLL and AUROC need both classes to occur."""
    counts = np.ones(len(labels), int) if counts is None else counts
    probabilities = probabilities.astype(np.float64)
    rate, predicted_rate, brier, log_loss = (
        float(np.average(values, weights=counts))
        for values in (
            labels,
            probabilities,
            (probabilities - labels) ** 2,
            _surprise(np.where(labels, probabilities, 1 - probabilities)),
        )
    )
    scores: Scores = {
        "rows": int(counts.sum()),
        "observed_rate": rate,
        "predicted_rate": predicted_rate,
        "brier": brier,
        "log_loss": log_loss,
        "ece": calibration_error(labels, probabilities, counts),
    }
    if 0 < rate < 1:
        scores["auroc"] = auroc(labels, probabilities, counts)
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
        "log_loss": float(_surprise(probabilities[happened]).mean()),
        "ece": calibration_error(happened.ravel(), probabilities.ravel()),
        "rps": float(np.mean(np.cumsum(errors, axis=1)[:, :2] ** 2)),
        "accuracy": float(np.mean(probabilities.argmax(axis=1) == outcomes)),
    }


def auroc(labels: Array, probabilities: Array, counts: Array) -> float:
    """Equals scikit-learn's, which takes several times as long."""
    _, rank = np.unique(probabilities, return_inverse=True)
    positives, negatives = np.bincount(rank, counts * labels), np.bincount(rank, counts * ~labels)
    beaten = np.cumsum(negatives) - negatives / 2
    return float((positives * beaten).sum() / (positives.sum() * negatives.sum()))


def calibration_error(labels: Array, probabilities: Array, counts: Array | int = 1) -> float:
    """The gap between predicted and observed rates in equal-width bins, weighted by rows."""
    counts = np.broadcast_to(counts, labels.shape)
    bins = np.minimum((probabilities * CALIBRATION_BINS).astype(np.intp), CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, (probabilities - labels) * counts)).sum() / counts.sum())


def _surprise(probability_of_outcome: Array) -> Array:
    return np.asarray(-np.log(np.maximum(probability_of_outcome, 1e-15)))
