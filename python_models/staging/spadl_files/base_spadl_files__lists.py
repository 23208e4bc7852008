import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.ingest.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    files = dbt.ref("stg_files__checked")

    keys = {
        "lineups": "player",
        "players": "player",
        "teams": "team",
        "competitions": "competition",
    }
    texts = (
        *("game_id", "team_id", "team_name", "competition_id", "competition_name", "country_name"),
        *("player_id", "player_name", "nickname", "is_starter", "starting_position_name"),
    )
    tables = []
    for kind, key in keys.items():
        columns = [pa.field(name, pa.string(), nullable=name != f"{key}_id") for name in texts]
        schema = pa.schema([*columns, ("minutes_played", pa.float64())])
        tables.append(read_sheets(paths_of(files.to_arrow_table(), "spadl", kind), schema))
    return pa.concat_tables(tables, promote_options="default")
