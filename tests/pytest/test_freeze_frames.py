import numpy as np
import pyarrow as pa
import pytest
from scipy.special import expit

from pitchhouse.valuation import freeze_frames


@pytest.fixture
def shots():
    rng = np.random.default_rng(0)
    cover = rng.normal(size=6000)
    keys = {"match_id": ["m"] * 6000, "action_id": np.arange(6000)}
    marks = {"fold": np.arange(6000) % 2, "is_goal": rng.random(6000) < expit(-2 - 0.5 * cover)}
    return pa.table(keys | marks), pa.table(keys | {"cover": cover})


def with_flat_xg(_, shots):
    return shots.append_column("xg", pa.repeat(expit(-2.0), shots.num_rows))


def test_a_frame_corrects_its_own_shot_from_other_folds_goals(shots, monkeypatch):
    monkeypatch.setattr(freeze_frames, "predict", with_flat_xg)
    shots, frames = shots
    models = freeze_frames.train(None, shots, frames, [0, 1])
    assert [weights[0] for weights in models["weights"].to_pylist()] == pytest.approx(
        [-0.5, -0.5], abs=0.15
    )
    xg = freeze_frames.correct(models, with_flat_xg(None, shots), frames[:100])["xg"].to_numpy()
    assert np.corrcoef(xg[:100], frames["cover"][:100])[0, 1] < -0.9
    assert set(xg[100:]) == {expit(-2.0)}

    own_fold_scores = np.where(shots["fold"].to_numpy() == 0, True, shots["is_goal"])
    changed = shots.drop_columns("is_goal").append_column("is_goal", pa.array(own_fold_scores))
    assert freeze_frames.train(None, changed, frames, [0])[:1] == models[:1]
