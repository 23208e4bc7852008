import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.expected_threat import solve_grids
from pitchhouse.folds import folds_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    counts = dbt.ref("int_moves_counted")
    folds = dbt.ref("match_folds")

    return solve_grids(counts.to_arrow_table(), folds_of(folds), cells=16 * 12)
