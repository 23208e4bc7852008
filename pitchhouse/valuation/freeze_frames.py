"""Corrects expected goals for where the keeper and defenders stood, if the provider says."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.optimize import minimize
from scipy.special import expit, logit

from pitchhouse.learning.arrays import Array, as_columns, as_matrix
from pitchhouse.valuation.expected_goals import predict

KEYS = ["match_id", "action_id"]
# Each weight, per standard deviation of its feature, is believed to be about this large.
PRIOR_SPREAD = 0.15

MODELS = pa.schema(
    [
        ("fold", pa.int32()),
        ("features", pa.list_(pa.string())),
        ("weights", pa.list_(pa.float64())),
        ("intercept", pa.float64()),
    ]
)


def train(shot_models: pa.Table, shots: pa.Table, frames: pa.Table, folds: list[int]) -> pa.Table:
    """A logistic model of what a fold's own xG misses. With few shots it changes little."""
    names = [name for name in frames.column_names if name not in KEYS] + ["log_odds"]
    models = []
    for fold in folds:
        others = shots.filter(pc.field("fold") != fold).drop_columns("fold")
        if not others.num_rows:
            continue
        # The other folds' own models have seen this fold's goals, so they must not set the offset.
        as_this_fold = others.append_column("fold", pa.repeat(fold, others.num_rows))
        framed = _framed(predict(shot_models, as_this_fold), frames)
        framed = framed.sort_by([(key, "ascending") for key in KEYS])
        marks = as_columns(framed.select(["is_goal", "log_odds"]))
        fitted = _fit(as_matrix(framed, names).astype(float), marks["log_odds"], marks["is_goal"])
        models.append({"fold": fold, "features": names} | fitted)
    return pa.Table.from_pylist(models, MODELS)


def correct(models: pa.Table, shots: pa.Table, frames: pa.Table) -> pa.Table:
    framed = _framed(shots.append_column("row", pa.array(np.arange(shots.num_rows))), frames)
    marks = as_columns(framed.select(["row", "fold", "log_odds"]))
    xg = shots["xg"].to_numpy().copy()
    for model in models.to_pylist():
        rows = marks["fold"] == model["fold"]
        terms = as_matrix(framed.filter(rows), model["features"]) * np.array(model["weights"])
        shift = terms.sum(axis=1) + model["intercept"]
        xg[marks["row"][rows]] = expit(marks["log_odds"][rows] + shift)
    return shots.drop_columns(["fold", "xg"]).append_column("xg", pa.array(xg))


def _framed(shots: pa.Table, frames: pa.Table) -> pa.Table:
    framed = shots.join(frames, KEYS, join_type="inner")
    return framed.append_column("log_odds", pa.array(logit(framed["xg"].to_numpy())))


def _fit(matrix: Array, offset: Array, goals: Array) -> dict[str, object]:
    centre, spread = matrix.mean(axis=0), np.maximum(matrix.std(axis=0), 0.1)
    design = np.column_stack([(matrix - centre) / spread, np.ones(len(matrix))])

    def loss(weights: Array) -> tuple[float, Array]:
        log_odds = offset + design @ weights
        misfit = np.logaddexp(0, log_odds).sum() - log_odds[goals].sum()
        pull = weights / PRIOR_SPREAD**2
        return misfit + weights @ pull / 2, design.T @ (expit(log_odds) - goals) + pull

    *standard, level = minimize(loss, np.zeros(design.shape[1]), jac=True, method="L-BFGS-B").x
    weights = np.array(standard) / spread
    return {"weights": weights.tolist(), "intercept": level - weights @ centre}
