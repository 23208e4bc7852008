import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.players.clusters import elbow_curve


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    profiles = dbt.ref("int_pressure__profiles").filter("has_enough_data").to_arrow_table()
    return elbow_curve(profiles, dbt.config.meta_get("seed"))
