import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.season.ratings import Settings, rating_history


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    fixtures = dbt.ref("int_season__listed_fixtures")

    return rating_history(fixtures.df(), Settings())
