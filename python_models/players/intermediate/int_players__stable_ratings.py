import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.players.stable_ratings import PARTS, stable_ratings, with_parts
from pitchhouse.starter import Starter


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    appearances = dbt.ref("int_players__appearances")
    samples = dbt.ref("int_players__samples")
    version = dbt.ref("model_version")

    starter = Starter.if_used(session, version)
    reference = starter.table("players").to_pandas() if starter else None
    return stable_ratings(with_parts(appearances.join(samples, "match_id")), PARTS, reference)
