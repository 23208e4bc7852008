import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.warehouse import Warehouse


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    # Waits for the data folder to be found, so that a wrong one is the only error.
    dbt.ref("stg_files__listed")
    return Warehouse.beside(session).published_matches()
