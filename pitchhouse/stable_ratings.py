"""A player's value per 90 minutes, shrunk toward his position's."""

import numpy as np
import pandas as pd
import pyarrow as pa

from pitchhouse.shrinkage import Shrunk, shrink

KEYS = ["sample", "player_id", "competition_id", "season_id"]
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in KEYS),
        *((name, pa.float64()) for name in ("stable_per_90", "stable_low", "stable_high")),
    ]
)


def stable_ratings(appearances: pd.DataFrame, parts: list[str]) -> pa.Table:
    """From one row per sample and appearance, with `position`, `minutes` and the value's parts.

    Each part is shrunk by its own noise, so that one penalty given away does not weigh
    as much as a season of passing.
    """
    if appearances.empty:
        return SCHEMA.empty_table()
    rows = appearances.fillna({"position": "unknown"}).sort_values([*KEYS, "match_id"])
    by_part = pd.concat(_shrunk_rates(rows.assign(value=rows[part])) for part in parts)
    total = by_part.groupby(KEYS).sum().reset_index()
    rating = Shrunk(total["rate"].to_numpy(), total["variance"].to_numpy())
    return pa.table(
        [*(total[key] for key in KEYS), rating.estimate, *rating.interval], schema=SCHEMA
    )


def _shrunk_rates(rows: pd.DataFrame) -> pd.DataFrame:
    rows["nineties"] = rows["minutes"] / 90
    season = rows.groupby(KEYS)[["value", "nineties"]].transform("sum")
    rows["surprise"] = (
        rows["value"] - season["value"] / season["nineties"] * rows["nineties"]
    ) ** 2
    # What the squared surprises add up to, in units of the variance of 90 minutes.
    rows["exposure"] = rows["nineties"] * (1 - rows["nineties"] / season["nineties"])
    seasons = rows.groupby([*KEYS, "position"])[["value", "nineties", "surprise", "exposure"]].sum()

    shrunk_rates = []
    for _, peers in seasons.groupby(["sample", "position"]):
        if peers["exposure"].sum() >= 1:
            match_variance = peers["surprise"].sum() / peers["exposure"].sum()
        else:
            # Hardly anyone has played twice, so all that players differ by may be noise.
            match_variance = np.mean(seasons["value"] ** 2 / seasons["nineties"])
        nineties = peers["nineties"].to_numpy()
        shrunk = shrink(peers["value"].to_numpy() / nineties, match_variance / nineties)
        columns = {"rate": shrunk.estimate, "variance": shrunk.variance}
        shrunk_rates.append(pd.DataFrame(columns, peers.index))
    return pd.concat(shrunk_rates)
