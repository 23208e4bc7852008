"""A league of action values in which each player's true pressure effect is known."""

import duckdb
import numpy as np
import pandas as pd

from pitchhouse.players.pressure_effects import pressure_effects

# Players per team, passes and shots per match, and the scale of planted effects.
POSITIONS = {
    "Defender": (4, 65, 0.4, 1.0),
    "Midfielder": (4, 60, 1.2, 1.5),
    "Forward": (2, 35, 2.8, 3.0),
}
PASS_SD, FORM_SD, SHOT_CHANCE = 0.015, 0.001, 0.11


def planted_league(
    teams: int, matches: int, effect_sd: float, seed: int
) -> tuple[pd.DataFrame, pd.Series]:
    """Totals in the form that `pressure_effects` takes, and the effects that were planted.

    As in real data, high pressure comes in a few matches, form varies from match to match,
    goals dominate the noise, and everyone shoots more under pressure.
    """
    random = np.random.default_rng(seed)
    squads = [
        (team, name)
        for team in range(teams)
        for name, (size, *_) in POSITIONS.items()
        for _ in range(size)
    ]
    players = pd.DataFrame(squads, columns=["team", "position"])
    players["player_id"] = players.index.astype(str)
    players[["passes", "shots", "scale"]] = [POSITIONS[name][1:] for name in players["position"]]
    players["effect"] = random.normal(0, effect_sd * players["scale"])

    rows = players.merge(pd.DataFrame({"match": range(matches)}), how="cross")
    rows["match_id"] = rows["team"].astype(str) + "/" + rows["match"].astype(str)
    rows["form"] = random.normal(0, FORM_SD, len(rows))
    high_share = random.beta(0.3, 3.4, (teams, matches))[rows["team"], rows["match"]]

    totals = []
    for tier, share in {"high": high_share, "low": 0.7 * (1 - high_share)}.items():
        for type_name, rate in {
            "pass": rows["passes"],
            "shot": rows["shots"] * (1.3 if tier == "high" else 1),
        }.items():
            actions = rows.loc[rows.index.repeat(random.poisson(rate * share))]
            if type_name == "pass":
                value = 0.002 + PASS_SD * random.standard_t(5, len(actions)) / np.sqrt(5 / 3)
            else:
                value = random.binomial(1, SHOT_CHANCE, len(actions)) - SHOT_CHANCE / 2
            value = value + actions["form"] + actions["effect"] * (tier == "high")
            totals.append(
                actions.assign(actions=1, vaep_value=value, vaep_square=value**2)
                .groupby(["match_id", "player_id", "position"], as_index=False)[
                    ["actions", "vaep_value", "vaep_square"]
                ]
                .sum()
                .assign(tier=tier, type_name=type_name)
            )
    league = pd.concat(totals, ignore_index=True).assign(
        competition_id="planted",
        season_id="planted",
        pressure_method="leverage",
        decision_value=lambda frame: frame["vaep_value"],
        decision_square=lambda frame: frame["vaep_square"],
    )
    return league, players.set_index("player_id")["effect"]


def recovery(totals: pd.DataFrame, planted: pd.Series) -> dict[str, float]:
    """How well the estimates rank the planted effects, and how often their intervals hold them."""
    samples = totals[["match_id"]].drop_duplicates().assign(sample="all")
    effects = pressure_effects(duckdb.from_df(totals), samples, "player_id")
    found = effects.to_pandas().set_index("player_id")
    truth = planted[found.index]
    return {
        "rank_correlation": found["pressure_effect"].corr(truth, method="spearman"),
        "coverage": truth.between(found["effect_low"], found["effect_high"]).mean(),
        "excluding_zero": ((found["effect_low"] > 0) | (found["effect_high"] < 0)).mean(),
    }
