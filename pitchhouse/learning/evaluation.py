"""Rows of `model_metrics`: each model's held-out predictions, scored on each test set."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pitchhouse.learning.arrays import Array, as_columns
from pitchhouse.learning.metrics import binary_scores, outcome_scores
from pitchhouse.season.scorelines import RESULT_COLUMNS, outcome_of

Row = dict[str, object]
Subsets = dict[str, Array]

MEASURES = "brier log_loss auroc nbs nll ece rps accuracy observed_rate predicted_rate"
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("model", "target", "feature_set", "test_set", "subset")),
        ("rows", pa.int64()),
        *((name, pa.float64()) for name in MEASURES.split()),
    ]
)


def binary_metrics(counted: pa.Table) -> Iterator[Row]:
    """From `int_quality__prediction_counts`."""
    keys = ["model", "target", "feature_set"]
    for key in counted.group_by(keys, use_threads=False).aggregate([]).to_pylist():
        predictions = counted
        for name, value in key.items():
            predictions = predictions.filter(pc.field(name) == value)
        labels, probabilities, counts, is_set_apart = as_columns(
            predictions.select(["happened", "probability", "predictions", "is_set_apart"])
        ).values()
        rest = "without_penalties" if key["target"] == "goal" else "without_goal_actions"
        for place, rows in _test_sets(predictions, {rest: ~is_set_apart}):
            yield key | place | binary_scores(labels[rows], probabilities[rows], counts[rows])


def win_probability_metrics(states: pa.Table, model: str) -> Iterator[Row]:
    period, minute, margins = as_columns(
        states.select(["period_id", "period_minute", "margin"])
    ).values()
    is_regular = (period <= 2) & (minute < 45)
    for row in _result_metrics(states, margins, {"minutes_0_to_44": is_regular}):
        yield {"model": model, "feature_set": "match_state", **row}


def forecast_metrics(forecasts: pa.Table) -> Iterator[Row]:
    forecasts = forecasts.filter(pc.is_valid(forecasts["home_goals"]))
    for source in pc.unique(forecasts["source"]):
        matches = forecasts.filter(pc.equal(forecasts["source"], source))
        columns = as_columns(matches)
        margins = columns["home_goals"] - columns["away_goals"]
        for row in _result_metrics(matches, margins, {"from_round_11": columns["round"] >= 11}):
            yield {"model": source.as_py(), "feature_set": "pre_match", **row}


def _result_metrics(predictions: pa.Table, margins: Array, subsets: Subsets) -> Iterator[Row]:
    probabilities = np.column_stack([predictions[name].to_numpy() for name in RESULT_COLUMNS])
    for place, rows in _test_sets(predictions, subsets):
        scores = outcome_scores(outcome_of(margins[rows]), probabilities[rows])
        yield {"target": "result", **place, **scores}


def _test_sets(predictions: pa.Table, subsets: Subsets) -> Iterator[tuple[Row, Array]]:
    """Row numbers for all matches, all leagues, a named test set, each provider and competition."""
    test_sets = {
        "all": np.arange(predictions.num_rows),
        "leagues": np.flatnonzero(predictions["is_league"].to_numpy()),
        "named_test": np.flatnonzero(predictions["is_named_test"].to_numpy()),
    }
    for column in ("provider", "competition_id"):
        coded = predictions[column].combine_chunks().dictionary_encode()
        for code, name in enumerate(coded.dictionary.to_pylist()):
            test_sets[name] = np.flatnonzero(coded.indices.to_numpy() == code)
    for test_set, every_row in test_sets.items():
        narrowed = {name: every_row[is_in[every_row]] for name, is_in in subsets.items()}
        for subset, rows in {"all": every_row, **narrowed}.items():
            if len(rows):
                yield {"test_set": test_set, "subset": subset}, rows
