import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.study.goal_prediction import compare_classifiers, paper_features


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    training = dbt.ref("int_study__training")
    states = dbt.ref("int_study__states")
    action_features = dbt.ref("action_features")
    feature_list = dbt.ref("feature_list")
    seed = dbt.config.meta_get("seed")

    features = paper_features(action_features.columns, feature_list.to_arrow_table())
    order = "match_id, action_id"
    test = states.filter("is_test").order(order).to_arrow_table()
    return compare_classifiers(training.order(order).to_arrow_table(), test, features, seed)
