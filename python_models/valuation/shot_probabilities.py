import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.expected_goals import predict


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    models = dbt.ref("shot_models")
    shots = dbt.ref("int_shots_featured")

    return predict(models.to_arrow_table(), shots.to_arrow_table())
