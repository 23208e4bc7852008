"""The pressure paper's comparison of win-draw-loss classifiers, split by row and by match."""

from typing import Any

import numpy as np
import pyarrow as pa
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, KFold
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from pitchhouse.learning.arrays import Array, Columns, as_columns, take
from pitchhouse.learning.metrics import outcome_scores
from pitchhouse.valuation.win_probability import (
    classifier_inputs,
    fit_poisson,
    load_poisson,
    outcomes_of,
)

FOLDS = 10


def compare_splits(minute_states: pa.Table, seed: int) -> pa.Table:
    states = as_columns(minute_states)
    outcomes = outcomes_of(states)
    estimators = {
        "logistic": make_pipeline(StandardScaler(), LogisticRegression()),
        "linear_discriminant": LinearDiscriminantAnalysis(),
        "nearest_neighbours": make_pipeline(StandardScaler(), KNeighborsClassifier()),
        "naive_bayes": GaussianNB(),
        "decision_tree": DecisionTreeClassifier(random_state=seed),
        "random_forest": RandomForestClassifier(random_state=seed, n_jobs=-1),
        "poisson": None,
    }
    matches = np.unique(states["match_id"], return_inverse=True)[1]
    splits = {
        "by_row": list(KFold(FOLDS, shuffle=True, random_state=seed).split(outcomes)),
        "by_match": list(GroupKFold(min(FOLDS, matches.max() + 1)).split(outcomes, groups=matches)),
    }
    rows = []
    for split, folds in splits.items():
        for name, estimator in estimators.items():
            predicted = np.empty((len(outcomes), 3))
            for training, test in folds:
                predicted[test] = _fit_and_predict(estimator, states, training, test, seed)
            is_right = predicted.argmax(axis=1) == outcomes
            rows.append(
                {
                    "classifier": name,
                    "split": split,
                    **outcome_scores(outcomes, predicted),
                    "accuracy_sd": float(np.std([is_right[test].mean() for _, test in folds])),
                }
            )
    return pa.Table.from_pylist(rows)


def _fit_and_predict(
    estimator: Any, states: Columns, training: Array, test: Array, seed: int
) -> Array:
    lead = states["home_goals"] - states["away_goals"]
    if estimator is None:
        return load_poisson(fit_poisson(take(states, training), seed))(
            take(states, test), lead[test]
        )
    inputs = classifier_inputs(states, lead)
    estimator.fit(inputs[training], outcomes_of(states)[training])
    return np.asarray(estimator.predict_proba(inputs[test]) @ np.eye(3)[estimator.classes_])
