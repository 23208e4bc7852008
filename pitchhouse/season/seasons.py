"""A league's season as it stood on a day, and its table then."""

from typing import Any

import numpy as np
import pyarrow as pa

from pitchhouse.season.standings import Results, positions

# A row of `int_season__snapshots`.
Snapshot = dict[str, Any]
KEYS = ("snapshot_id", "competition_id", "season_id")
TABLE_TOTALS = ("wins", "draws", "goals_for", "goal_difference", "points")
TABLES = pa.schema(
    [
        *((name, pa.string()) for name in (*KEYS, "team_id")),
        *((name, pa.int32()) for name in ("round", "position", "played", *TABLE_TOTALS)),
    ]
)


def results_of(snapshot: Snapshot) -> Results:
    """The results so far, as a single version of the season."""
    teams = [team["team_id"] for team in snapshot["teams"]]
    home_goals, away_goals = (
        np.array([[goals or 0] for goals in snapshot[f"{side}_goals"]], np.int8)
        for side in ("home", "away")
    )
    return Results(
        home=np.searchsorted(teams, np.array(snapshot["home_team_ids"])),
        away=np.searchsorted(teams, np.array(snapshot["away_team_ids"])),
        is_played=np.array([goals is not None for goals in snapshot["home_goals"]]),
        home_goals=home_goals,
        away_goals=away_goals,
        deductions=np.array([team["deducted"] for team in snapshot["teams"]], np.int16),
    )


def tie_breakers_of(snapshot: Snapshot) -> list[str]:
    return str(snapshot["tie_breakers"]).lower().replace(",", " ").split()


def league_tables(snapshots: pa.Table) -> pa.Table:
    """Teams level on everything go by id."""
    parts = [TABLES.empty_table()]
    for snapshot in snapshots.to_pylist():
        results, count = results_of(snapshot), len(snapshot["teams"])
        sides = np.concatenate([results.home, results.away])[np.tile(results.is_played, 2)]
        places = positions(results, tie_breakers_of(snapshot), -np.arange(count)[:, None])
        columns = {
            **{name: [snapshot[name]] * count for name in (*KEYS, "round")},
            "team_id": [team["team_id"] for team in snapshot["teams"]],
            "position": places[:, 0] + 1,
            "played": np.bincount(sides, minlength=count),
            **{name: getattr(results, name)[:, 0] for name in TABLE_TOTALS},
        }
        parts.append(pa.table(columns, schema=TABLES))
    return pa.concat_tables(parts)
