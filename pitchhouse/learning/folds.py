"""Cross-fitting: each match belongs to a fold, whose models never saw it."""

from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa

from pitchhouse.build.dbt_types import Relation
from pitchhouse.build.progress import with_progress


def folds_of(model_version: Relation) -> list[int]:
    [(count,)] = model_version.select("model_folds").fetchall()
    return list(range(count))


def by_fold(batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[int, pa.RecordBatch]]:
    for batch in with_progress(batches, "Scoring batches of actions"):
        folds = batch["fold"].to_numpy()
        for fold in np.unique(folds):
            yield int(fold), batch.filter(folds == fold)
