import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.warehouse import Warehouse
from pitchhouse.ingest.sources import list_files


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    kinds = dbt.ref("stg_files__kinds")
    data_dir = dbt.config.meta_get("data_dir")
    storage = dbt.config.meta_get("spark_storage")
    return list_files(data_dir, kinds.to_arrow_table(), Warehouse.beside(session), storage)
