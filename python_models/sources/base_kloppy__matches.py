import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.feeds import read_feeds


def model(dbt: Dbt, session: Session) -> pa.Table:
    files = dbt.ref("source_files")

    return read_feeds(files.to_arrow_table())
