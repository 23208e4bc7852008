import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.learning.shapes import shape_table


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    models = dbt.ref("gam_models")

    return shape_table(models.to_arrow_table())
