import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.stored_models import load_kept
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    files = dbt.ref("stg_files__listed")
    return load_kept(session, paths_of(files.to_arrow_table(), "models", "models"))
