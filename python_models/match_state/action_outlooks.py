import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.win_probability import fit_by_fold, predict_actions


def model(dbt: Dbt, session: Session) -> pa.Table:
    minutes = dbt.ref("int_minutes_in_context")
    actions = dbt.ref("int_actions_in_context")
    kind = dbt.config.meta_get("model")
    seed = dbt.config.meta_get("seed")

    states = minutes.order("match_id, period_id, period_minute").to_arrow_table()
    batches = actions.order("match_id, action_id").to_arrow_reader(batch_size=20_000)
    return predict_actions(fit_by_fold(states, kind, seed), batches)
