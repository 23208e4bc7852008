import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.stored_models import keeps_models, kept
from pitchhouse.learning.folds import folds_of
from pitchhouse.valuation.expected_threat import solve_grids


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("int_training__plan")
    if keeps_models(plan):
        return kept(session, "threat_cells")

    counts = dbt.ref("int_valuation__move_counts")
    version = dbt.ref("model_version")

    [(cells,)] = counts.max("cells").fetchall()
    return solve_grids(counts.to_arrow_table(), folds_of(version), cells)
