import pyarrow as pa

from pitchhouse.dbt_types import Dbt, Session
from pitchhouse.pressure_effects import pressure_effects


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    totals = dbt.ref("int_values_tiered")
    samples = dbt.ref("match_samples")

    return pressure_effects(totals.filter("tier != 'medium'"), samples.df(), "player_id")
