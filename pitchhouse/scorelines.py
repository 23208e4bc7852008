"""Win, draw and loss probabilities from two sides' expected goals."""

import numpy as np
import pyarrow as pa

from pitchhouse.arrays import Array

MAX_GOALS = 16
RESULT_COLUMNS = ("p_home_win", "p_draw", "p_away_win")


def goal_probabilities(expected: Array) -> Array:
    """Poisson probabilities, one row for each count from 0. The last row takes the tail."""
    chances = np.empty((MAX_GOALS + 1, *expected.shape))
    chances[0] = np.exp(-expected)
    for goals in range(1, MAX_GOALS):
        chances[goals] = chances[goals - 1] * expected / goals
    chances[-1] = np.maximum(1 - chances[:-1].sum(axis=0), 0)
    return chances


def result_probabilities(home_expected: Array, away_expected: Array, home_lead: Array) -> Array:
    """Columns: home win, draw, away win, once both sides have added their remaining goals."""
    home, away = goal_probabilities(home_expected), goal_probabilities(away_expected)
    results = np.empty((len(home_lead), 3))
    for lead in np.unique(home_lead):
        rows = home_lead == lead
        margin = np.subtract.outer(np.arange(MAX_GOALS + 1) + lead, np.arange(MAX_GOALS + 1))
        home_rows, away_rows = home[:, rows], away[:, rows]
        for column, is_result in enumerate((margin > 0, margin == 0, margin < 0)):
            results[rows, column] = np.einsum("gn,gn->n", home_rows, is_result @ away_rows)
    return np.clip(results, 0, 1)


def with_result_probabilities(matches: pa.Table) -> pa.Table:
    home, away = (matches[f"{side}_expected_goals"].to_numpy() for side in ("home", "away"))
    results = result_probabilities(home, away, np.zeros(matches.num_rows, int))
    for name, column in zip(RESULT_COLUMNS, results.T, strict=True):
        matches = matches.append_column(name, pa.array(column))
    return matches
