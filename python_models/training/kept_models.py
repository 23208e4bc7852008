import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.sources import paths_of
from pitchhouse.stored_models import load_kept


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    files = dbt.ref("listed_files")
    return load_kept(session, paths_of(files.to_arrow_table(), "models", "models"))
