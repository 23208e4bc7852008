"""The chance of each result from a match state, by models that never saw the match."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import PoissonRegressor

from pitchhouse.arrays import Array, Columns, as_columns, take
from pitchhouse.folds import by_fold
from pitchhouse.scorelines import RESULT_COLUMNS, result_probabilities

# Takes match states and the home side's lead; returns home win, draw and away win columns.
Model = Callable[[Columns, Array], Array]

MINUTE_KEYS = ("match_id", "period_id", "period_minute")
POINTS = np.array([3, 1, 0])
# Effects shrink toward none, as if by a prior with a spread of 0.5 on the log scale. Each
# goal is counted by the 50 or so minutes before it, so the prior is repeated as often.
PRIOR_WEIGHT = 50 / 0.5**2
MIN_MINUTES_LEFT = 0.25


@dataclass(frozen=True)
class Stoppages:
    """How much stoppage time training matches had. A match's own is never known in advance."""

    first_half: Array
    second_half: Array

    @classmethod
    def of(cls, states: Columns) -> "Stoppages":
        at_start = states["time_seconds"] == 0
        return cls(
            *(
                np.sort(states["stoppage_minutes"][at_start & (states["period_id"] == half)])
                for half in (1, 2)
            )
        )

    def minutes_left(self, states: Columns) -> Array:
        period, regular = states["period_id"], states["regular_minutes"]
        overrun = states["time_seconds"] / 60 - regular
        in_this_period = np.where(
            period == 2,
            _mean_beyond(self.second_half, overrun),
            _mean_beyond(self.first_half, overrun),
        )
        second_half, second_extra = (
            _mean_beyond(stoppages, np.zeros(1))
            for stoppages in (self.second_half, self.first_half)
        )
        to_come = np.select([period == 1, period == 3], [45 + second_half, 15 + second_extra], 0)
        return np.asarray(np.maximum(in_this_period + to_come, MIN_MINUTES_LEFT))


def _mean_beyond(ordered: Array, passed: Array) -> Array:
    """The mean wait from `passed` until the values that exceed it."""
    first = np.searchsorted(ordered, passed, "right")
    tail_sums = np.append(np.cumsum(ordered[::-1])[::-1], 0)
    count = len(ordered) - first
    unseen = np.maximum(-passed, 0)
    return np.where(count > 0, tail_sums[first] / np.maximum(count, 1) - passed, unseen)


def fit_poisson(states: Columns, seed: int) -> Model:
    """Each side's remaining goals: its pre-match expectation, scaled by time left and state."""
    stoppages = Stoppages.of(states)
    left = stoppages.minutes_left(states)
    lead = states["home_goals"] - states["away_goals"]
    sides = ("home", "away")
    terms = np.vstack([_goal_rate_terms(states, lead, left, side) for side in sides])
    exposure = np.concatenate([states[f"{side}_expected_goals"] * left / 90 for side in sides])
    goals = np.concatenate([states[f"final_{s}_goals"] - states[f"{s}_goals"] for s in sides])
    regression = PoissonRegressor(alpha=PRIOR_WEIGHT / exposure.sum(), solver="newton-cholesky")
    regression.fit(terms, goals / exposure, sample_weight=exposure)

    def predict(states: Columns, lead: Array) -> Array:
        left = stoppages.minutes_left(states)
        home, away = (
            regression.predict(_goal_rate_terms(states, lead, left, side))
            * states[f"{side}_expected_goals"]
            * (left / 90)
            for side in sides
        )
        return result_probabilities(home, away, lead)

    return predict


