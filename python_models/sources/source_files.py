import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.sources import check_files


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    listed = dbt.ref("listed_files")
    return check_files(listed.to_arrow_table())
