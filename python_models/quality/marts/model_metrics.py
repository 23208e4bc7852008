import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.learning import evaluation


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    counted = dbt.ref("int_quality__prediction_counts")
    outlooks = dbt.ref("int_match_state__minute_outlooks")
    states = dbt.ref("int_match_state__minutes")
    forecasts = dbt.ref("match_forecasts")
    fixtures = dbt.ref("int_season__listed_fixtures")
    folds = dbt.ref("int_training__folds")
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
