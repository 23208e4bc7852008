import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.players.clusters import assign


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    profiles = dbt.ref("int_study__profiles")
    clusters = dbt.config.meta_get("clusters")
    seed = dbt.config.meta_get("seed")

    return assign(profiles.filter("has_enough_data").to_arrow_table(), clusters, seed)
