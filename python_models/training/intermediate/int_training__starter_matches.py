import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.starter import load_starter


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    return load_starter(session)
