"""The first paper's comparison of feature sets and classifiers, and the second's random forest."""

import re
import time
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa
from sklearn.calibration import calibration_curve

from pitchhouse.build.progress import with_progress
from pitchhouse.learning import classifiers
from pitchhouse.learning.arrays import Array, as_columns, as_matrix
from pitchhouse.learning.feature_sets import Features
from pitchhouse.learning.gam import Gam
from pitchhouse.learning.logistic import Logistic
from pitchhouse.learning.metrics import binary_scores
from pitchhouse.learning.sampling import Sample
from pitchhouse.valuation import action_models

NOT_IN_THE_PAPER = re.compile(
    "provider_id|outcome_id|pass_kind|is_lofted|is_through|is_on_target|is_counter|is_foul|goal_mouth"
)
LOCATION = ["end_x_a0", "end_y_a0"]
# The forests keep this share of the sampled negatives, to finish in minutes.
FOREST_THINNING = 0.35

POINT = pa.struct([("predicted", pa.float64()), ("observed", pa.float64())])
SHAPE = pa.struct([("feature", pa.string()), ("value", pa.float64()), ("score", pa.float64())])
COMPARISON = pa.schema(
    [
        *((name, pa.string()) for name in ("feature_set", "classifier")),
        ("features", pa.list_(pa.string())),
        *((name, pa.int32()) for name in ("training_rows", "rows")),
        *(
            (name, pa.float64())
            for name in (
                *("negative_share", "fit_seconds", "brier", "log_loss", "auroc"),
                *("nbs", "nll", "ece", "nbs_without_goals", "auroc_without_goals"),
            )
        ),
        ("calibration", pa.list_(POINT)),
        ("shapes", pa.list_(SHAPE)),
    ]
)


def paper_features(columns: list[str], feature_list: pa.Table) -> Features:
    return Features.among([n for n in columns if not NOT_IN_THE_PAPER.match(n)], feature_list)


def compare_classifiers(
    training: pa.Table, test: pa.Table, features: Features, seed: int
) -> pa.Table:
    names, training_matrix = one_hot(training, features, training)
    _, test_matrix = one_hot(test, features, training)
    labels, draws, rates = as_columns(training.select(["scores", "draw", "draw_rate"])).values()
    everything = Sample(names, training_matrix, labels, draws, rates).drawn()
    labels, is_goal = as_columns(test.select(["scores", "is_goal_action"])).values()
    top_ten = list(classifiers.rank_features(everything, seed))[:10]

    rows = []
    for feature_set, chosen in {"location": LOCATION, "all": names, "top_ten": top_ten}.items():
        sample = everything.select(chosen).at_one_rate()
        matrix = test_matrix[:, [names.index(name) for name in chosen]]
        for classifier in with_progress(
            ("logistic", "xgboost", "gam"), f"Fitting on {feature_set}", 3
        ):
            started = time.perf_counter()
            stored = classifiers.fit(classifier, sample, seed)
            seconds = time.perf_counter() - started
            predicted = classifiers.load(classifier, stored)(matrix)
            open_play = binary_scores(labels[~is_goal], predicted[~is_goal])
            observed, mean = calibration_curve(labels, predicted, n_bins=20, strategy="quantile")
            rows.append(
                {
                    "feature_set": feature_set,
                    "classifier": classifier,
                    "features": chosen,
                    "training_rows": len(sample.labels),
                    "negative_share": round(float(sample.draw_rates[0]), 4),
                    "fit_seconds": seconds,
                    **binary_scores(labels, predicted),
                    "nbs_without_goals": open_play.get("nbs"),
                    "auroc_without_goals": open_play.get("auroc"),
                    "calibration": list(zip(mean, observed, strict=True)),
                    "shapes": list(_shapes(classifier, stored, sample))
                    if feature_set == "location"
                    else [],
                }
            )
    return pa.Table.from_pylist(rows, COMPARISON)


def one_hot(rows: pa.Table, features: Features, training: pa.Table) -> tuple[list[str], Array]:
    """Numbers as they are, and a column for each category that training holds."""
    columns = {}
    for name, values in zip(features.execution, as_matrix(rows, features.execution).T, strict=True):
        if name in features.categories:
            for category in sorted(training[name].unique().drop_null().to_pylist()):
                columns[f"{name.replace('_id_', '_')}={category}"] = values == category
        else:
            columns[name] = values
    return list(columns), np.array(list(columns.values()), np.float32).T


def _shapes(classifier: str, stored: bytes, sample: Sample) -> Iterator[tuple[str, float, float]]:
    """Log-odds along each coordinate: the GAM's steps, and the regression's line."""
    if classifier == "xgboost":
        return
    bins = list(Gam.load(stored).shape_rows()) if classifier == "gam" else []
    for column, feature in enumerate(sample.features):
        values = sample.matrix[:, column]
        for value in np.arange(np.floor(values.min()), values.max() + 1):
            if classifier == "gam":
                score = next(b["score"] for b in bins if _is_bin_of(b, feature, value))
            else:
                score = Logistic.load(stored).weights[column] * (value - values.mean())
            yield feature, float(value), float(score)


def _is_bin_of(row: dict[str, Any], feature: str, value: float) -> bool:
    return bool(
        row["term"] == feature
        and row["first_from"] is not None
        and row["first_from"] <= value < row["first_below"]
    )


def forest_probabilities(
    training: pa.Table, batches: Iterable[pa.RecordBatch], features: Features, seed: int
) -> pa.Table:
    """The paper's forests, fitted once on the training rows (fold 1) for rows marked fold 0."""
    rates = training["draw_rate"].to_numpy() * FOREST_THINNING
    thinned = training.drop_columns("draw_rate").append_column("draw_rate", [rates])
    models = action_models.train(thinned, features, [0], "random_forest", seed)
    predicted = action_models.predict(models, batches)
    return predicted.append_column("negative_share", [np.full(predicted.num_rows, rates.min())])
