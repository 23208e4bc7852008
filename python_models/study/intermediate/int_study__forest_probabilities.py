import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.study.goal_prediction import forest_probabilities, paper_features


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    training = dbt.ref("int_study__training")
    states = dbt.ref("int_study__states")
    action_features = dbt.ref("action_features")
    feature_list = dbt.ref("feature_list")
    seed = dbt.config.meta_get("seed")

    features = paper_features(action_features.columns, feature_list.to_arrow_table())
    order = "match_id, action_id"
    rows = training.order(order).to_arrow_table()
    return forest_probabilities(rows, states.to_arrow_reader(100_000), features, seed)
