import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.seasons import league_tables


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    snapshots = dbt.ref("season_snapshots")
    return league_tables(snapshots.filter("purpose = 'table'").to_arrow_table())
