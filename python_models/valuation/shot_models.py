import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.expected_goals import train


def model(dbt: Dbt, session: Session) -> pa.Table:
    shots = dbt.ref("int_shots_featured")
    features = dbt.ref("action_features")
    folds = dbt.ref("match_folds")
    seed = dbt.config.meta_get("seed")

    return train(
        shots.order("match_id, action_id").to_arrow_table(),
        features.columns,
        sorted(fold for (fold,) in folds.select("fold").distinct().fetchall()),
        seed,
    )
