import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.evaluation import SCHEMA, action_metrics, win_probability_metrics


def model(dbt: Dbt, session: Session) -> pa.Table:
    values = dbt.ref("action_values")
    outlooks = dbt.ref("minute_outlooks")
    states = dbt.ref("minute_states")
    match_folds = dbt.ref("match_folds")
    win_model = dbt.config.meta_get("win_probability_model")

    # A fixed row order keeps floating-point sums the same from build to build.
    minute = "match_id, period_id, period_minute"
    actions = values.select("columns(lambda name: name not like '%value')").order(
        "match_id, action_id"
    )
    minutes = outlooks.join(states, minute).order(minute)
    folds = match_folds.to_arrow_table()
    rows = [
        *action_metrics(actions.to_arrow_table(), folds),
        *win_probability_metrics(minutes.to_arrow_table(), folds, win_model),
    ]
    return pa.Table.from_pylist(rows, SCHEMA)
