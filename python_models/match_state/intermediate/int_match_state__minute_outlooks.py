import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.valuation.win_probability import predict_minutes


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "match_id"})
    models = dbt.ref("win_models")
    minutes = dbt.ref("int_match_state__minute_contexts")
    return predict_minutes(models.to_arrow_table(), minutes.to_arrow_reader(batch_size=20_000))
