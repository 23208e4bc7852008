"""Attack and defence ratings from a Kalman filter over one competition's results.

A side's expected goals are exp(level + its attack - the opponent's defence), with home
advantage added for the host and taken from the visitor. Only earlier results ever count.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from pitchhouse.learning.arrays import Array

LEVEL, HOME = 0, 1
BEFORE_ANY_MATCH = pd.Timestamp("1800-01-01")

SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("competition_id", "season_id", "team_id")),
        ("valid_from", pa.date32()),
        ("matches_played", pa.int32()),
        *((name, pa.float64()) for name in ("level", "home_advantage", "attack", "defence")),
        *((name, pa.float64()) for name in ("attack_sd", "defence_sd", "correlation")),
    ]
)


@dataclass(frozen=True)
class Settings:
    """On the log scale. The defaults come from benchmarks/tune_ratings.py."""

    xg_weight: float = 0.412
    non_shot_weight: float = 0.462
    # The variance of a match's blend of goals and xG, as a share of that of goals.
    blend_noise: float = 0.256
    home_advantage: float = 0.167
    attack_sd: float = 0.209
    defence_sd: float = 0.176
    # Good teams tend to be good at both ends.
    correlation: float = 0.906
    weekly_drift: float = 0.014
    # Strong teams outscore their xG, so the blend understates real gaps.
    stretch: float = 1.255
    season_carry: float = 0.813
    season_drift: float = 0.063

    def blend(self, goals: Array, xg: Array, non_shot_xg: Array) -> Array:
        from_shots = self.xg_weight * xg + (1 - self.xg_weight) * goals
        return np.asarray(
            self.non_shot_weight * non_shot_xg + (1 - self.non_shot_weight) * from_shots
        )


def log_goal_rate(league: Mapping[str, Array], venue: int, attack: Array, defence: Array) -> Array:
    """`venue` is 1 at home and -1 away. The macro `expected_goals` is its twin in SQL."""
    return np.asarray(attack + league["level"] + venue * league["home_advantage"] - defence)


class Filter:
    """The state is the level, home advantage, then each team's attack and defence in turn."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.teams: list[str] = []
        self.mean = np.array([np.log(1.3), settings.home_advantage])
        self.covariance = np.diag([0.08, 0.02]) ** 2

    def start_season(self, teams: list[str]) -> None:
        """Ratings fade a little. Newcomers start where the teams they replace left off."""
        settings = self.settings
        ratings = self.mean[2:].reshape(-1, 2) * settings.season_carry
        leavers = [at for at, team in enumerate(self.teams) if team not in teams]
        newcomer = ratings[leavers].mean(axis=0) if leavers else np.zeros(2)
        stays = np.array([team in self.teams for team in teams])
        before = [self.teams.index(team) for team in teams if team in self.teams]

        new_ratings = np.tile(newcomer, (len(teams), 1))
        new_ratings[stays] = ratings[before]
        spread = np.where(stays, settings.season_drift, settings.attack_sd)
        covariance = self._team_noise(spread)
        old, new = _with_league_terms(before), _with_league_terms(np.flatnonzero(stays))
        covariance[np.ix_(new, new)] += self.covariance[np.ix_(old, old)]
        self.teams, self.covariance = teams, covariance
        self.mean = np.concatenate([self.mean[:2], new_ratings.ravel()])

    def drift(self, days: int) -> None:
        spread = self.settings.weekly_drift * np.sqrt(days / 7)
        self.covariance += self._team_noise(np.full(len(self.teams), spread))

    def update(self, design: Array, observed: Array, noise: Array) -> None:
        """One step of the extended filter, for counts whose variance grows with their mean."""
        expected = np.exp(design @ self.mean)
        shared = self.covariance @ design.T
        gain = np.linalg.solve(design @ shared + np.diag(noise / expected), shared.T).T
        # The step is linear in the surprise, so cap a freak score before it overshoots.
        self.mean = self.mean + gain @ np.minimum(observed / expected - 1, 3)
        self.covariance = self.covariance - gain @ shared.T

    def _team_noise(self, attack_sds: Array) -> Array:
        ratio = self.settings.defence_sd / self.settings.attack_sd
        both = self.settings.correlation * ratio
        blocks = np.kron(np.diag(attack_sds**2), [[1, both], [both, ratio**2]])
        return np.pad(blocks, (2, 0))

    def snapshot(self) -> dict[str, Array]:
        stretch, sds = self.settings.stretch, np.sqrt(np.diag(self.covariance))
        attack_sd, defence_sd = sds[2::2], sds[3::2]
        return {
            "level": np.full(len(self.teams), self.mean[LEVEL]),
            "home_advantage": np.full(len(self.teams), self.mean[HOME]),
            "attack": stretch * self.mean[2::2],
            "defence": stretch * self.mean[3::2],
            "attack_sd": stretch * attack_sd,
            "defence_sd": stretch * defence_sd,
            "correlation": np.diag(self.covariance, 1)[2::2] / (attack_sd * defence_sd),
        }


