"""Binary classifiers that are stored as bytes and predict probabilities."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import xgboost as xgb
from scipy.special import logit

from pitchhouse.arrays import Array

Predictor = Callable[[Array], Array]

# Ten labelled states share each goal, so there is less to learn from than the rows suggest.
# Category ids are split as numbers, which is twice as fast and no less accurate.
XGBOOST_ROUNDS = 100
XGBOOST_BINS = 64
ROWS_FOR_BIN_EDGES = 20_000
XGBOOST = {
    "objective": "binary:logistic",
    "max_depth": 5,
    "eta": 0.11,
    "colsample_bytree": 0.6,
    "reg_lambda": 25,
    "max_bin": XGBOOST_BINS,
}


@dataclass(frozen=True)
class Sample:
    """All positive rows, and negative ones that were each kept with chance `draw_rates`."""

    features: Sequence[str]
    matrix: Array
    labels: Array
    draw_rates: Array

    @property
    def weights(self) -> Array:
        return np.where(self.labels, 1, 1 / self.draw_rates)

    @property
    def base_rate(self) -> float:
        """Never 0 or 1, even where a small sample has one class only."""
        return float((self.labels.sum() + 0.5) / (self.weights.sum() + 1))


def fit(sample: Sample, seed: int) -> bytes:
    stride = max(len(sample.labels) // ROWS_FOR_BIN_EDGES, 1)
    # Dropping negatives raises the log-odds by a known amount. Starting each row from
    # there leaves the trees to learn the true ones.
    data = xgb.QuantileDMatrix(
        sample.matrix,
        sample.labels,
        base_margin=logit(sample.base_rate) - np.log(sample.draw_rates),
        ref=xgb.QuantileDMatrix(sample.matrix[::stride], max_bin=XGBOOST_BINS),
        max_bin=XGBOOST_BINS,
    )
    settings = {**XGBOOST, "base_score": sample.base_rate, "seed": seed}
    return bytes(xgb.train(settings, data, XGBOOST_ROUNDS).save_raw("ubj"))


def load(stored: bytes) -> Predictor:
    booster = xgb.Booster(model_file=bytearray(stored))
    return lambda matrix: np.asarray(booster.inplace_predict(matrix))
