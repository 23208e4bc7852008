import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.ratings import Settings, rating_history


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    fixtures = dbt.ref("int_fixtures_listed")

    return rating_history(fixtures.df(), Settings())
