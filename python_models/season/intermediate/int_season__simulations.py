import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.season.simulation import simulate_seasons


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "snapshot_id"})
    snapshots = dbt.ref("int_season__snapshots")
    simulations = dbt.config.meta_get("simulations")
    seed = dbt.config.meta_get("seed")
    outlooks = snapshots.filter("purpose = 'outlook'").to_arrow_table()
    return simulate_seasons(outlooks, simulations, seed)
