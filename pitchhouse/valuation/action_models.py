"""Trains the scoring and conceding models fold by fold, and applies them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pitchhouse.build.progress import with_progress
from pitchhouse.errors import InputError
from pitchhouse.learning import classifiers
from pitchhouse.learning.adaptation import PROVIDER, Level, adapt_gam, adapt_trees
from pitchhouse.learning.arrays import ACTION_KEYS, Array, as_columns, as_matrix
from pitchhouse.learning.feature_sets import Features
from pitchhouse.learning.folds import by_fold
from pitchhouse.learning.sampling import Sample
from pitchhouse.starter import Starter

TARGETS = ("scores", "concedes")
MIN_TRAINING_GOALS = 20
GAM_FEATURES = 10

MODELS = pa.schema(
    [
        ("fold", pa.int32()),
        *((name, pa.string()) for name in ("feature_set", "target", "classifier")),
        ("features", pa.list_(pa.string())),
        ("ranking", pa.map_(pa.string(), pa.float64())),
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


def train(
    rows: pa.Table,
    features: Features,
    folds: Sequence[int],
    classifier: str,
    seed: int,
    with_decisions: bool = True,
) -> pa.Table:
    """One model per fold, feature set and target, each fitted on the other folds' rows."""
    marks = as_columns(rows.select(["fold", "draw", "draw_rate", "is_goal_action", *TARGETS]))
    for fold in folds:
        _check_enough_goals(marks["is_goal_action"] & (marks["fold"] != fold))

    matrix_of = lru_cache(maxsize=1)(partial(as_matrix, rows))
    feature_sets = {"execution": features.execution}
    if with_decisions:
        feature_sets["decision"] = features.decision
    wanted = list(product(feature_sets, folds, TARGETS))
    models = []
    for feature_set, fold, target in with_progress(wanted, "Fitting models", len(wanted)):
        names = tuple(feature_sets[feature_set])
        # A goal's result gives its label away, so it need not be learnt. The GAM must
        # account for every action through its terms, and so learns goals too.
        usable = ~marks["is_goal_action"] | (feature_set == "decision") | (classifier == "gam")
        usable &= marks["fold"] != fold
        labels, rates = marks[target] & usable, marks["draw_rate"] * usable
        sample = Sample(names, matrix_of(names), labels, marks["draw"], rates, features.categories)
        keys = {"fold": fold, "feature_set": feature_set, "target": target}
        models.append(keys | _fit(classifier, sample.drawn(), seed))
    return pa.Table.from_pylist(models, MODELS)


def adapt(
    starter: Starter,
    name: str,
    rows: pa.Table,
    densities: Mapping[int, float | None],
    folds: Sequence[int],
    seed: int,
) -> pa.Table:
    """The starter's table `name`, with each model fitted further on the other folds' rows."""
    models = []
    for fold in folds:
        others = rows.filter(pc.field("fold") != fold)
        matches = len(others["match_id"].unique())
        for model in starter.rows(name, fold):
            levels = {id_: Level.of(model["target"], each) for id_, each in densities.items()}
            usable = others
            if model["feature_set"] == "execution":
                usable = others.filter(~pc.field("is_goal_action"))
            labels, draws, rates = as_columns(
                usable.select([model["target"], "draw", "draw_rate"])
            ).values()
            matrix = as_matrix(usable, model["features"])
            sample = Sample(model["features"], matrix, labels, draws, rates).drawn()
            if model["classifier"] == "gam":
                commonest = pc.mode(rows[PROVIDER])[0]["mode"].as_py()
                model["model"] = adapt_gam(model["model"], sample, levels[commonest])
            else:
                model["model"] = adapt_trees(model["model"], sample, levels, matches, seed)
            models.append(model | {"training_rows": model["training_rows"] + len(sample.labels)})
    return pa.Table.from_pylist(models, MODELS)


def _fit(classifier: str, sample: Sample, seed: int) -> dict[str, Any]:
    ranking = None
    if classifier == "gam":
        if "outcome_id_a0" in sample.features:
            # The outcome holds both, and would share its importance with them.
            parts = ("type_id_a0", "result_id_a0")
            sample = sample.select([name for name in sample.features if name not in parts])
        ranking = classifiers.rank_features(sample, seed)
        # Its gain is small, but without it the smaller provider's values would be biased.
        if np.ptp(sample.select([PROVIDER]).matrix) > 0:
            ranking = {PROVIDER: ranking[PROVIDER]} | ranking
        sample = sample.select(list(ranking)[:GAM_FEATURES])
    return {
        "classifier": classifier,
        "features": sample.features,
        "ranking": ranking,
        "training_rows": len(sample.labels),
        "model": classifiers.fit(classifier, sample, seed),
    }


def predict(
    models: pa.Table, batches: Iterable[pa.RecordBatch], keep_inputs: bool = False
) -> pa.Table:
    """Probabilities for batches of features, each row from the models of its `fold`.

    `keep_inputs` adds each model's features, in order, as `<target>_1`, `<target>_2`, ...
    """
    stored = models.to_pylist()
    predictors = [classifiers.load(model["classifier"], model["model"]) for model in stored]
    names = sorted({_column_of(model) for model in stored})
    if keep_inputs:
        names += [f"{target}_{slot}" for target in TARGETS for slot in range(1, GAM_FEATURES + 1)]
    schema = pa.schema([*ACTION_KEYS, *((name, pa.float32()) for name in names)])
    predicted = [schema.empty_table()]
    for fold, rows in by_fold(batches):
        matrix_of = cache(partial(as_matrix, rows))
        columns = {"match_id": rows["match_id"], "action_id": rows["action_id"]}
        for model, predictor in zip(stored, predictors, strict=True):
            if model["fold"] == fold:
                matrix = matrix_of(tuple(model["features"]))
                columns[_column_of(model)] = predictor(matrix).astype(np.float32)
                for slot, values in enumerate(matrix.T if keep_inputs else [], 1):
                    columns[f"{model['target']}_{slot}"] = pa.array(values, from_pandas=True)
        predicted.append(pa.table(columns, schema=schema))
    return pa.concat_tables(predicted)


def _column_of(model: Mapping[str, Any]) -> str:
    return PROBABILITY_COLUMNS[model["feature_set"], model["target"]]


def _check_enough_goals(is_training_goal: Array) -> None:
    if (goals := int(is_training_goal.sum())) < MIN_TRAINING_GOALS:
        raise InputError(
            f"Too little data to train on. Each match is valued by models trained on other "
            f"matches, which must hold at least {MIN_TRAINING_GOALS} goals; here they hold "
            f"{goals}. About 30 matches in all are enough. Add matches, widen any train_ "
            f"and test_ vars, or go back to the default settings and features, under which the "
            f"starter models value even one match."
        )
