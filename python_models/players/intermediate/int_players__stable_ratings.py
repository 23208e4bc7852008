import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.players.stable_ratings import stable_ratings


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    appearances = dbt.ref("int_players__appearances")
    samples = dbt.ref("int_players__samples")

    rows = appearances.join(samples, "match_id").select(
        "*, vaep_value - finishing_value - defending_value as playing_value"
    )
    return stable_ratings(rows.df(), parts=["playing_value", "defending_value"])
