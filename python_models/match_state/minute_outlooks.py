import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.win_probability import predict_minutes


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    models = dbt.ref("win_models")
    minutes = dbt.ref("int_minutes_in_context")
    return predict_minutes(models.to_arrow_table(), minutes.to_arrow_reader(batch_size=20_000))
