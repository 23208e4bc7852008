"""A fitted GAM as a table: one row per bin of each term, which is all that predicting needs."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

import numpy as np
import pyarrow as pa

from pitchhouse import classifiers

SCHEMA = pa.schema(
    [
        ("target", pa.string()),
        ("fold", pa.int32()),
        ("term", pa.string()),
        ("bin", pa.int32()),
        ("score", pa.float64()),
        ("support", pa.int32()),
        *(
            (f"{which}_{name}", kind)
            for which in ("first", "second")
            for name, kind in (
                ("feature", pa.string()),
                ("from", pa.float64()),
                ("below", pa.float64()),
            )
        ),
    ]
)


def shape_table(models: pa.Table) -> pa.Table:
    rows = [
        {"target": model["target"], "fold": model["fold"], **row}
        for model in models.to_pylist()
        for row in shape_rows(classifiers.unpack(model["model"])[0])
    ]
    return pa.Table.from_pylist(rows, SCHEMA)


def shape_rows(gam: Any) -> Iterator[dict[str, Any]]:
    support = gam.bin_weights_[0].sum()
    yield {"term": "intercept", "bin": 0, "score": gam.intercept_[0], "support": int(support)}
    for term, features in enumerate(gam.term_features_):
        axes = [_bins(gam.bins_[feature], len(features)) for feature in features]
        for number, cell in enumerate(product(*axes)):
            index = tuple(index for index, _, _ in cell)
            row = {
                "term": gam.term_names_[term],
                "bin": number,
                "score": gam.term_scores_[term][index],
                "support": int(gam.bin_weights_[term][index]),
            }
            for which, feature, (_, low, high) in zip(
                ("first", "second"), features, cell, strict=False
            ):
                row[f"{which}_feature"] = gam.feature_names_in_[feature]
                row[f"{which}_from"], row[f"{which}_below"] = low, high
            yield row


def _bins(levels: list[Any], dimensions: int) -> list[tuple[int, float | None, float | None]]:
    """Index and range of each bin. The first is for missing values; a category's is one id wide."""
    level = levels[min(dimensions, len(levels)) - 1]
    if isinstance(level, dict):
        ranges = sorted((float(name), index) for name, index in level.items())
        return [(0, None, None), *((index, value, value + 1) for value, index in ranges)]
    edges = pairwise([-np.inf, *level, np.inf])
    return [(0, None, None), *((index, low, high) for index, (low, high) in enumerate(edges, 1))]
