import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.sources import check_files


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "file"})
    listed = dbt.ref("stg_files__listed")
    return check_files(listed.to_arrow_table())
