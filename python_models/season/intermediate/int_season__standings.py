import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.season.seasons import league_tables


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "snapshot_id"})
    snapshots = dbt.ref("int_season__snapshots")
    return league_tables(snapshots.filter("purpose = 'table'").to_arrow_table())
