"""How much better a player or team does under high pressure than low, net of context and noise."""

from typing import cast

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.optimize import nnls

from pitchhouse.build.dbt_types import Relation
from pitchhouse.learning.arrays import Array
from pitchhouse.players.shrinkage import shrink

SEASON = ["competition_id", "season_id"]
# The value measured, and the prefix of its result columns.
VALUES = {"vaep": "", "decision": "decision_"}
RESULTS = ("adjusted_gap", "gap_error", "pressure_effect", "effect_low", "effect_high")
BORROWED_ACTIONS = 20
MIN_SPELLS = 20
EXACT = "decimal(18, 12)"


def schema(unit: str) -> pa.Schema:
    keys = [(name, pa.string()) for name in ("sample", unit, *SEASON, "pressure_method")]
    results = [(prefix + name, pa.float64()) for prefix in VALUES.values() for name in RESULTS]
    return pa.schema(keys + results)


def spells_net_of_context(totals: Relation, unit: str) -> Relation:
    """Per spell, its value beyond that usual for its positions, action types and tier.

    `totals` holds `actions`, and sums of each value and of its square.
    """
    sums = ["actions", *(f"{value}_{power}" for value in VALUES for power in ("value", "square"))]
    usual = ", ".join(
        f"""{value}_value / actions as {value}_mean,
        greatest({value}_square / actions - {value}_mean ** 2, 1e-12) as {value}_spread"""
        for value in VALUES
    )
    # Decimals add up alike in any order.
    netted = ", ".join(
        f"""sum(({value}_value - {value}_mean * actions)::{EXACT})::double as {value}_surplus,
        sum(({value}_spread * actions)::{EXACT})::double as {value}_variance"""
        for value in VALUES
    )
    # A rare context, such as a keeper's shots, borrows a few actions' worth from its type.
    borrowing = ", ".join(
        f"""sum({name}) + {BORROWED_ACTIONS} * sum(sum({name})) over type
        / sum(sum(actions)) over type as {name}"""
        for name in sums
    )
    context = "pressure_method, type_name, tier, role"
    spells = totals.query(
        "given_totals",
        f"""with
        totals as (select *, coalesce(position, 'unknown') as role from given_totals),
        contexts as (
            select {context}, {borrowing}
            from (select {context}, columns({sums})::{EXACT} from totals)
            group by {context} window type as (partition by pressure_method, type_name)
        )
        select pressure_method, {"role" if unit == "player_id" else "''"} as peers,
            {unit}, competition_id, season_id, match_id, tier,
            sum(actions)::integer as actions, {netted}
        from totals join (select {context}, {usual} from contexts) using ({context})
        where {unit} is not null
        group by all""",
    )
    return cast(Relation, spells)


def pressure_effects(totals: Relation, samples: pd.DataFrame, unit: str) -> pa.Table:
    """One row per sample, player or team, season and method with actions in both tiers.

    `totals` holds the low and high tiers only.
    """
    keys = ["sample", "pressure_method", "peers", unit, *SEASON]
    spells = spells_net_of_context(totals, unit).order("all").to_arrow_table().to_pandas()
    spells = spells.merge(samples[["match_id", "sample"]], on="match_id")
    parts = [schema(unit).empty_table()]
    for _, peers in spells.groupby(keys[:3]):
        effects = _effects_among_peers(peers, keys)
        if len(effects):
            parts.append(pa.Table.from_pandas(effects, schema(unit), preserve_index=False))
    return pa.concat_tables(parts)


def _effects_among_peers(spells: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """A spell is what one player or team did in one tier of one match."""
    members = spells.groupby(keys)
    # Low and high tiers of member m are cells 2m and 2m + 1.
    cell = 2 * members.ngroup().to_numpy() + (spells["tier"] == "high").to_numpy()
    actions = spells["actions"].to_numpy(float)

    def by_cell(values: Array) -> Array:
        return np.bincount(cell, values, 2 * members.ngroups)

    counts = by_cell(actions)
    has_both = (counts.reshape(-1, 2) > 0).all(axis=1)
    effects = members.size().reset_index()[keys][has_both]
    if not has_both.any():
        return effects
    for value, prefix in VALUES.items():
        surplus = spells[f"{value}_surplus"].to_numpy()
        means = by_cell(surplus) / np.maximum(counts, 1)
        noise = _spell_noise(
            surplus - means[cell] * actions,
            spells[f"{value}_variance"].to_numpy(),
            actions,
            share_of_cell=actions / counts[cell],
        )
        gap = np.diff(means.reshape(-1, 2))[has_both, 0]
        variance = (by_cell(noise) / np.maximum(counts, 1) ** 2).reshape(-1, 2).sum(axis=1)
        shrunk = shrink(gap, variance[has_both], centre=0)
        columns = (gap, np.sqrt(variance[has_both]), shrunk.estimate, *shrunk.interval)
        for name, column in zip(RESULTS, columns, strict=True):
            effects[prefix + name] = column
    return effects


def _spell_noise(
    residuals: Array, if_independent: Array, actions: Array, share_of_cell: Array
) -> Array:
    """The variance of each spell's total: a part from its actions, and a part that they share.

    Both are fitted to how all peers' spells really vary. A player's own few spells would
    understate it whenever none of them holds a goal, and so brand him a choker.
    """
    parts = np.column_stack([if_independent, actions**2])
    weights = 1 / (if_independent + np.median(if_independent))
    # A residual is taken from a mean that its own spell is part of.
    expected = parts * (1 - share_of_cell)[:, None]
    if (1 - share_of_cell).sum() < MIN_SPELLS:
        return if_independent
    scale, _ = nnls(expected * weights[:, None], residuals**2 * weights)
    return np.asarray(parts @ scale)
