import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.stored_models import keeps_models, kept
from pitchhouse.learning.folds import folds_of
from pitchhouse.starter import Starter
from pitchhouse.valuation.win_probability import adapt, train


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("int_training__plan")
    if keeps_models(plan):
        return kept(session, "win_models")

    minutes = dbt.ref("int_match_state__minute_contexts")
    version = dbt.ref("model_version")
    kind = dbt.config.meta_get("model")
    seed = dbt.config.meta_get("seed")
    states = minutes.filter("is_training").order("match_id, period_id, period_minute")
    if starter := Starter.if_used(session, version):
        return adapt(starter, states.to_arrow_table(), folds_of(version))
    return train(states.to_arrow_table(), folds_of(version), kind, seed)
