import pyarrow as pa

from pitchhouse.clusters import stability
from pitchhouse.dbt_types import Dbt, Session


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    clusters = dbt.ref("profile_clusters")
    spells = dbt.ref("int_spells_tiered")
    seed = dbt.config.meta_get("seed")

    rows = spells.join(clusters, "player_id, competition_id, season_id, pressure_method")
    return stability(rows.order("all").df(), seed)
