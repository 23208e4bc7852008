"""Win, draw and loss probabilities from two sides' expected goals."""

import numpy as np
import pyarrow as pa

from pitchhouse.learning.arrays import Array

MAX_GOALS = 16
RESULT_COLUMNS = ("p_home_win", "p_draw", "p_away_win")


def goal_probabilities(expected: Array) -> Array:
    """Poisson probabilities, one row for each count from 0. The last row takes the tail."""
    chances = np.empty((MAX_GOALS + 1, *expected.shape))
    chances[0] = np.exp(-expected)
    for goals in range(1, MAX_GOALS):
        chances[goals] = chances[goals - 1] * expected / goals
    chances[-1] = np.maximum(1 - sum(chances[:-1]), 0)
    return chances


def result_probabilities(home_expected: Array, away_expected: Array, home_lead: Array) -> Array:
    """Columns: home win, draw, away win, once both sides have added their remaining goals."""
    home, away = goal_probabilities(home_expected), goal_probabilities(away_expected)
    # Row g + 1 is the chance of at most g away goals. Sums run in one fixed order, so that a
    # state's last digits do not depend on which others are in its batch.
    at_most = np.concatenate([np.zeros_like(away[:1]), np.cumsum(away, axis=0)]).ravel()
    columns = np.arange(len(home_lead))

    def away_at_most(goals: Array) -> Array:
        return np.asarray(at_most[np.clip(goals + 1, 0, MAX_GOALS + 1) * len(columns) + columns])

    lead = home_lead.astype(np.intp)
    win, draw = np.zeros((2, len(lead)))
    behind = away_at_most(lead - 1)
    for goals, chance in enumerate(home):
        not_ahead = away_at_most(lead + goals)
        win += chance * behind
        draw += chance * (not_ahead - behind)
        behind = not_ahead
    return np.clip(np.column_stack([win, draw, 1 - win - draw]), 0, 1)


def outcome_of(home_margin: Array) -> Array:
    """The index of the result in RESULT_COLUMNS."""
    return np.asarray(1 - np.sign(home_margin), np.intp)


def with_result_probabilities(matches: pa.Table) -> pa.Table:
    home, away = (matches[f"{side}_expected_goals"].to_numpy() for side in ("home", "away"))
    results = result_probabilities(home, away, np.zeros(matches.num_rows, int))
    for name, column in zip(RESULT_COLUMNS, results.T, strict=True):
        matches = matches.append_column(name, pa.array(column))
    return matches
