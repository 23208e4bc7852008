"""Arrow columns as NumPy arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from pitchhouse.errors import InputError

Array = NDArray[Any]
Columns = dict[str, Array]
ACTION_KEYS = (("match_id", pa.string()), ("action_id", pa.int32()))


def as_columns(rows: pa.Table | pa.RecordBatch) -> Columns:
    return {name: rows[name].to_numpy(zero_copy_only=False) for name in rows.schema.names}


def take(columns: Columns, index: Array) -> Columns:
    return {name: values[index] for name, values in columns.items()}


def as_matrix(rows: pa.Table | pa.RecordBatch, names: Sequence[str]) -> Array:
    """A float32 matrix of the named columns, with NaN for null."""
    if missing := sorted(set(names) - set(rows.schema.names)):
        raise InputError(
            f"The models need the feature {missing[0]}, which is no longer made. Retrain them: "
            "dbt build --vars '{retrain: true}'"
        )
    matrix = np.empty((len(names), rows.num_rows), np.float32)
    for target, name in zip(matrix, names, strict=True):
        target[:] = rows[name].cast(pa.float32(), safe=False).to_numpy(zero_copy_only=False)
    return matrix.T