def _with_league_terms(teams: list[int] | Array) -> list[int]:
    return [LEVEL, HOME, *(2 + 2 * team + end for team in teams for end in (0, 1))]


def rating_history(fixtures: pd.DataFrame, settings: Settings) -> pa.Table:
    """Each team's ratings before its season, and after every day on which its league played."""
    parts = []
    ordered = fixtures.sort_values(["match_date", "home_team_id", "away_team_id"])
    for competition_id, competition in ordered.groupby("competition_id"):
        state = Filter(settings)
        for season_id, season in competition.groupby("season_id", sort=False):
            days = list(_play_season(state, season))
            columns = {name: np.concatenate([day[name] for day in days]) for name in days[0]}
            keys = {"competition_id": competition_id, "season_id": season_id}
            parts.append(pd.DataFrame(columns).assign(**keys))
    if not parts:
        return SCHEMA.empty_table()
    return pa.Table.from_pandas(pd.concat(parts), SCHEMA, preserve_index=False)


def _play_season(state: Filter, season: pd.DataFrame) -> Iterator[dict[str, Array]]:
    teams = np.unique(season[["home_team_id", "away_team_id"]].to_numpy())
    state.start_season(teams.tolist())
    played = season.dropna(subset=["match_date", "home_goals", "away_goals"])
    design, observed, noise = _observations(played, teams, state.settings)
    dates = np.tile(played["match_date"].to_numpy("datetime64[D]"), 2)
    appearances = np.zeros(len(teams), np.int32)

    def row(valid_from: np.datetime64) -> dict[str, Array]:
        return {
            "team_id": teams,
            "valid_from": np.full(len(teams), valid_from),
            "matches_played": appearances.copy(),
            **state.snapshot(),
        }

    yield row(BEFORE_ANY_MATCH.to_datetime64().astype("datetime64[D]"))
    days = np.unique(dates)
    for day, gap in zip(days, np.diff(days, prepend=days[:1]).astype(int), strict=True):
        today = dates == day
        state.drift(gap)
        state.update(design[today], observed[today], noise[today])
        appearances += design[today, 2::2].sum(axis=0).astype(np.int32)
        yield row(day + np.timedelta64(1, "D"))


def _observations(
    played: pd.DataFrame, teams: Array, settings: Settings
) -> tuple[Array, Array, Array]:
    """One row per side of a match, home sides first. Without xG, goals alone count."""

    def by_side(column: str) -> Array:
        return np.concatenate([played[f"{side}_{column}"].to_numpy() for side in ("home", "away")])

    attackers = np.searchsorted(teams, by_side("team_id"))
    rows = np.arange(len(attackers))
    design = np.zeros((len(rows), 2 + 2 * len(teams)))
    design[:, LEVEL] = 1
    design[:, HOME] = np.outer([1, -1], ~played["is_neutral"].to_numpy(bool)).ravel()
    design[rows, 2 + 2 * attackers] = 1
    design[rows, 3 + 2 * np.roll(attackers, len(played))] = -1

    goals, xg = by_side("goals").astype(float), by_side("xg").astype(float)
    has_xg = ~np.isnan(xg)
    non_shot_xg = _scaled_so_far(by_side("openings") * has_xg, xg, np.tile(played["match_date"], 2))
    blend = settings.blend(goals, xg, non_shot_xg)
    return design, np.where(has_xg, blend, goals), np.where(has_xg, settings.blend_noise, 1)


def _scaled_so_far(values: Array, target: Array, dates: Array) -> Array:
    """`values` in the units of `target`, by the ratio of their totals up to each date."""
    totals = pd.DataFrame({"values": values, "target": target}).groupby(dates).sum().cumsum()
    ratio = (totals["target"] / totals["values"]).loc[dates].to_numpy()
    return np.where(np.isfinite(ratio), values * np.nan_to_num(ratio, posinf=0), target)
