import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.seasons import league_tables, split_seasons


def model(dbt: Dbt, session: Session) -> pa.Table:
    fixtures = dbt.ref("int_fixtures_scheduled")
    rounds = dbt.ref("league_rounds")
    deductions = dbt.ref("stg_rules__deductions")

    return league_tables(split_seasons(fixtures.df(), rounds.df(), deductions.df()))
