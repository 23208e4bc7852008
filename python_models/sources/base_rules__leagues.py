import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.sheets import read_sheets
from pitchhouse.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    files = dbt.ref("source_files")

    bands = ("champions_league", "europa_league", "relegation", "relegation_playoff")
    columns = [
        pa.field("competition_id", pa.string(), nullable=False),
        *((name, pa.string()) for name in ("season_id", "tie_breakers", "is_double_round_robin")),
        *((f"{band}_places", pa.int32()) for band in bands),
    ]
    return read_sheets(
        paths_of(files.to_arrow_table(), "rules", "league_rules"), pa.schema(columns)
    )
