import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.sources import list_files
from pitchhouse.warehouse import Warehouse


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    return list_files(dbt.config.meta_get("data_dir"), Warehouse.beside(session))
