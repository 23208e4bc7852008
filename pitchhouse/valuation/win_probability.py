"""The chance of each result from a match state, by models that never saw the match."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from pitchhouse.learning import forests
from pitchhouse.learning.arrays import ACTION_KEYS, Array, Columns, as_columns, take
from pitchhouse.learning.folds import by_fold
from pitchhouse.season.scorelines import RESULT_COLUMNS, outcome_of, result_probabilities
from pitchhouse.starter import Starter

# Takes match states and the home side's lead; returns home win, draw and away win columns.
Model = Callable[[Columns, Array], Array]

MODELS = pa.schema([("fold", pa.int32()), ("kind", pa.string()), ("model", pa.binary())])
MINUTE_KEYS = {"match_id": pa.string(), "period_id": pa.int8(), "period_minute": pa.int32()}
MINUTE_OUTLOOKS = pa.schema([*MINUTE_KEYS.items(), *((n, pa.float64()) for n in RESULT_COLUMNS)])
OUTLOOK_COLUMNS = ("p_win", "p_draw", "p_loss", "points_if_scored", "points_if_conceded")
ACTION_OUTLOOKS = pa.schema([*ACTION_KEYS, *((name, pa.float32()) for name in OUTLOOK_COLUMNS)])
# Effects shrink toward none, as if by a prior with a spread of 0.5 on the log scale. Each
# goal is counted by the 50 or so minutes before it, so the prior is repeated as often.
PRIOR_WEIGHT = 50 / 0.5**2
MIN_MINUTES_LEFT = 0.25
MIN_MATCHES_FOR_STOPPAGES = 12
SIDES = ("home", "away")


@dataclass(frozen=True)
class Stoppages:
    """How much stoppage time training matches had. A match's own is never known in advance."""

    first_half: Array
    second_half: Array

    @classmethod
    def of(cls, states: Columns) -> Stoppages:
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


def fit_poisson(states: Columns, seed: int) -> bytes:
    """Each side's remaining goals: its pre-match expectation, scaled by time left and state."""
    from sklearn.linear_model import PoissonRegressor

    stoppages = Stoppages.of(states)
    left = stoppages.minutes_left(states)
    lead = states["home_goals"] - states["away_goals"]
    terms = np.hstack([_goal_rate_terms(states, lead, left, side) for side in SIDES]).T
    exposure = np.concatenate([states[f"{side}_expected_goals"] * left / 90 for side in SIDES])
    goals = np.concatenate([states[f"final_{s}_goals"] - states[f"{s}_goals"] for s in SIDES])
    regression = PoissonRegressor(alpha=PRIOR_WEIGHT / exposure.sum(), solver="newton-cholesky")
    regression.fit(terms, goals / exposure, sample_weight=exposure)
    model = {
        "intercept": regression.intercept_,
        "weights": regression.coef_.tolist(),
        "stoppages": [stoppages.first_half.tolist(), stoppages.second_half.tolist()],
    }
    return json.dumps(model).encode()


def load_poisson(stored: bytes) -> Model:
    model = json.loads(stored)
    stoppages = Stoppages(*map(np.array, model["stoppages"]))
    weights = np.array(model["weights"])[:, None]

    def predict(states: Columns, lead: Array) -> Array:
        left = stoppages.minutes_left(states)
        # A matrix product's last digits would depend on the size of the batch.
        home, away = (
            np.exp(sum(weights * _goal_rate_terms(states, lead, left, side), model["intercept"]))
            * states[f"{side}_expected_goals"]
            * (left / 90)
            for side in SIDES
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
    )


def fit_forest(states: Columns, seed: int) -> bytes:
    """The pressure paper's choice."""
    lead = states["home_goals"] - states["away_goals"]
    return forests.fit(classifier_inputs(states, lead), outcomes_of(states), seed)


def load_forest(stored: bytes) -> Model:
    forest, _ = forests.load(stored, classes=3)
    return lambda states, lead: forest(classifier_inputs(states, lead))


def classifier_inputs(states: Columns, lead: Array) -> Array:
    known = [
        "time_seconds",
        "home_expected_goals",
        "away_expected_goals",
        "is_neutral",
        "period_id",
    ]
    return np.column_stack([lead, *(states[name] for name in known)])


def outcomes_of(states: Columns) -> Array:
    return outcome_of(states["final_home_goals"] - states["final_away_goals"])


KINDS = {"poisson": (fit_poisson, load_poisson), "random_forest": (fit_forest, load_forest)}


def train(minute_states: pa.Table, folds: list[int], kind: str, seed: int) -> pa.Table:
    """One model per fold, from the other folds' rows. Its last digits depend on their order."""
    states = as_columns(minute_states.drop_columns("match_id"))
    fit, _ = KINDS[kind]
    models = [fit(take(states, states["fold"] != fold), seed) for fold in folds]
    return pa.table([folds, [kind] * len(folds), models], schema=MODELS)


def adapt(starter: Starter, minute_states: pa.Table, folds: list[int]) -> pa.Table:
    """A few matches say nothing new of how goals fall, but do show today's stoppage time."""
    states = as_columns(minute_states.drop_columns("match_id"))
    models = []
    for fold in folds:
        [row] = starter.rows("win_models", fold)
        own = Stoppages.of(take(states, states["fold"] != fold))
        if len(own.second_half) >= MIN_MATCHES_FOR_STOPPAGES:
            stoppages = {"stoppages": [own.first_half.tolist(), own.second_half.tolist()]}
            row["model"] = json.dumps(json.loads(row["model"]) | stoppages).encode()
        models.append(row)
    return pa.Table.from_pylist(models, MODELS)


def predict_minutes(models: pa.Table, minute_states: Iterable[pa.RecordBatch]) -> pa.Table:
    parts = [MINUTE_OUTLOOKS.empty_table()]
    for model, rows, states in _by_fold(models, minute_states):
        results = model(states, states["home_goals"] - states["away_goals"])
        keys = rows.select(list(MINUTE_KEYS)).columns
        parts.append(pa.table([*keys, *results.T], schema=MINUTE_OUTLOOKS))
    return pa.concat_tables(parts)


def predict_actions(models: pa.Table, action_states: Iterable[pa.RecordBatch]) -> pa.Table:
    """The acting team's chances before each action, and its points if a goal fell right then."""
    parts = [ACTION_OUTLOOKS.empty_table()]
    for model, rows, states in _by_fold(models, action_states):
        lead = states["home_goals"] - states["away_goals"]
        is_home = states["is_home"]
        now, *after_a_goal = (
            np.where(is_home[:, None], results, results[:, ::-1]).T
            for goal in (0, 1, -1)
            for results in [model(states, lead + np.where(is_home, goal, -goal))]
        )
        outlook = np.array([*now, *(3 * win + draw for win, draw, _ in after_a_goal)], np.float32)
        keys = rows["match_id"], rows["action_id"]
        parts.append(pa.table([*keys, *outlook], schema=ACTION_OUTLOOKS))
    return pa.concat_tables(parts)


def _by_fold(
    models: pa.Table, batches: Iterable[pa.RecordBatch]
) -> Iterator[tuple[Model, pa.RecordBatch, Columns]]:
    loaded = {row["fold"]: KINDS[row["kind"]][1](row["model"]) for row in models.to_pylist()}
    for fold, rows in by_fold(batches):
        yield loaded[fold], rows, as_columns(rows.drop_columns("match_id"))
