"""Four binary classifiers behind one pair of functions: fit to bytes, and load to predict."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
import xgboost as xgb

from pitchhouse.arrays import Array
from pitchhouse.feature_sets import is_category
from pitchhouse.sampling import Sample

Predictor = Callable[[Array], Array]

# Ten labelled states share each goal, so there is less to learn from than the rows suggest.
# Category ids are split as numbers, which is twice as fast and no less accurate.
XGBOOST = {"max_depth": 5, "eta": 0.11, "colsample_bytree": 0.6, "reg_lambda": 25}
XGBOOST_ROUNDS = 100
BINS = 64
ROWS_FOR_BIN_EDGES = 20_000

# One bag and large steps, as the library's defaults would take longer than the whole build.
GAM = {
    "interactions": 3,
    "outer_bags": 1,
    "validation_size": 0,
    "greedy_ratio": 0,
    "max_rounds": 200,
    "learning_rate": 0.2,
    "smoothing_rounds": 100,
    "interaction_smoothing_rounds": 100,
    "max_bins": BINS,
    "max_interaction_bins": 16,
    "min_samples_leaf": 20,
    # Unchecked steps overshoot on rare, near-certain states such as own goals, and diverge.
    "max_delta_step": 3,
    "reg_lambda": 0.2,
    "n_jobs": 1,
}
# What skops may rebuild beyond the types that it trusts by itself.
TRUSTED_TYPES = [
    "interpret.glassbox._ebm._ebm.ExplainableBoostingClassifier",
    "numpy.dtype",
    "sklearn.tree._tree.Tree",
]


def fit(kind: str, sample: Sample, seed: int) -> bytes:
    """Neither XGBoost's format nor skops' runs code when it is loaded, as pickle would."""
    if kind == "xgboost":
        return bytes(boost(sample, XGBOOST, XGBOOST_ROUNDS, seed).save_raw("ubj"))
    import skops.io

    fitter = {"gam": _fit_gam, "logistic": _fit_logistic, "random_forest": _fit_forest}[kind]
    estimator, draw_rate = fitter(sample, seed)
    return bytes(skops.io.dumps({"estimator": estimator, "draw_rate": draw_rate}))


def load(kind: str, stored: bytes) -> Predictor:
    if kind == "xgboost":
        booster = xgb.Booster(model_file=bytearray(stored))
        return lambda matrix: np.asarray(booster.inplace_predict(matrix))
    estimator, draw_rate = unpack(stored)

    def predict(matrix: Array) -> Array:
        sampled = estimator.predict_proba(matrix)[:, 1]
        return np.asarray(draw_rate * sampled / (draw_rate * sampled + 1 - sampled))

    return predict


def unpack(stored: bytes) -> tuple[Any, float]:
    """The estimator, and the share of negatives that its probabilities assume."""
    import skops.io

    parts = skops.io.loads(stored, trusted=TRUSTED_TYPES)
    return parts["estimator"], parts["draw_rate"]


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


# The imports below are slow, and the default classifier needs none of them.
def _fit_gam(sample: Sample, seed: int) -> tuple[Any, float]:
    from interpret.glassbox import ExplainableBoostingClassifier

    gam = ExplainableBoostingClassifier(
        feature_names=list(sample.features),
        feature_types=["nominal" if is_category(f) else "continuous" for f in sample.features],
        random_state=seed,
        **GAM,
    )
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Missing values detected")
        return gam.fit(sample.matrix, sample.labels, init_score=sample.offsets), 1.0


def _fit_logistic(sample: Sample, seed: int) -> tuple[Any, float]:
    from sklearn.compose import make_column_transformer
    from sklearn.impute import SimpleImputer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    categories = [at for at, name in enumerate(sample.features) if is_category(name)]
    numbers = make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler())
    encode = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), categories), remainder=numbers, sparse_threshold=0
    )
    return _fit_evenly(make_pipeline(encode, LogisticRegression(max_iter=1000)), sample)


def _fit_forest(sample: Sample, seed: int) -> tuple[Any, float]:
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(100, min_samples_split=50, random_state=seed, n_jobs=-1)
    _, draw_rate = _fit_evenly(forest, sample)
    # Threads would add the trees' votes in varying order.
    return forest.set_params(n_jobs=1), draw_rate


def _fit_evenly(estimator: Any, sample: Sample) -> tuple[Any, float]:
    even = sample.at_one_rate()
    return estimator.fit(even.matrix, even.labels), float(even.draw_rates[0])