def _goal_rate_terms(states: Columns, home_lead: Array, minutes_left: Array, side: str) -> Array:
    sign, other = (1, "away") if side == "home" else (-1, "home")
    lead = sign * home_lead
    extra_players = states[f"{other}_red_cards"] - states[f"{side}_red_cards"]
    lateness = np.exp(-minutes_left / 25)
    leads = [lead <= -2, lead == -1, lead == 1, lead >= 2]
    return np.array(
        [
            np.log(states[f"{side}_expected_goals"]),
            np.log(states[f"{other}_expected_goals"]),
            sign * ~states["is_neutral"],
            np.clip(extra_players, 0, 2),
            np.clip(-extra_players, 0, 2),
            minutes_left / 90,
            lateness,
            states["period_id"] > 2,
            *leads,
            *(lateness * is_lead for is_lead in leads),
        ],
        dtype=np.float64,
    ).T


def fit_random_forest(states: Columns, seed: int) -> Model:
    """The pressure paper's choice."""
    forest = RandomForestClassifier(min_samples_split=50, random_state=seed, n_jobs=-1)
    model = fit_classifier(forest, states)
    # Threads would add the trees' votes in varying order.
    forest.set_params(n_jobs=1)
    return model


def fit_classifier(estimator: Any, states: Columns) -> Model:
    """Any scikit-learn classifier, on strengths, time, score and venue."""

    def inputs(states: Columns, lead: Array) -> Array:
        known = ["home_expected_goals", "away_expected_goals", "is_neutral", "period_id"]
        return np.column_stack([lead, states["time_seconds"], *(states[name] for name in known)])

    estimator.fit(inputs(states, states["home_goals"] - states["away_goals"]), outcomes_of(states))
    return lambda states, lead: np.asarray(
        estimator.predict_proba(inputs(states, lead)) @ np.eye(3)[estimator.classes_]
    )


def outcomes_of(states: Columns) -> Array:
    """0 for a home win, 1 for a draw and 2 for an away win."""
    return np.asarray(1 - np.sign(states["final_home_goals"] - states["final_away_goals"]))


FITTERS = {"poisson": fit_poisson, "random_forest": fit_random_forest}


def fit_by_fold(minute_states: pa.Table, kind: str, seed: int) -> dict[int, Model]:
    """Give rows in a fixed order, here and when predicting: the last digits depend on it."""
    states = as_columns(minute_states.drop_columns("match_id"))
    return {
        int(fold): FITTERS[kind](
            take(states, states["is_training"] & (states["fold"] != fold)), seed
        )
        for fold in np.unique(states["fold"])
    }


def predict_minutes(models: dict[int, Model], minute_states: pa.Table) -> pa.Table:
    parts = []
    for model, rows, states in _by_fold(models, minute_states.to_batches()):
        results = model(states, states["home_goals"] - states["away_goals"])
        keys = {name: rows[name] for name in MINUTE_KEYS}
        chances = dict(zip(RESULT_COLUMNS, results.T, strict=True))
        parts.append(pa.table(keys | chances))
    return pa.concat_tables(parts)


def predict_actions(models: dict[int, Model], action_states: Iterable[pa.RecordBatch]) -> pa.Table:
    """The acting team's chances before each action, and its points if a goal fell right then."""
    parts = []
    for model, rows, states in _by_fold(models, action_states):
        lead = states["home_goals"] - states["away_goals"]
        is_home = states["is_home"]
        now, scored, conceded = (
            np.where(is_home[:, None], results, results[:, ::-1])
            for goal in (0, 1, -1)
            for results in [model(states, lead + np.where(is_home, goal, -goal))]
        )
        outlook = {
            **dict(zip(("p_win", "p_draw", "p_loss"), now.T, strict=True)),
            "points_if_scored": scored @ POINTS,
            "points_if_conceded": conceded @ POINTS,
        }
        keys = {name: rows[name] for name in ("match_id", "action_id")}
        parts.append(pa.table(keys | {k: v.astype(np.float32) for k, v in outlook.items()}))
    return pa.concat_tables(parts)


def _by_fold(
    models: dict[int, Model], batches: Iterable[pa.RecordBatch]
) -> Iterator[tuple[Model, pa.RecordBatch, Columns]]:
    for fold, rows in by_fold(batches):
        yield models[fold], rows, as_columns(rows.drop_columns("match_id"))
