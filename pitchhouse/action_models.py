"""Trains the scoring and conceding models fold by fold, and applies them."""

from collections.abc import Iterable, Sequence

import numpy as np
import pyarrow as pa

from pitchhouse import classifiers
from pitchhouse.arrays import Array, as_columns, as_matrix
from pitchhouse.errors import InputError
from pitchhouse.feature_sets import feature_sets

TARGETS = ("scores", "concedes")
MIN_TRAINING_GOALS = 20

MODELS = pa.schema(
    [
        ("fold", pa.int32()),
        ("feature_set", pa.string()),
        ("target", pa.string()),
        ("features", pa.list_(pa.string())),
        ("training_rows", pa.int32()),
        ("model", pa.binary()),
    ]
)
PROBABILITY_COLUMNS = {
    ("execution", "scores"): "p_scores",
    ("execution", "concedes"): "p_concedes",
    ("decision", "scores"): "decision_p_scores",
    ("decision", "concedes"): "decision_p_concedes",
}
PROBABILITIES = pa.schema(
    [
        ("match_id", pa.string()),
        ("action_id", pa.int32()),
        *((name, pa.float32()) for name in PROBABILITY_COLUMNS.values()),
    ]
)


def train(sample: pa.Table, columns: Sequence[str], folds: Sequence[int], seed: int) -> pa.Table:
    """One model per fold, feature set and target, each fitted on the other folds' rows.

    `sample` holds every positive row, and the negative ones that `is_drawn` at `draw_rate`.
    """
    marks = as_columns(sample.select(["fold", "is_drawn", "draw_rate", "is_goal_action", *TARGETS]))
    for fold in folds:
        _check_enough_goals(marks["is_goal_action"] & (marks["fold"] != fold))

    models = []
    for feature_set, features in feature_sets(columns).items():
        matrix = as_matrix(sample, features)
        # A goal's result gives its label away, so the execution models need not learn it.
        usable = ~marks["is_goal_action"] | (feature_set == "decision")
        for fold in folds:
            for target in TARGETS:
                rows = usable & (marks["fold"] != fold) & (marks[target] | marks["is_drawn"])
                drawn = classifiers.Sample(
                    features, matrix[rows], marks[target][rows], marks["draw_rate"][rows]
                )
                models.append(
                    {
                        "fold": fold,
                        "feature_set": feature_set,
                        "target": target,
                        "features": features,
                        "training_rows": int(rows.sum()),
                        "model": classifiers.fit(drawn, seed),
                    }
                )
    return pa.Table.from_pylist(models, MODELS)


def predict(models: pa.Table, batches: Iterable[pa.RecordBatch]) -> pa.Table:
    """Probabilities for batches of features, each row from the models of its `fold`."""
    loaded = [(model, classifiers.load(model["model"])) for model in models.to_pylist()]
    predicted = []
    for batch in batches:
        folds = batch["fold"].to_numpy()
        for fold in np.unique(folds):
            rows = batch.filter(folds == fold)
            matrices: dict[str, Array] = {}
            columns = {"match_id": rows["match_id"], "action_id": rows["action_id"]}
            for model, predictor in loaded:
                if model["fold"] == fold:
                    feature_set = model["feature_set"]
                    if feature_set not in matrices:
                        matrices[feature_set] = as_matrix(rows, model["features"])
                    column = PROBABILITY_COLUMNS[feature_set, model["target"]]
                    columns[column] = predictor(matrices[feature_set])
            predicted.append(pa.record_batch(columns, PROBABILITIES))
    return pa.Table.from_batches(predicted, PROBABILITIES)


def _check_enough_goals(is_training_goal: Array) -> None:
    if (goals := int(is_training_goal.sum())) < MIN_TRAINING_GOALS:
        raise InputError(
            f"Too little data to train on. Each match is valued by models trained on other "
            f"matches, which must hold at least {MIN_TRAINING_GOALS} goals; here they hold "
            f"{goals}. About 30 matches in all are enough. Add matches, or widen any train_ "
            f"and test_ vars."
        )
