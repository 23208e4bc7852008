import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.study.win_draw_loss import compare_splits


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    minutes = dbt.ref("int_match_state__minute_contexts")
    matches = dbt.ref("study_matches")
    seed = dbt.config.meta_get("seed")

    states = minutes.join(matches.filter("is_test"), "match_id")
    return compare_splits(states.order("match_id, period_id, period_minute").to_arrow_table(), seed)
