import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.season.scorelines import with_result_probabilities


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    expected = dbt.ref("int_season__expected_goals")

    return with_result_probabilities(expected.order("match_id, source").to_arrow_table())
