import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.warehouse import Warehouse


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    # Waits for the data folder to be found, so that a wrong one is the only error.
    dbt.ref("listed_files")
    return Warehouse.beside(session).published_matches()
