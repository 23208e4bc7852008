"""Fits the rating settings on SPI's goals and xG. Usage: tune_ratings.py SPI_MATCHES_CSV

It uses Europe's top flights, less the five big leagues' 2017/18 seasons, on which forecasts
are reported. Settings within a season are fitted with every season starting from nothing.
"""

import sys
from dataclasses import asdict, replace

import duckdb
import numpy as np
import pandas as pd
from scipy.optimize import minimize

from pitchhouse.learning.arrays import Array
from pitchhouse.learning.metrics import outcome_scores
from pitchhouse.season.ratings import Settings, log_goal_rate, rating_history
from pitchhouse.season.scorelines import outcome_of, result_probabilities

FIXTURES = """
select
    league as competition_id,
    year(date - 190)::varchar as season_id,
    date::timestamp as match_date, team1 as home_team_id, team2 as away_team_id,
    score1 as home_goals, score2 as away_goals, xg1 as home_xg, xg2 as away_xg,
    nsxg1 as home_openings, nsxg2 as away_openings, false as is_neutral
from read_csv($path)
where xg1 is not null and (
    league = 'Portuguese Liga'
    or league_id in (1843, 1845, 1854, 1869, 2411) and season_id != '2017'
)
"""
WITHIN_SEASON = (
    "xg_weight non_shot_weight home_advantage attack_sd defence_sd correlation weekly_drift stretch"
)
BETWEEN_SEASONS = "season_carry season_drift"


def expected_goals(fixtures: pd.DataFrame, settings: Settings) -> tuple[Array, Array]:
    history = rating_history(fixtures, settings).to_pandas(date_as_object=False)
    history["valid_from"] = history["valid_from"].astype(fixtures["match_date"].dtype)
    home, away = (
        pd.merge_asof(
            fixtures.rename(columns={f"{side}_team_id": "team_id"}),
            history.sort_values("valid_from"),
            left_on="match_date",
            right_on="valid_from",
            by=["competition_id", "season_id", "team_id"],
        )
        for side in ("home", "away")
    )
    return (
        np.exp(log_goal_rate(home, 1, home.attack, away.defence)),
        np.exp(log_goal_rate(home, -1, away.attack, home.defence)),
    )


def blend_noise(fixtures: pd.DataFrame, settings: Settings) -> float:
    """Measured, not tuned: the score depends only on its ratio to the spreads."""
    expected, _ = expected_goals(fixtures, settings)
    blend = settings.blend(*(fixtures[f"home_{name}"] for name in ("goals", "xg", "openings")))
    return float(np.mean((blend - expected) ** 2 / expected))


def ranked_probability_score(fixtures: pd.DataFrame, settings: Settings) -> float:
    home, away = expected_goals(fixtures, settings)
    chances = result_probabilities(home, away, np.zeros(len(fixtures), int))
    outcomes = outcome_of((fixtures["home_goals"] - fixtures["away_goals"]).to_numpy())
    return outcome_scores(outcomes, chances)["rps"] or 0


def tune(fixtures: pd.DataFrame, start: Settings, names: list[str]) -> Settings:
    def with_values(values: list[float]) -> Settings:
        return replace(start, **dict(zip(names, map(float, values), strict=True)))

    best = minimize(
        lambda values: 1000 * ranked_probability_score(fixtures, with_values(values)),
        [getattr(start, name) for name in names],
        bounds=[(0.001, 2 if name == "stretch" else 0.95) for name in names],
        options={"maxiter": 30, "eps": 1e-4},
    )
    before = ranked_probability_score(fixtures, start)
    print(f"{len(fixtures)} matches: RPS {before:.4f} at the defaults, {best.fun / 1000:.4f} tuned")
    return with_values(best.x)


def main(path: str) -> None:
    fixtures = duckdb.execute(FIXTURES, {"path": path}).df().sort_values("match_date")
    apart = fixtures.assign(competition_id=fixtures["competition_id"] + fixtures["season_id"])
    settings = Settings(blend_noise=blend_noise(fixtures, Settings()))
    settings = tune(apart[apart["season_id"] < "2019"], settings, WITHIN_SEASON.split())
    settings = tune(fixtures, settings, BETWEEN_SEASONS.split())
    print({name: round(value, 3) for name, value in asdict(settings).items()})


if __name__ == "__main__":
    main(sys.argv[1])
