import pyarrow as pa

from pitchhouse import evaluation
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    values = dbt.ref("action_values")
    outlooks = dbt.ref("minute_outlooks")
    states = dbt.ref("minute_states")
    shots = dbt.ref("shot_probabilities")
    forecasts = dbt.ref("match_forecasts")
    fixtures = dbt.ref("int_fixtures_listed")
    match_folds = dbt.ref("match_folds")
    win_model = dbt.config.meta_get("win_probability_model")

    # A fixed row order keeps floating-point sums the same from build to build.
    minute = "match_id, period_id, period_minute"
    actions = values.select("columns(lambda name: name not like '%value')").order(
        "match_id, action_id"
    )
    minutes = outlooks.join(states, minute).order(minute)
    played = forecasts.join(fixtures.filter("has_events"), "match_id").order("match_id")
    folds = match_folds.to_arrow_table()
    rows = [
        *evaluation.action_metrics(actions.to_arrow_table(), folds),
        *evaluation.win_probability_metrics(minutes.to_arrow_table(), folds, win_model),
        *evaluation.shot_metrics(shots.order("match_id, action_id").to_arrow_table(), folds),
        *evaluation.forecast_metrics(played.to_arrow_table(), folds),
    ]
    return pa.Table.from_pylist(rows, evaluation.SCHEMA)
