"""A player's value per 90 minutes, shrunk toward that of peers who are picked as often."""

import numpy as np
import pandas as pd
import pyarrow as pa

from pitchhouse.players.shrinkage import Shrunk, Trend, shrink

KEYS = ["sample", "player_id", "competition_id", "season_id"]
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in KEYS),
        *((name, pa.float64()) for name in ("stable_per_90", "stable_low", "stable_high")),
    ]
)


def stable_ratings(appearances: pd.DataFrame, parts: list[str]) -> pa.Table:
    """From one row per sample and appearance, with `position`, `team_id`, `minutes` and the parts.

    Each part is shrunk by its own noise, so that one penalty given away does not weigh
    as much as a season of passing.
    """
    if appearances.empty:
        return SCHEMA.empty_table()
    rows = appearances.fillna({"position": "unknown"}).sort_values([*KEYS, "match_id"])
    rows["share"] = _share_of_minutes(rows)
    by_part = pd.concat(_shrunk_rates(rows.assign(value=rows[part])) for part in parts)
    total = by_part.groupby(KEYS).sum().reset_index()
    rating = Shrunk(total["rate"].to_numpy(), total["variance"].to_numpy())
    return pa.table(
        [*(total[key] for key in KEYS), rating.estimate, *rating.interval], schema=SCHEMA
    )


def _share_of_minutes(rows: pd.DataFrame) -> pd.Series:
    """Of his team's, so that an opponent who is seen twice in one club's season is a regular."""
    team = ["sample", "competition_id", "season_id", "team_id"]
    lengths = rows.groupby([*team, "match_id"])["minutes"].max()
    on_offer = rows.join(lengths.groupby(team).sum().rename("on_offer"), on=team).groupby(KEYS)
    return (on_offer["minutes"].transform("sum") / on_offer["on_offer"].transform("max")).clip(0, 1)


def _shrunk_rates(rows: pd.DataFrame) -> pd.DataFrame:
    rows["nineties"] = rows["minutes"] / 90
    season = rows.groupby(KEYS)[["value", "nineties"]].transform("sum")
    rows["surprise"] = (
        rows["value"] - season["value"] / season["nineties"] * rows["nineties"]
    ) ** 2
    # What the squared surprises add up to, in units of the variance of 90 minutes.
    rows["exposure"] = rows["nineties"] * (1 - rows["nineties"] / season["nineties"])
    totals = dict.fromkeys(["value", "nineties", "surprise", "exposure"], "sum")
    seasons = rows.groupby([*KEYS, "position"]).agg(totals | {"share": "first"})

    shrunk_rates = []
    for _, peers in seasons.groupby(["sample", "position"]):
        if peers["exposure"].sum() >= 1:
            match_variance = peers["surprise"].sum() / peers["exposure"].sum()
        else:
            # Hardly anyone has played twice, so all that players differ by may be noise.
            match_variance = np.mean(seasons["value"] ** 2 / seasons["nineties"])
        nineties = peers["nineties"].to_numpy()
        # Coaches pick the better players. Where few matches can show by how much, the gap from
        # the bench to an ever-present is expected to be about half of the position's mean.
        usual = peers["value"].sum() / nineties.sum()
        trend = Trend(np.sqrt(peers["share"].to_numpy()), max(usual, 0) / 2, abs(usual) / 4 + 1e-3)
        shrunk = shrink(peers["value"].to_numpy() / nineties, match_variance / nineties, trend)
        columns = {"rate": shrunk.estimate, "variance": shrunk.variance}
        shrunk_rates.append(pd.DataFrame(columns, peers.index))
    return pd.concat(shrunk_rates)
