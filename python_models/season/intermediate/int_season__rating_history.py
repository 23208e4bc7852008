import pandas as pd
import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.season.ratings import Settings, rating_history


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    fixtures = dbt.ref("int_season__listed_fixtures")

    earlier = dbt.ref("int_outside__earlier_results")
    return rating_history(pd.concat([fixtures.df(), earlier.df()], ignore_index=True), Settings())
