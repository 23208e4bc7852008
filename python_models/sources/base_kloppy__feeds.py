import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.feeds import identify_feeds


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    files = dbt.ref("source_files")
    return identify_feeds(files.to_arrow_table())
