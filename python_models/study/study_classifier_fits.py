import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.study.goal_prediction import compare_classifiers


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    training = dbt.ref("int_study_training")
    states = dbt.ref("int_study_states")
    features = dbt.ref("action_features")
    seed = dbt.config.meta_get("seed")

    order = "match_id, action_id"
    test = states.filter("is_test").order(order).to_arrow_table()
    return compare_classifiers(training.order(order).to_arrow_table(), test, features.columns, seed)
