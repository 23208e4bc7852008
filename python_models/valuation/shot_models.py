import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.expected_goals import train
from pitchhouse.folds import folds_of


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked")
    shots = dbt.ref("int_shots_featured")
    features = dbt.ref("action_features")
    version = dbt.ref("model_version")
    seed = dbt.config.meta_get("seed")

    rows = shots.filter("is_training").order("match_id, action_id").to_arrow_table()
    return train(rows, features.columns, folds_of(version), seed)
