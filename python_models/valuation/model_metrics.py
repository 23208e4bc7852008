import pyarrow as pa

from pitchhouse import evaluation
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    values = dbt.ref("action_values")
    gam_values = dbt.ref("gam_action_values")
    labels = dbt.ref("action_labels")
    outlooks = dbt.ref("minute_outlooks")
    states = dbt.ref("minute_states")
    shots = dbt.ref("shot_probabilities")
    forecasts = dbt.ref("match_forecasts")
    fixtures = dbt.ref("int_fixtures_listed")
    match_folds = dbt.ref("match_folds")
    classifier = dbt.config.meta_get("classifier")
    win_model = dbt.config.meta_get("win_probability_model")

    # A fixed row order keeps floating-point sums the same from build to build.
    action, minute = "match_id, action_id", "match_id, period_id, period_minute"
    scored = "columns(lambda name: name not like '%value' and name != 'follows')"
    actions = values.select(scored).order(action)
    gam_actions = gam_values.select(scored).join(labels, action).order(action)
    minutes = outlooks.join(states, minute).order(minute)
    played = forecasts.join(fixtures.filter("has_events"), "match_id").order("match_id")
    folds = match_folds.to_arrow_table()
    rows = [
        *evaluation.action_metrics(actions.to_arrow_table(), folds, classifier),
        *evaluation.win_probability_metrics(minutes.to_arrow_table(), folds, win_model),
        *evaluation.shot_metrics(shots.order(action).to_arrow_table(), folds),
        *evaluation.forecast_metrics(played.to_arrow_table(), folds),
    ]
    if classifier != "gam":
        rows += evaluation.action_metrics(gam_actions.to_arrow_table(), folds, "gam")
    return pa.Table.from_pylist(rows, evaluation.SCHEMA)
