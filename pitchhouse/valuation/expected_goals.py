"""The chance that a shot scores, from what is known as it is struck."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import xgboost as xgb

from pitchhouse.learning import classifiers
from pitchhouse.learning.adaptation import Level, adapt_trees
from pitchhouse.learning.arrays import as_columns, as_matrix
from pitchhouse.learning.sampling import Sample
from pitchhouse.starter import Starter

ROUNDS = 150
SETTINGS = {
    "objective": "binary:logistic",
    "max_depth": 3,
    "eta": 0.06,
    "colsample_bytree": 0.6,
    "subsample": 0.7,
    "reg_lambda": 25,
}
# Penalties are all alike. About three in four score, which steadies a small sample's rate.
PRIOR_PENALTIES, PRIOR_PENALTY_GOALS = 40, 30

MODELS = pa.schema(
    [
        ("fold", pa.int32()),
        ("features", pa.list_(pa.string())),
        ("penalty_xg", pa.float64()),
        ("model", pa.binary()),
    ]
)


def train(shots: pa.Table, features: list[str], folds: list[int], seed: int) -> pa.Table:
    matrix = as_matrix(shots, features)
    marks = as_columns(shots.select(["fold", "is_penalty", "is_goal"]))
    models = []
    for fold in folds:
        is_training = marks["fold"] != fold
        rows = is_training & ~marks["is_penalty"]
        penalties = marks["is_goal"][is_training & marks["is_penalty"]]
        data = xgb.DMatrix(matrix[rows], marks["is_goal"][rows])
        booster = xgb.train({**SETTINGS, "seed": seed}, data, ROUNDS)
        models.append(
            {
                "fold": fold,
                "features": features,
                "penalty_xg": (penalties.sum() + PRIOR_PENALTY_GOALS)
                / (len(penalties) + PRIOR_PENALTIES),
                "model": bytes(booster.save_raw("ubj")),
            }
        )
    return pa.Table.from_pylist(models, MODELS)


def adapt(
    starter: Starter,
    shots: pa.Table,
    densities: Mapping[int, float | None],
    folds: list[int],
    seed: int,
) -> pa.Table:
    """The starter's models, fitted further on the other folds' shots. Penalties keep their rate."""
    levels = {provider: Level.of("goal", density) for provider, density in densities.items()}
    models = []
    for fold in folds:
        [model] = starter.rows("shot_models", fold)
        others = shots.filter((pc.field("fold") != fold) & ~pc.field("is_penalty"))
        goals, count = as_columns(others.select(["is_goal"]))["is_goal"], others.num_rows
        matrix = as_matrix(others, model["features"])
        sample = Sample(model["features"], matrix, goals, np.zeros(count), np.ones(count))
        matches = len(others["match_id"].unique())
        models.append(model | {"model": adapt_trees(model["model"], sample, levels, matches, seed)})
    return pa.Table.from_pylist(models, MODELS)


def predict(models: pa.Table, shots: pa.Table) -> pa.Table:
    marks = as_columns(shots.select(["fold", "is_penalty"]))
    xg = np.full(shots.num_rows, np.nan)
    for model in models.to_pylist():
        rows = marks["fold"] == model["fold"]
        if not rows.any():
            continue
        open_play = classifiers.load("xgboost", model["model"])(
            as_matrix(shots.filter(rows), model["features"])
        )
        xg[rows] = np.where(marks["is_penalty"][rows], model["penalty_xg"], open_play)
    known = shots.select(["match_id", "action_id", "fold", "is_penalty", "is_goal"])
    return known.append_column("xg", pa.array(xg))
