import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.expected_threat import solve_grids
from pitchhouse.folds import folds_of
from pitchhouse.stored_models import keeps_models, kept


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("training_plan")
    if keeps_models(plan):
        return kept(session, "threat_cells")

    counts = dbt.ref("int_moves_counted")
    version = dbt.ref("model_version")

    return solve_grids(counts.to_arrow_table(), folds_of(version), cells=16 * 12)
