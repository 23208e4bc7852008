import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.stored_models import keeps_models, kept
from pitchhouse.learning.folds import folds_of
from pitchhouse.starter import Starter
from pitchhouse.valuation.expected_threat import blend_with, solve_grids


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("int_training__plan")
    if keeps_models(plan):
        return kept(session, "threat_cells")

    counts = dbt.ref("int_valuation__move_counts")
    version = dbt.ref("model_version")

    [(cells,)] = counts.max("cells").fetchall()
    moves = counts.to_arrow_table()
    grids = solve_grids(moves, folds_of(version), cells)
    starter = Starter.if_used(session, version)
    return blend_with(starter, grids, moves) if starter else grids
