import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.simulation import simulate_seasons


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    snapshots = dbt.ref("season_snapshots")
    simulations = dbt.config.meta_get("simulations")
    seed = dbt.config.meta_get("seed")
    outlooks = snapshots.filter("purpose = 'outlook'").to_arrow_table()
    return simulate_seasons(outlooks, simulations, seed)
