import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.sheets import read_sheets
from pitchhouse.sources import paths_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    columns = [pa.field(name, pa.string(), nullable=False) for name in ("team_id", "spi_name")]
    files = paths_of(dbt.ref("source_files").to_arrow_table(), "spi", "club_overrides")
    return read_sheets(files, pa.schema(columns))
