import pyarrow as pa

from pitchhouse.action_models import train
from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.feature_sets import feature_sets
from pitchhouse.folds import folds_of
from pitchhouse.stored_models import keeps_models, kept


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("training_plan")
    if keeps_models(plan):
        return kept(session, "gam_models")

    sample = dbt.ref("training_sample")
    features = dbt.ref("action_features")
    version = dbt.ref("model_version")
    seed = dbt.config.meta_get("seed")

    rows = sample.order("match_id, action_id").to_arrow_table()
    execution = {"execution": feature_sets(features.columns)["execution"]}
    return train(rows, execution, folds_of(version), "gam", seed)
