import pyarrow as pa

from pitchhouse.clusters import elbow_curve
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    profiles = dbt.ref("int_players_profiled").filter("has_enough_data").to_arrow_table()
    return elbow_curve(profiles, dbt.config.meta_get("seed"))
