import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.seasons import split_seasons
from pitchhouse.simulation import simulate_seasons


def model(dbt: Dbt, session: Session) -> pa.Table:
    fixtures = dbt.ref("int_fixtures_scheduled")
    rounds = dbt.ref("league_rounds")
    deductions = dbt.ref("stg_rules__deductions")
    history = dbt.ref("rating_history")
    simulations = dbt.config.meta_get("simulations")
    seed = dbt.config.meta_get("seed")

    seasons = split_seasons(fixtures.df(), rounds.df(), deductions.df())
    return simulate_seasons(seasons, history.df(), simulations, seed)
