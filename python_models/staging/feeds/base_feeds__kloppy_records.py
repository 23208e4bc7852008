import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.feeds.generic import read_through_kloppy


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "match_id"})
    files = dbt.ref("base_feeds__kloppy_files")
    return read_through_kloppy(files.to_arrow_table())
