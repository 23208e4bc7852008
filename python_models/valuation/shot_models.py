import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.expected_goals import train
from pitchhouse.folds import folds_of
from pitchhouse.stored_models import keeps_models, kept


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("training_plan")
    if keeps_models(plan):
        return kept(session, "shot_models")

    shots = dbt.ref("int_shots_featured")
    features = dbt.ref("action_features")
    version = dbt.ref("model_version")
    seed = dbt.config.meta_get("seed")

    rows = shots.filter("is_training").order("match_id, action_id").to_arrow_table()
    return train(rows, features.columns, folds_of(version), seed)
