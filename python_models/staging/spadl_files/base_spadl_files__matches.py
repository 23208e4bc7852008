import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    files = dbt.ref("stg_files__checked")

    ids = ("game_id", "home_team_id", "away_team_id")
    texts = (
        *("competition_id", "competition_name", "country_name", "season_id", "season_name"),
        *("home_team_name", "away_team_name", "stage", "competition_stage", "status"),
    )
    columns = [
        *(pa.field(name, pa.string(), nullable=False) for name in ids),
        *((name, pa.string()) for name in texts),
        *((name, pa.int32()) for name in ("game_day", "home_score", "away_score")),
        ("game_date", pa.timestamp("us")),
    ]
    return read_sheets(paths_of(files.to_arrow_table(), "spadl", "matches"), pa.schema(columns))
