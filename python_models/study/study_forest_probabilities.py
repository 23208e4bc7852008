import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.study.goal_prediction import forest_probabilities


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    training = dbt.ref("int_study_training")
    states = dbt.ref("int_study_states")
    features = dbt.ref("action_features")
    seed = dbt.config.meta_get("seed")

    order = "match_id, action_id"
    rows = training.order(order).to_arrow_table()
    return forest_probabilities(rows, states.to_arrow_reader(100_000), features.columns, seed)
