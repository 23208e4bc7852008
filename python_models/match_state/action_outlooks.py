import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.win_probability import predict_actions


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    models = dbt.ref("win_models")
    actions = dbt.ref("int_actions_in_context")
    return predict_actions(models.to_arrow_table(), actions.to_arrow_reader(batch_size=20_000))
