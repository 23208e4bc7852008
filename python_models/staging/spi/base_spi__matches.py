import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    columns = [
        pa.field("date", pa.date32(), nullable=False),
        pa.field("team1", pa.string(), nullable=False),
        pa.field("team2", pa.string(), nullable=False),
        *(pa.field(name, pa.float64(), nullable=False) for name in ("spi1", "spi2")),
        *((name, pa.float64()) for name in ("prob1", "prob2", "probtie")),
        *((name, pa.float64()) for name in ("proj_score1", "proj_score2")),
        *((name, pa.float64()) for name in ("importance1", "importance2")),
        *((name, pa.int32()) for name in ("score1", "score2")),
    ]
    files = paths_of(dbt.ref("stg_files__checked").to_arrow_table(), "spi", "matches")
    return read_sheets(files, pa.schema(columns))
