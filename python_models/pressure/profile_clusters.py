import pyarrow as pa

from pitchhouse.clusters import assign
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    profiles = dbt.ref("int_players_profiled").filter("has_enough_data").to_arrow_table()
    return assign(profiles, dbt.config.meta_get("clusters"), dbt.config.meta_get("seed"))
