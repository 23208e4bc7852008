import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.players.clusters import stability


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    clusters = dbt.ref("int_pressure__clusters")
    spells = dbt.ref("int_pressure__tier_spells")
    seed = dbt.config.meta_get("seed")

    rows = spells.join(clusters, "player_id, competition_id, season_id, pressure_method")
    return stability(rows.order("all").df(), seed)
