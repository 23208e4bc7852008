"""A fitted GAM as a table: one row per bin of each term, which is all that predicting needs."""

import pyarrow as pa

from pitchhouse.learning.gam import Gam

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
        for row in Gam.load(model["model"]).shape_rows()
    ]
    return pa.Table.from_pylist(rows, SCHEMA)
