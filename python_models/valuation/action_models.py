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
        return kept(session, "action_models")

    sample = dbt.ref("training_sample")
    features = dbt.ref("action_features")
    version = dbt.ref("model_version")
    classifier = dbt.config.meta_get("classifier")
    seed = dbt.config.meta_get("seed")

    rows = sample.order("match_id, action_id").to_arrow_table()
    models = train(rows, feature_sets(features.columns), folds_of(version), classifier, seed)
    # Only a GAM has one, and DuckDB 1.0 cannot read a map column that is null throughout.
    return models.drop_columns("ranking")
