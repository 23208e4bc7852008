import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.valuation.action_models import predict


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "match_id"})
    models = dbt.ref("action_models")
    features = dbt.ref("action_features")
    folds = dbt.ref("int_training__folds")

    return predict(
        models.to_arrow_table(), features.join(folds, "match_id").to_arrow_reader(batch_size=50_000)
    )
