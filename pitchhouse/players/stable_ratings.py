"""A player's value per 90 minutes, shrunk toward that of peers who are picked as often."""

import numpy as np
import pandas as pd
import pyarrow as pa

from pitchhouse.build.dbt_types import Relation
from pitchhouse.players.shrinkage import Shrunk, Trend, shrink

KEYS = ["sample", "player_id", "competition_id", "season_id"]
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in KEYS),
        *((name, pa.float64()) for name in ("stable_per_90", "stable_low", "stable_high")),
    ]
)
PARTS = ["playing_value", "defending_value"]
REFERENCE_PLAYERS = 60


def with_parts(appearances: Relation) -> pd.DataFrame:
    return appearances.select(
        "*, vaep_value - finishing_value - defending_value as playing_value"
    ).df()


def stable_ratings(
    appearances: pd.DataFrame, parts: list[str], reference: pd.DataFrame | None = None
) -> pa.Table:
    """From one row per sample and appearance, with `position`, `team_id`, `minutes` and the parts.

    Each part is shrunk by its own noise, so that one penalty given away does not weigh
    as much as a season of passing. `reference` adds peers, where a squad has too few.
    """
    if appearances.empty:
        return SCHEMA.empty_table()
    rates = []
    for part, seasons in _seasons(appearances, parts).groupby("part"):
        for (_, position), peers in seasons.groupby(["sample", "position"]):
            others = (
                None
                if reference is None
                else reference[(reference["part"] == part) & (reference["position"] == position)]
            )
            rates.append(_shrunk_rates(pd.concat([peers, others]), seasons)[: len(peers)])
    by_part = pd.concat(rates)
    total = by_part.groupby(KEYS).sum().reset_index()
    rating = Shrunk(total["rate"].to_numpy(), total["variance"].to_numpy())
    return pa.table(
        [*(total[key] for key in KEYS), rating.estimate, *rating.interval], schema=SCHEMA
    )


def reference_players(appearances: pd.DataFrame) -> pd.DataFrame:
    """Nameless seasons of each position, spread evenly from the bench to the ever-present."""
    seasons = _seasons(appearances, PARTS).sort_values(["share", *KEYS]).drop(columns=KEYS)
    outfield = seasons[seasons["position"] != "Goalkeeper"].assign(position="unknown")
    groups = pd.concat([seasons[seasons["position"] != "unknown"], outfield]).groupby(
        ["part", "position"]
    )
    spread = (
        peers.iloc[np.linspace(0, len(peers) - 1, REFERENCE_PLAYERS, dtype=int)]
        for _, peers in groups
    )
    return pd.concat(spread, ignore_index=True)


def _share_of_minutes(rows: pd.DataFrame) -> pd.Series:
    """Of his team's, so that an opponent who is seen twice in one club's season is a regular."""
    team = ["sample", "competition_id", "season_id", "team_id"]
    lengths = rows.groupby([*team, "match_id"])["minutes"].max()
    on_offer = rows.join(lengths.groupby(team).sum().rename("on_offer"), on=team).groupby(KEYS)
    return (on_offer["minutes"].transform("sum") / on_offer["on_offer"].transform("max")).clip(0, 1)


def _seasons(appearances: pd.DataFrame, parts: list[str]) -> pd.DataFrame:
    rows = appearances.fillna({"position": "unknown"}).sort_values([*KEYS, "match_id"])
    rows = rows.assign(share=_share_of_minutes(rows), nineties=rows["minutes"] / 90)
    rows = rows.melt([*KEYS, "position", "share", "nineties"], parts, "part", "amount")
    season = rows.groupby(["part", *KEYS])[["amount", "nineties"]].transform("sum")
    usual = season["amount"] / season["nineties"] * rows["nineties"]
    rows["surprise"] = (rows["amount"] - usual) ** 2
    # What the squared surprises add up to, in units of the variance of 90 minutes.
    rows["exposure"] = rows["nineties"] * (1 - rows["nineties"] / season["nineties"])
    totals = dict.fromkeys(["amount", "nineties", "surprise", "exposure"], "sum")
    return rows.groupby(["part", *KEYS, "position"]).agg(totals | {"share": "first"}).reset_index()


def _shrunk_rates(peers: pd.DataFrame, everyone: pd.DataFrame) -> pd.DataFrame:
    if peers["exposure"].sum() >= 1:
        match_variance = peers["surprise"].sum() / peers["exposure"].sum()
    else:
        # Hardly anyone has played twice, so all that players differ by may be noise.
        match_variance = np.mean(everyone["amount"] ** 2 / everyone["nineties"])
    nineties = peers["nineties"].to_numpy()
    # Coaches pick the better players. Where few matches can show by how much, the gap from
    # the bench to an ever-present is expected to be about half of the position's mean.
    usual = peers["amount"].sum() / nineties.sum()
    trend = Trend(np.sqrt(peers["share"].to_numpy()), max(usual, 0) / 2, abs(usual) / 4 + 1e-3)
    shrunk = shrink(peers["amount"].to_numpy() / nineties, match_variance / nineties, trend)
    return peers[KEYS].assign(rate=shrunk.estimate, variance=shrunk.variance)
