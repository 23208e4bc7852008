"""The goals that bookmakers' odds imply."""

from functools import cache

import numpy as np
import pyarrow as pa
from scipy.spatial import KDTree

from pitchhouse.learning.arrays import Array, as_columns
from pitchhouse.season.scorelines import RESULT_COLUMNS, result_probabilities

# The chance of a draw says little of the total, so only likely ones are considered.
TOTALS, HOME_SHARES = np.linspace(2, 4.2, 45), np.linspace(0.04, 0.96, 461)


def with_expected_goals(matches: pa.Table) -> pa.Table:
    """The pair of rates whose chances of each result lie nearest to the odds'."""
    chances = matches.select(["match_id", *RESULT_COLUMNS])
    home = away = np.zeros(0)
    if matches.num_rows:
        tree, rates = _rates_by_chances()
        _, nearest = tree.query(
            np.column_stack([*as_columns(matches.select(RESULT_COLUMNS)).values()])
        )
        home, away = rates[:, nearest]
    return chances.append_column("home_expected_goals", [home]).append_column(
        "away_expected_goals", [away]
    )


@cache
def _rates_by_chances() -> tuple[KDTree, Array]:
    home, away = (np.outer(TOTALS, share).ravel() for share in (HOME_SHARES, 1 - HOME_SHARES))
    return KDTree(result_probabilities(home, away, np.zeros(len(home), int))), np.array(
        [home, away]
    )
