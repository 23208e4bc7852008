import pyarrow as pa

from pitchhouse.build.dbt_types import Dbt, Session
from pitchhouse.build.stored_models import keeps_models, kept
from pitchhouse.learning.folds import folds_of
from pitchhouse.valuation.freeze_frames import train


def model(dbt: Dbt, session: Session) -> pa.Table:
    dbt.config(materialized="tracked", tags="refs_only")
    plan = dbt.ref("int_training__plan")
    if keeps_models(plan):
        return kept(session, "frame_models")

    models = dbt.ref("shot_models")
    shots = dbt.ref("int_valuation__shot_features")
    frames = dbt.ref("int_valuation__frame_features")
    version = dbt.ref("model_version")

    framed = shots.filter("is_training").join(frames, "match_id, action_id", "semi")
    return train(
        models.to_arrow_table(), framed.to_arrow_table(), frames.to_arrow_table(), folds_of(version)
    )
