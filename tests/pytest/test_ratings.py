from itertools import permutations

import numpy as np
import pandas as pd
import pytest

from pitchhouse.season.ratings import Settings, rating_history
from pitchhouse.season.scorelines import result_probabilities
from pitchhouse.season.simulation import play_out
from pitchhouse.season.standings import Results


def season(year, strengths):
    random = np.random.default_rng(year)
    pairs = random.permutation(list(permutations(strengths, 2)) * 3)
    fixtures = pd.DataFrame(pairs, columns=["home_team_id", "away_team_id"])
    gap = fixtures["home_team_id"].map(strengths) - fixtures["away_team_id"].map(strengths)
    return fixtures.assign(
        competition_id="league",
        season_id=str(year),
        match_date=pd.date_range(f"{year}-01-01", periods=len(fixtures)),
        is_neutral=False,
        home_goals=random.poisson(1.5 * np.exp(gap)),
        away_goals=random.poisson(1.1 * np.exp(-gap)),
        home_xg=np.nan,
        away_xg=np.nan,
        home_openings=0.0,
        away_openings=0.0,
    )


def test_ratings_carry_over_and_a_promoted_team_starts_near_the_relegated_one():
    staying = {"best": 0.6, "good": 0.2, "fair": -0.1}
    fixtures = pd.concat(
        [season(2020, staying | {"relegated": -0.7}), season(2021, staying | {"promoted": 0})]
    )
    history = rating_history(fixtures, Settings()).to_pandas()
    history["overall"] = history["attack"] + history["defence"]
    end = history[history["season_id"] == "2020"].groupby("team_id")["overall"].last()
    start = history[history["season_id"] == "2021"].groupby("team_id").first()

    assert end.sort_values().index.tolist() == ["relegated", "fair", "good", "best"]
    carried = end.rename({"relegated": "promoted"}) * Settings().season_carry
    assert start["overall"].to_dict() == pytest.approx(carried.to_dict())
    assert start["attack_sd"].idxmax() == "promoted"


def test_simulated_scores_follow_the_forecast_and_real_results_stand():
    ratings = pd.DataFrame({"attack": [0.4, -0.1], "defence": [0.2, 0.0]}).assign(
        level=0.2, home_advantage=0.15, attack_sd=0.0, defence_sd=0.0, correlation=0.0
    )
    goals = np.array([[0], [4]], np.int8)
    teams = np.arange(2)
    known = Results(teams, teams[::-1], np.array([False, True]), goals, goals * 0, teams * 0)
    results = play_out(known, ratings, 100_000, np.random.default_rng(0))

    [forecast] = result_probabilities(np.exp([0.75]), np.exp([-0.25]), np.zeros(1, int))
    shares = [np.mean(np.sign(results.margin[0]) == sign) for sign in (1, 0, -1)]
    assert shares == pytest.approx(forecast, abs=0.006)
    assert set(results.margin[1]) == {4}
