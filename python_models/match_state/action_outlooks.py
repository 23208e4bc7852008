import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.win_probability import fit_by_fold, predict_actions


def model(dbt: Dbt, session: Session) -> pa.Table:
    minutes = dbt.ref("int_minutes_in_context")
    actions = dbt.ref("int_actions_in_context")
    kind = dbt.config.meta_get("model")
    seed = dbt.config.meta_get("seed")

    models = fit_by_fold(minutes.to_arrow_table(), kind, seed)
    return predict_actions(models, actions.to_arrow_reader(batch_size=20_000))
