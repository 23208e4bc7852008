import pyarrow as pa

from pitchhouse import evaluation
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    counted = dbt.ref("int_predictions_counted")
    outlooks = dbt.ref("minute_outlooks")
    states = dbt.ref("minute_states")
    forecasts = dbt.ref("match_forecasts")
    fixtures = dbt.ref("int_fixtures_listed")
    folds = dbt.ref("match_folds")
    win_model = dbt.config.meta_get("win_probability_model")
    # A fixed row order keeps floating-point sums the same from build to build.
    minute = "match_id, period_id, period_minute"
    margins = states.select(f"{minute}, final_home_goals - final_away_goals as margin")
    minutes = outlooks.join(margins, minute).join(folds, "match_id").order(minute)
    played = forecasts.join(fixtures.select("match_id, round, home_goals, away_goals"), "match_id")
    rows = [
        *evaluation.binary_metrics(counted.order("all").to_arrow_table()),
        *evaluation.win_probability_metrics(minutes.to_arrow_table(), win_model),
        *evaluation.forecast_metrics(played.join(folds, "match_id").order("all").to_arrow_table()),
    ]
    return pa.Table.from_pylist(rows, evaluation.SCHEMA)
