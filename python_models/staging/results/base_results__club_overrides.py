import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    columns = [pa.field(name, pa.string(), nullable=False) for name in ("team_id", "results_name")]
    files = paths_of(dbt.ref("stg_files__checked").to_arrow_table(), "results", "club_overrides")
    return read_sheets(files, pa.schema(columns))
