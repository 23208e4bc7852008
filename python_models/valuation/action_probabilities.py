import pyarrow as pa

from pitchhouse.action_models import predict
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    models = dbt.ref("action_models")
    features = dbt.ref("action_features")
    folds = dbt.ref("match_folds")

    return predict(
        models.to_arrow_table(), features.join(folds, "match_id").to_arrow_reader(batch_size=50_000)
    )
