import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    files = dbt.ref("stg_files__checked")

    numbers = ("time_seconds", "start_x", "start_y", "end_x", "end_y")
    columns = [
        *(pa.field(name, pa.string(), nullable=False) for name in ("game_id", "team_id")),
        pa.field("period_id", pa.int32(), nullable=False),
        *(pa.field(name, pa.float64(), nullable=False) for name in numbers),
        *((name, pa.string()) for name in ("original_event_id", "player_id", "player_name")),
        *((f"{name}_name", pa.string()) for name in ("type", "result", "bodypart")),
        *((f"{name}_id", pa.int32()) for name in ("action", "type", "result", "bodypart")),
    ]
    return read_sheets(paths_of(files.to_arrow_table(), "spadl", "events"), pa.schema(columns))
