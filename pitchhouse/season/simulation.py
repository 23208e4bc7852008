"""Plays out the rest of a season many times, from what was known on a given day."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pyarrow as pa

from pitchhouse.build.progress import with_progress
from pitchhouse.learning.arrays import Array
from pitchhouse.season.ratings import log_goal_rate
from pitchhouse.season.scorelines import goal_probabilities
from pitchhouse.season.seasons import KEYS, Snapshot, results_of, tie_breakers_of
from pitchhouse.season.standings import Results, positions

# Goals are looked up by the log of their rate, in steps of 1/64, and by a quantile.
STEPS_PER_UNIT, LOWEST_STEP, STEPS, QUANTILES = 64, -192, 320, 2048

SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in (*KEYS, "team_id")),
        ("as_of", pa.date32()),
        ("given", pa.string()),
        ("match_id", pa.string()),
        ("expected_points", pa.float64()),
        ("position_counts", pa.list_(pa.int32())),
    ]
)


def simulate_seasons(snapshots: pa.Table, simulations: int, seed: int) -> pa.Table:
    """For each snapshot and team: where it finishes, also given a win or loss in its match."""
    parts = [SCHEMA.empty_table()]
    for snapshot in with_progress(snapshots.to_pylist(), "Simulating outlooks", len(snapshots)):
        season_number = zlib.crc32(f"{snapshot['competition_id']}/{snapshot['season_id']}".encode())
        random = np.random.default_rng([seed, season_number, snapshot["as_of"].toordinal()])
        ratings = pd.DataFrame(snapshot["teams"])
        results = play_out(results_of(snapshot), ratings, simulations, random)
        lots = random.permuted(np.indices(results.points.shape, np.int16)[0], axis=0)
        places = positions(results, tie_breakers_of(snapshot), lots)
        keys = {name: snapshot[name] for name in (*KEYS, "as_of")}
        rows = [keys | row for row in _finishes(snapshot, results, places)]
        parts.append(pa.Table.from_pylist(rows, SCHEMA))
    return pa.concat_tables(parts)


def play_out(
    known: Results, ratings: pd.DataFrame, simulations: int, random: np.random.Generator
) -> Results:
    """Each simulation draws the teams' true strengths once, as the ratings are uncertain."""
    rating = {name: ratings[[name]].to_numpy() for name in ratings.select_dtypes("number")}
    shared, apart = random.standard_normal((2, len(ratings), simulations))
    defence_luck = rating["correlation"] * shared + np.sqrt(1 - rating["correlation"] ** 2) * apart
    # Less half the variance, so that uncertainty leaves the mean number of goals as it is.
    scoring = rating["attack"] + rating["attack_sd"] * shared - rating["attack_sd"] ** 2 / 2
    leaking = (
        -rating["defence"] - rating["defence_sd"] * defence_luck - rating["defence_sd"] ** 2 / 2
    )

    def in_steps(log_rate: Array) -> Array:
        return np.asarray(np.rint(log_rate * STEPS_PER_UNIT), np.int32)

    to_play = ~known.is_played
    leaking_steps = in_steps(leaking) - LOWEST_STEP

    def goals(so_far: Array, attackers: Array, defenders: Array, venue: int) -> Array:
        scoring_steps = in_steps(log_goal_rate(rating, venue, scoring, defence=np.zeros(1)))
        all_goals = np.repeat(so_far, simulations, axis=1)
        quantiles = random.integers(QUANTILES, size=(to_play.sum(), simulations), dtype=np.uint16)
        for fixture, quantile in zip(np.flatnonzero(to_play), quantiles, strict=True):
            steps = scoring_steps[attackers[fixture]] + leaking_steps[defenders[fixture]]
            all_goals[fixture] = _goal_table().take(steps * QUANTILES + quantile, mode="clip")
        return all_goals

    return replace(
        known,
        is_played=np.ones_like(to_play),
        home_goals=goals(known.home_goals, known.home, known.away, 1),
        away_goals=goals(known.away_goals, known.away, known.home, -1),
    )


@cache
def _goal_table() -> Array:
    """Poisson quantiles. Looking one up is ten times as fast as drawing from the distribution."""
    rates = np.exp((LOWEST_STEP + np.arange(STEPS)) / STEPS_PER_UNIT)
    cumulative = np.cumsum(goal_probabilities(rates), axis=0)
    quantiles = (np.arange(QUANTILES) + 0.5) / QUANTILES
    return np.asarray((cumulative[:, :, None] < quantiles).sum(axis=0), np.int8).ravel()


def _finishes(snapshot: Snapshot, results: Results, places: Array) -> Iterator[dict[str, object]]:
    teams = [team["team_id"] for team in snapshot["teams"]]

    def finish(team: int, versions: Array | slice) -> dict[str, object]:
        points = results.points[team, versions]
        return {
            "team_id": teams[team],
            "expected_points": points.mean() if len(points) else None,
            "position_counts": np.bincount(places[team, versions], minlength=len(teams)),
        }

    for team in range(len(teams)):
        yield {"given": "nothing", **finish(team, slice(None))}
    for fixture, match_id in enumerate(snapshot["judged_match_ids"]):
        if match_id is None:
            continue
        for team, sign in ((results.home[fixture], 1), (results.away[fixture], -1)):
            margin = sign * results.margin[fixture]
            yield {"given": "win", "match_id": match_id, **finish(team, margin > 0)}
            yield {"given": "loss", "match_id": match_id, **finish(team, margin < 0)}
