import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.stored_models import keeps_models, kept
from pitchhouse.learning.feature_sets import Features
from pitchhouse.learning.folds import folds_of
from pitchhouse.starter import Starter
from pitchhouse.valuation.expected_goals import adapt, train


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("int_training__plan")
    if keeps_models(plan):
        return kept(session, "shot_models")

    shots = dbt.ref("int_valuation__shot_features")
    action_features = dbt.ref("action_features")
    feature_list = dbt.ref("feature_list")
    version = dbt.ref("model_version")
    seed = dbt.config.meta_get("seed")

    features = Features.among(action_features.columns, feature_list.to_arrow_table())
    rows = shots.filter("is_training").order("match_id, action_id").to_arrow_table()
    if starter := Starter.if_used(session, version):
        densities = starter.relative_densities(action_features)
        return adapt(starter, rows, densities, folds_of(version), seed)
    return train(rows, features.chance, folds_of(version), seed)
