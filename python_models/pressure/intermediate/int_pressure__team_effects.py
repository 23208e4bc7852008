import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.players.pressure_effects import pressure_effects


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    totals = dbt.ref("int_pressure__tier_totals")
    samples = dbt.ref("int_players__samples")

    return pressure_effects(
        totals.filter("tier != 'medium'"),
        samples.filter("sample = 'all'").df(),
        "team_id",
    )
