import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    files = dbt.ref("stg_files__checked")

    bands = ("champions_league", "europa_league", "relegation", "relegation_playoff")
    columns = [
        pa.field("competition_id", pa.string(), nullable=False),
        *((name, pa.string()) for name in ("season_id", "tie_breakers", "is_double_round_robin")),
        *((f"{band}_places", pa.int32()) for band in bands),
    ]
    return read_sheets(
        paths_of(files.to_arrow_table(), "rules", "league_rules"), pa.schema(columns)
    )
