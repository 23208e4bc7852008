import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.season.groups import group_stakes


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    fixtures = dbt.ref("int_season__group_fixtures")
    simulations = dbt.config.meta_get("simulations")
    seed = dbt.config.meta_get("seed")
    return group_stakes(fixtures.df(), simulations, seed)
