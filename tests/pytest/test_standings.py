from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchhouse.errors import InputError
from pitchhouse.season.standings import Results, positions

TEAMS = 4
PAIRS = list(permutations(range(TEAMS), 2))
ITALIAN = ["head_to_head_points", "head_to_head_goal_difference", "goal_difference", "goals_for"]
scores = st.none() | st.tuples(st.integers(0, 2), st.integers(0, 2))


def places(season, tie_breakers, deductions=(0,) * TEAMS):
    goals = np.array([score or (0, 0) for score in season], np.int8)
    home, away = np.array(PAIRS).T
    is_played = np.array([score is not None for score in season])
    results = Results(home, away, is_played, goals[:, :1], goals[:, 1:], np.array(deductions))
    return positions(results, tie_breakers, -np.arange(TEAMS)[:, None])[:, 0].tolist()


def record(season, team, opponents):
    """Points, goal difference and goals, the slow and obvious way."""
    played = [
        score if pair[0] == team else score[::-1]
        for pair, score in zip(PAIRS, season, strict=True)
        if score and team in pair and set(pair) <= opponents
    ]
    return (
        sum(3 * (ours > theirs) + (ours == theirs) for ours, theirs in played),
        sum(ours - theirs for ours, theirs in played),
        sum(ours for ours, _ in played),
    )


@given(st.lists(scores, min_size=len(PAIRS), max_size=len(PAIRS)))
def test_ranking_equals_a_plain_reading_of_the_rules(season):
    everyone = set(range(TEAMS))

    def merit(team):
        points, difference, goals = record(season, team, everyone)
        level = {other for other in everyone if record(season, other, everyone)[0] == points}
        have_met = all(s for pair, s in zip(PAIRS, season, strict=True) if set(pair) <= level)
        mutual = record(season, team, level)[:2] if have_met else (0, 0)
        return points, *mutual, difference, goals, -team

    ranked = sorted(everyone, key=merit, reverse=True)
    assert places(season, ITALIAN) == [ranked.index(team) for team in range(TEAMS)]


def test_head_to_head_can_overturn_goal_difference():
    played = {(0, 1): (0, 1), (1, 0): (0, 0), (0, 2): (9, 0)}
    season = [played.get(pair) for pair in PAIRS]
    assert places(season, ITALIAN)[:2] == [1, 0]
    assert places(season, ["goal_difference"])[:2] == [0, 1]


def test_a_deduction_costs_places():
    assert places([(1, 1)] * len(PAIRS), [], deductions=(1, 0, 0, 0)) == [3, 0, 1, 2]


def test_an_unknown_tie_breaker_is_named():
    with pytest.raises(InputError, match="'luck'"):
        places([None] * len(PAIRS), ["luck"])
