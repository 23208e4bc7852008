import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.folds import folds_of
from pitchhouse.stored_models import keeps_models, kept
from pitchhouse.win_probability import train


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("training_plan")
    if keeps_models(plan):
        return kept(session, "win_models")

    minutes = dbt.ref("int_minutes_in_context")
    version = dbt.ref("model_version")
    kind = dbt.config.meta_get("model")
    seed = dbt.config.meta_get("seed")
    states = minutes.filter("is_training").order("match_id, period_id, period_minute")
    return train(states.to_arrow_table(), folds_of(version), kind, seed)
