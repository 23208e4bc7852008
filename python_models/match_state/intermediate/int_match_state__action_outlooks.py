import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.valuation.win_probability import predict_actions


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "match_id"})
    models = dbt.ref("win_models")
    actions = dbt.ref("int_match_state__action_contexts")
    return predict_actions(models.to_arrow_table(), actions.to_arrow_reader(batch_size=20_000))
