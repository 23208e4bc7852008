"""Four binary classifiers behind one pair of functions: fit to bytes, and load to predict."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import xgboost as xgb
from scipy.special import expit

from pitchhouse.learning import forests, gam, logistic
from pitchhouse.learning.arrays import Array
from pitchhouse.learning.sampling import Sample

Predictor = Callable[[Array], Array]

# Ten labelled states share each goal, so there is less to learn from than the rows suggest.
# Category ids are split as numbers, which is twice as fast and no less accurate.
XGBOOST = {"max_depth": 5, "eta": 0.11, "colsample_bytree": 0.6, "reg_lambda": 25}
XGBOOST_ROUNDS = 100
BINS = 64
ROWS_FOR_BIN_EDGES = 20_000


def fit(kind: str, sample: Sample, seed: int) -> bytes:
    """No format runs code when it is loaded, as pickle would, or is tied to a library version."""
    if kind == "xgboost":
        return bytes(boost(sample, XGBOOST, XGBOOST_ROUNDS, seed).save_raw("ubj"))
    if kind == "random_forest":
        even = sample.at_one_rate()
        return forests.fit(even.matrix, even.labels, seed, draw_rate=float(even.draw_rates[0]))
    return {"gam": gam.fit, "logistic": logistic.fit}[kind](sample, seed)


def load(kind: str, stored: bytes) -> Predictor:
    if kind == "xgboost":
        return _load_trees(stored)
    if kind != "random_forest":
        return gam.Gam.load(stored) if kind == "gam" else logistic.Logistic.load(stored)
    forest, notes = forests.load(stored, classes=2)

    def predict(matrix: Array) -> Array:
        negative, positive = forest(matrix).T
        return np.asarray(
            notes["draw_rate"] * positive / (notes["draw_rate"] * positive + negative)
        )

    return predict


def _load_trees(stored: bytes) -> Predictor:
    booster = xgb.Booster(model_file=bytearray(stored))
    if not (attribute := booster.attr("shifts")):
        return lambda matrix: np.asarray(booster.inplace_predict(matrix))
    # An adapted model has a level for each provider.
    shifts = json.loads(attribute)
    return lambda matrix: np.asarray(
        expit(
            booster.inplace_predict(matrix, predict_type="margin")
            + shifts_for(matrix[:, shifts["column"]], dict(shifts["by_value"]))
        )
    )


def shifts_for(values: Array, shifts: Mapping[int, float]) -> Array:
    return np.select([values == value for value in shifts], list(shifts.values()), 0)


def boost(sample: Sample, settings: dict[str, Any], rounds: int, seed: int) -> xgb.Booster:
    stride = max(len(sample.labels) // ROWS_FOR_BIN_EDGES, 1)
    # Starting each row from its offset leaves the trees to learn the true log-odds.
    data = xgb.QuantileDMatrix(
        sample.matrix,
        sample.labels,
        base_margin=sample.starting_log_odds,
        ref=xgb.QuantileDMatrix(sample.matrix[::stride], max_bin=BINS),
        max_bin=BINS,
    )
    fixed = {"objective": "binary:logistic", "max_bin": BINS, "base_score": sample.base_rate}
    return xgb.train({**settings, **fixed, "seed": seed}, data, rounds)


def rank_features(sample: Sample, seed: int) -> dict[str, float]:
    """Each feature's share of a short XGBoost fit's total gain, largest first."""
    booster = boost(sample, {"max_depth": 4, "eta": 0.3, "reg_lambda": 25}, 25, seed)
    used = booster.get_score(importance_type="total_gain")
    gains = np.array([used.get(f"f{column}", 0) for column in range(len(sample.features))])
    shares = gains / max(gains.sum(), 1e-9)
    return {sample.features[at]: float(shares[at]) for at in np.argsort(-shares, kind="stable")}
