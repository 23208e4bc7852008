import pyarrow as pa

from pitchhouse.clusters import assign
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    profiles = dbt.ref("int_study_profiles")
    clusters = dbt.config.meta_get("clusters")
    seed = dbt.config.meta_get("seed")

    return assign(profiles.filter("has_enough_data").to_arrow_table(), clusters, seed)
