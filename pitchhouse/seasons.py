"""A league's season as arrays, and its table on any date."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from pitchhouse.arrays import Array
from pitchhouse.standings import Results, positions

SEASON = ["competition_id", "season_id"]
TABLE_TOTALS = ("wins", "draws", "goals_for", "goal_difference", "points")
TABLES = pa.schema(
    [
        *((name, pa.string()) for name in (*SEASON, "team_id")),
        *((name, pa.int32()) for name in ("round", "position", "played", *TABLE_TOTALS)),
    ]
)


@dataclass(frozen=True)
class Season:
    keys: dict[str, str]
    teams: Array
    fixtures: pd.DataFrame
    rounds: pd.DataFrame
    deductions: pd.DataFrame
    tie_breakers: list[str]

    def results_before(self, day: pd.Timestamp) -> Results:
        """The season as it stood when `day` began, as a single version."""
        fixtures = self.fixtures
        is_played = (fixtures["home_goals"].notna() & (fixtures["match_date"] < day)).to_numpy()
        home_goals, away_goals = (
            fixtures[[column]].to_numpy(np.int8, na_value=0) * is_played[:, None]
            for column in ("home_goals", "away_goals")
        )
        due = self.deductions[~(self.deductions["effective_on"] >= day)]
        deducted = due.groupby("team_id")["points"].sum().reindex(self.teams, fill_value=0)
        return Results(
            home=np.searchsorted(self.teams, fixtures["home_team_id"]),
            away=np.searchsorted(self.teams, fixtures["away_team_id"]),
            is_played=is_played,
            home_goals=home_goals,
            away_goals=away_goals,
            deductions=deducted.to_numpy(np.int16),
        )


def split_seasons(
    fixtures: pd.DataFrame, rounds: pd.DataFrame, deductions: pd.DataFrame
) -> Iterator[Season]:
    """One season for each that has rounds."""
    # By teams rather than id or date, so that a fixture draws alike whether listed or inferred.
    by_season = fixtures.sort_values(["home_team_id", "away_team_id", "match_id"]).groupby(SEASON)
    for key, own_rounds in rounds.groupby(SEASON):
        own_fixtures = by_season.get_group(key)
        yield Season(
            keys=dict(zip(SEASON, key, strict=True)),
            teams=np.unique(own_fixtures[["home_team_id", "away_team_id"]].to_numpy()),
            fixtures=own_fixtures,
            rounds=own_rounds,
            deductions=deductions[(deductions[SEASON] == key).all(axis=1)],
            tie_breakers=own_rounds["tie_breakers"].iloc[0].lower().replace(",", " ").split(),
        )


def league_tables(seasons: Iterator[Season]) -> pa.Table:
    """The table after each round that has begun. Teams level on everything go by id."""
    parts = [TABLES.empty_table()]
    for season in seasons:
        count = len(season.teams)
        for round_ in season.rounds.dropna(subset="table_as_of").itertuples():
            results = season.results_before(round_.table_as_of + pd.Timedelta(days=1))
            sides = np.concatenate([results.home, results.away])[np.tile(results.is_played, 2)]
            places = positions(results, season.tie_breakers, -np.arange(count)[:, None])
            columns = {
                **{name: [value] * count for name, value in season.keys.items()},
                "team_id": season.teams,
                "round": [round_.round] * count,
                "position": places[:, 0] + 1,
                "played": np.bincount(sides, minlength=count),
                **{name: getattr(results, name)[:, 0] for name in TABLE_TOTALS},
            }
            parts.append(pa.table(columns, schema=TABLES))
    return pa.concat_tables(parts)
