import pyarrow as pa

from pitchhouse.action_models import train
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    sample = dbt.ref("training_sample")
    features = dbt.ref("action_features")
    folds = dbt.ref("match_folds")
    seed = dbt.config.meta_get("seed")

    return train(
        sample.order("match_id, action_id").to_arrow_table(),
        features.columns,
        sorted(fold for (fold,) in folds.select("fold").distinct().fetchall()),
        seed,
    )
