import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    files = dbt.ref("stg_files__checked")

    ids = ("competition_id", "season_id", "team_id")
    columns = [
        *(pa.field(name, pa.string(), nullable=False) for name in ids),
        pa.field("points", pa.int32(), nullable=False),
        ("effective_on", pa.date32()),
    ]
    paths = paths_of(files.to_arrow_table(), "rules", "points_deductions")
    return read_sheets(paths, pa.schema(columns))
