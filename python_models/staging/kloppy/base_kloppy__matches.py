import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.ingest.feeds import read_feeds


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "match_id"})
    feeds = dbt.ref("base_kloppy__feeds")
    return read_feeds(feeds.to_arrow_table())
