import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.valuation.expected_goals import predict
from pitchhouse.valuation.freeze_frames import correct


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only", meta={"partition_by": "match_id"})
    models = dbt.ref("shot_models")
    shots = dbt.ref("int_valuation__shot_features")
    corrections = dbt.ref("frame_models")
    frames = dbt.ref("int_valuation__frame_features")

    chances = predict(models.to_arrow_table(), shots.to_arrow_table())
    return correct(corrections.to_arrow_table(), chances, frames.to_arrow_table())
