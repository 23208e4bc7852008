"""What a cup's group match is worth: the swing in the chance of going through."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from pitchhouse.learning.arrays import Array
from pitchhouse.season.standings import Results, positions

GO_THROUGH = 2
TIE_BREAKERS = ("goal_difference", "goals_for", "head_to_head_points")
SCHEMA = pa.schema(
    [("match_id", pa.string()), ("team_id", pa.string()), ("importance", pa.float64())]
)


def group_stakes(fixtures: pd.DataFrame, simulations: int, seed: int) -> pa.Table:
    rows: list[dict[str, object]] = []
    ordered = fixtures.sort_values(["match_date", "home_team_id", "away_team_id"])
    for _, season in ordered.groupby(["competition_id", "season_id"]):
        for group in _whole_groups(season):
            rows += _stakes(group, simulations, np.random.default_rng(seed))
    return pa.Table.from_pylist(rows, SCHEMA)


def _sides(fixtures: pd.DataFrame) -> tuple[Array, Array, Array]:
    names = fixtures[["home_team_id", "away_team_id"]].to_numpy()
    teams, numbers = np.unique(names, return_inverse=True)
    return teams, numbers[:, 0], numbers[:, 1]


def _whole_groups(season: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Teams that meet only each other, and all of whose meetings are listed."""
    teams, home, away = _sides(season)
    meetings = coo_array((np.ones(len(home)), (home, away)), shape=(len(teams),) * 2)
    _, group_of = connected_components(meetings, directed=False)
    for number, group in season.groupby(group_of[home]):
        size = np.count_nonzero(group_of == number)
        pairs = {
            frozenset(pair)
            for pair in zip(group["home_team_id"], group["away_team_id"], strict=True)
        }
        if size > GO_THROUGH and len(pairs) == size * (size - 1) // 2:
            yield group


def _stakes(
    group: pd.DataFrame, simulations: int, random: np.random.Generator
) -> Iterator[dict[str, object]]:
    teams, home, away = _sides(group)
    for day in group["match_date"].unique():
        is_known = ((group["match_date"] < day) & group["home_goals"].notna()).to_numpy()
        home_goals, away_goals = (
            np.where(
                is_known[:, None],
                group[[f"{side}_goals"]].fillna(0).to_numpy(int),
                random.poisson(group[[f"{side}_expected_goals"]], (len(group), simulations)),
            )
            for side in ("home", "away")
        )
        results = Results(
            home, away, np.ones_like(is_known), home_goals, away_goals, np.zeros(len(teams), int)
        )
        lots = random.permuted(np.indices(results.points.shape, np.int16)[0], axis=0)
        goes_through = positions(results, TIE_BREAKERS, lots) < GO_THROUGH
        for fixture in np.flatnonzero(group["match_date"] == day):
            for team, sign in ((home[fixture], 1), (away[fixture], -1)):
                margin = sign * results.margin[fixture]
                if margin.max() > 0 > margin.min():
                    swing = (
                        goes_through[team, margin > 0].mean()
                        - goes_through[team, margin < 0].mean()
                    )
                    match_id = group["match_id"].iloc[fixture]
                    yield {
                        "match_id": match_id,
                        "team_id": teams[team],
                        "importance": 100 * max(swing, 0),
                    }
