"""Ranks a league's teams. One real season and ten thousand simulated ones rank alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pitchhouse.errors import InputError
from pitchhouse.learning.arrays import Array

TIE_BREAKERS = (
    "goal_difference",
    "goals_for",
    "wins",
    "head_to_head_points",
    "head_to_head_goal_difference",
)


@dataclass(frozen=True)
class Results:
    """Goals have a row per fixture and a column per version of the season. Unplayed is 0-0."""

    home: Array
    away: Array
    is_played: Array
    home_goals: Array
    away_goals: Array
    deductions: Array

    @cached_property
    def margin(self) -> Array:
        return np.asarray(self.home_goals - self.away_goals)

    @cached_property
    def wins(self) -> Array:
        return self._by_team(self.margin > 0, self.margin < 0)

    @cached_property
    def draws(self) -> Array:
        is_draw = (self.margin == 0) & self.is_played[:, None]
        return self._by_team(is_draw, is_draw)

    @cached_property
    def points(self) -> Array:
        return np.asarray(3 * self.wins + self.draws - self.deductions[:, None])

    @cached_property
    def goals_for(self) -> Array:
        return self._by_team(self.home_goals, self.away_goals)

    @cached_property
    def goal_difference(self) -> Array:
        return self._by_team(self.margin, -self.margin)

    def _by_team(self, for_home: Array, for_away: Array) -> Array:
        return np.array(
            [
                for_home[self.home == team].sum(axis=0, dtype=np.int16)
                + for_away[self.away == team].sum(axis=0, dtype=np.int16)
                for team in range(len(self.deductions))
            ]
        )

    def head_to_head(self, teams_ahead: Array) -> dict[str, Array]:
        """Totals among teams that are level, once they have played all their meetings."""
        fixture, version = np.nonzero(teams_ahead[self.home] == teams_ahead[self.away])
        versions = teams_ahead.shape[1]
        home, away = (side[fixture] * versions + version for side in (self.home, self.away))
        group = teams_ahead.ravel()[home].astype(np.intp) * versions + version
        counts = ~np.isin(group, group[~self.is_played[fixture]])
        margin = self.margin[fixture, version]

        def total(for_home: Array, for_away: Array) -> Array:
            cells, values = np.concatenate([home, away]), np.concatenate([for_home, for_away])
            sums = np.bincount(cells, values * np.tile(counts, 2), teams_ahead.size)
            return sums.astype(np.int32).reshape(teams_ahead.shape)

        return {
            "head_to_head_points": total(*(3 * (m > 0) + (m == 0) for m in (margin, -margin))),
            "head_to_head_goal_difference": total(margin, -margin),
        }


def positions(results: Results, tie_breakers: Sequence[str], lots: Array) -> Array:
    """Each team's place from 0. `lots`, distinct within a column, part teams level on all else."""
    teams_ahead = _teams_ahead(results.points)
    head_to_head: dict[str, Array] = {}
    for name in tie_breakers:
        if name not in TIE_BREAKERS:
            raise InputError(
                f"The league rules name a tie-breaker {name!r}. Use: {', '.join(TIE_BREAKERS)}."
            )
        if name.startswith("head_to_head"):
            head_to_head = head_to_head or results.head_to_head(teams_ahead)
            measure = head_to_head[name]
        else:
            measure = getattr(results, name)
        teams_ahead = _break_ties(teams_ahead, measure)
    return _break_ties(teams_ahead, lots)


def _break_ties(teams_ahead: Array, measure: Array) -> Array:
    return _teams_ahead(measure - teams_ahead.astype(np.int32) * 2**16)


def _teams_ahead(measure: Array) -> Array:
    ahead = np.zeros(measure.shape, np.int16)
    for rival in measure:
        ahead += rival > measure
    return ahead
