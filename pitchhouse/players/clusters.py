"""K-means over players' mean values at low, medium and high pressure."""

from collections import Counter
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from pitchhouse.learning.arrays import Array, as_matrix
from pitchhouse.players import TIERS

TIER_VALUES = ["low_value", "medium_value", "high_value"]
KEYS = ["player_id", "competition_id", "season_id", "pressure_method"]
MAX_ELBOW_CLUSTERS = 10
RESAMPLES = 100
# A centre is steady when its tiers differ by less than this share of the spread among players.
STEADY_SHARE = 0.5


def assign(profiles: pa.Table, clusters: int, seed: int) -> pa.Table:
    """A cluster name for each profile. A method with too few distinct profiles gets none."""
    schema = pa.schema([(name, pa.string()) for name in [*KEYS, "cluster_name"]])
    parts = [schema.empty_table()]
    for rows, values in _by_method(profiles).values():
        if len(np.unique(values, axis=0)) >= clusters:
            fitted = _fit(values, clusters, seed)
            names = np.array(name_centres(fitted.cluster_centers_, float(values.std())))
            parts.append(
                pa.table([*rows.select(KEYS).columns, names[fitted.labels_]], schema=schema)
            )
    return pa.concat_tables(parts)


def elbow_curve(profiles: pa.Table, seed: int) -> pa.Table:
    curve = [
        {
            "pressure_method": method,
            "clusters": count,
            "inertia": _fit(values, count, seed).inertia_,
        }
        for method, (_, values) in _by_method(profiles).items()
        for count in range(1, min(MAX_ELBOW_CLUSTERS, len(np.unique(values, axis=0))) + 1)
    ]
    schema = [("pressure_method", pa.string()), ("clusters", pa.int32()), ("inertia", pa.float64())]
    return pa.Table.from_pylist(curve, pa.schema(schema))


def stability(spells: pd.DataFrame, seed: int) -> pa.Table:
    """How often each profile keeps its cluster when matches are resampled and K-means rerun.

    Each rerun starts from the real centres, so that its clusters correspond to them.
    """
    schema = pa.schema([*((key, pa.string()) for key in KEYS), ("cluster_stability", pa.float64())])
    parts = [schema.empty_table()]
    for _, rows in spells.groupby("pressure_method"):
        by_profile = rows.groupby(KEYS)
        profiles = by_profile["cluster_name"].first().reset_index()
        labels, _ = pd.factorize(profiles["cluster_name"])
        tiers = rows["tier"].map({tier: place for place, tier in enumerate(TIERS)})
        cell = (3 * by_profile.ngroup() + tiers).to_numpy()
        match, matches = pd.factorize(rows["match_id"], sort=True)
        means = partial(
            _tier_means, cell, rows["vaep_value"].to_numpy(), rows["actions"].to_numpy()
        )
        real = means(np.ones(len(rows)))
        centres = pd.DataFrame(real).groupby(labels).mean().to_numpy()

        random, kept = np.random.default_rng(seed), np.zeros(len(profiles))
        with threadpool_limits(1):
            for _ in range(RESAMPLES):
                draws = random.multinomial(len(matches), np.full(len(matches), 1 / len(matches)))
                values = means(draws[match])
                # A profile that lost a whole tier cannot be placed, and counts as moved.
                is_whole = ~np.isnan(values).any(axis=1)
                if is_whole.sum() >= len(centres):
                    rerun = KMeans(len(centres), init=centres).fit(values[is_whole])
                    kept[is_whole] += rerun.labels_ == labels[is_whole]
        parts.append(pa.table([*(profiles[key] for key in KEYS), kept / RESAMPLES], schema=schema))
    return pa.concat_tables(parts)


def _tier_means(cell: Array, values: Array, actions: Array, weights: Array) -> Array:
    counts = np.bincount(cell, actions * weights)
    sums = np.bincount(cell, values * weights)
    return np.asarray(sums / np.where(counts > 0, counts, np.nan)).reshape(-1, 3)


def name_centres(centres: Array, spread: float) -> list[str]:
    """Distinct names: the centre's shape, then its level where shapes repeat."""
    shapes = [_shape(centre, STEADY_SHARE * spread) for centre in centres]
    names = list(shapes)
    for shape, count in Counter(shapes).items():
        alike = [index for index, other in enumerate(shapes) if other == shape]
        alike.sort(key=lambda index: -centres[index].mean())
        if count > 1:
            for index, level in zip(alike, _levels(count), strict=True):
                names[index] = f"{shape}, {level} level"
    return names


def _shape(centre: Array, tolerance: float) -> str:
    low, medium, high = centre
    if np.ptp(centre) < tolerance:
        return "steady"
    # A bend names the shape only where it is large beside the change from end to end.
    bend = max(tolerance / 2, abs(high - low) / 2)
    if medium > max(low, high) + bend:
        return "peaks in the middle"
    if medium < min(low, high) - bend:
        return "dips in the middle"
    return "rises" if high > low else "falls"


def _levels(count: int) -> list[str]:
    """Words for `count` levels, from the top."""
    places = ["second", "third", "fourth", "fifth"][: count // 2 - 1]
    upper = ["highest", *(f"{place} highest" for place in places)]
    lower = [word.replace("highest", "lowest") for word in reversed(upper)]
    return upper + ["middle"] * (count % 2) + lower


def _fit(values: Array, clusters: int, seed: int) -> KMeans:
    # One thread, as several would add up the centres in varying order.
    with threadpool_limits(1):
        return KMeans(clusters, n_init=10, random_state=seed).fit(values)


def _by_method(profiles: pa.Table) -> dict[str, tuple[pa.Table, Array]]:
    ordered = profiles.sort_by([(key, "ascending") for key in KEYS])
    methods = ordered["pressure_method"].to_numpy()
    return {
        method: (rows, as_matrix(rows, TIER_VALUES).astype(np.float64))
        for method in np.unique(methods)
        for rows in [ordered.filter(methods == method)]
    }
