"""Rows of `model_metrics`: each model's held-out predictions, scored on each test set."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pitchhouse.action_models import PROBABILITY_COLUMNS
from pitchhouse.arrays import Array, as_columns
from pitchhouse.metrics import binary_scores, outcome_scores
from pitchhouse.scorelines import RESULT_COLUMNS

Row = dict[str, object]
Subsets = dict[str, Array | bool]

MEASURES = "brier log_loss auroc nbs nll ece rps accuracy observed_rate predicted_rate"
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("model", "target", "feature_set", "test_set", "subset")),
        ("rows", pa.int64()),
        *((name, pa.float64()) for name in MEASURES.split()),
    ]
)


def action_metrics(values: pa.Table, folds: pa.Table, model: str) -> Iterator[Row]:
    columns = as_columns(values.drop_columns("match_id"))
    subsets: Subsets = {"all": True, "without_goal_actions": ~columns["is_goal_action"]}
    for test_set, subset, rows in _test_sets(values, folds, subsets):
        for (feature_set, target), column in PROBABILITY_COLUMNS.items():
            if column not in columns:
                continue
            yield {
                "model": model,
                "target": target,
                "feature_set": feature_set,
                "test_set": test_set,
                "subset": subset,
                **binary_scores(columns[target][rows], columns[column][rows]),
            }


def shot_metrics(shots: pa.Table, folds: pa.Table) -> Iterator[Row]:
    columns = as_columns(shots)
    subsets: Subsets = {"all": True, "without_penalties": ~columns["is_penalty"]}
    for test_set, subset, rows in _test_sets(shots, folds, subsets):
        yield {
            "model": "xgboost",
            "target": "goal",
            "feature_set": "shot",
            "test_set": test_set,
            "subset": subset,
            **binary_scores(columns["is_goal"][rows], columns["xg"][rows]),
        }


def win_probability_metrics(states: pa.Table, folds: pa.Table, model: str) -> Iterator[Row]:
    columns = as_columns(states)
    is_regular = (columns["period_id"] <= 2) & (columns["period_minute"] < 45)
    margins = columns["final_home_goals"] - columns["final_away_goals"]
    for row in _result_metrics(states, margins, folds, {"minutes_0_to_44": is_regular}):
        yield {"model": model, "feature_set": "match_state", **row}


def forecast_metrics(forecasts: pa.Table, folds: pa.Table) -> Iterator[Row]:
    for source in pc.unique(forecasts["source"]):
        matches = forecasts.filter(pc.equal(forecasts["source"], source))
        columns = as_columns(matches)
        margins = columns["home_goals"] - columns["away_goals"]
        subsets: Subsets = {"from_round_11": columns["round"] >= 11}
        for row in _result_metrics(matches, margins, folds, subsets):
            yield {"model": source.as_py(), "feature_set": "pre_match", **row}


def _result_metrics(
    predictions: pa.Table, margins: Array, folds: pa.Table, subsets: Subsets
) -> Iterator[Row]:
    probabilities = np.column_stack([predictions[name].to_numpy() for name in RESULT_COLUMNS])
    for test_set, subset, rows in _test_sets(predictions, folds, {"all": True, **subsets}):
        yield {
            "target": "result",
            "test_set": test_set,
            "subset": subset,
            **outcome_scores(1 - np.sign(margins[rows]), probabilities[rows]),
        }


def _test_sets(
    predictions: pa.Table, folds: pa.Table, subsets: Subsets
) -> Iterator[tuple[str, str, Array]]:
    """Row numbers for all matches, all leagues, a named test set, each provider and competition."""
    match_of_row = pc.index_in(predictions["match_id"], folds["match_id"]).to_numpy()
    matches = as_columns(folds)
    test_sets = {
        "all": np.full(folds.num_rows, True),
        "leagues": matches["is_league"],
        "named_test": matches["is_named_test"],
        **{
            key: matches[column] == key
            for column in ("provider", "competition_id")
            for key in np.unique(matches[column])
        },
    }
    for test_set, has_match in test_sets.items():
        for subset, is_in_subset in subsets.items():
            rows = np.flatnonzero(has_match[match_of_row] & is_in_subset)
            if len(rows):
                yield test_set, subset, rows
