import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.season.odds import with_expected_goals


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    results = dbt.ref("int_core__results")
    return with_expected_goals(results.filter("p_draw is not null").to_arrow_table())
