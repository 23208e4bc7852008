import json
import shutil

import duckdb
import pytest

from pitchhouse.build.formats import FORMAT_VERSION
from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError


def test_models_are_stored_with_their_history_and_none_is_a_pickle(demo):
    assert "Trained version 1 of the models on 112 matches, because none" in demo.first_output
    [(settings, libraries)] = demo.query("select settings, libraries from stored.model_version")
    assert json.loads(settings)["classifier"] == "xgboost"
    assert "scikit-learn" in json.loads(libraries)
    assert demo.query("select count(*) from stored.training_matches where not is_starter") == [
        (112,)
    ]
    assert set(demo.query("from stored.training_metrics")) == set(demo.query("from model_metrics"))
    for table in ("action_models", "gam_models", "shot_models", "win_models"):
        # JSON and XGBoost's binary JSON both open with a brace.
        assert {model[:1] for (model,) in demo.query(f"select model from stored.{table}")} == {b"{"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            f"update warehouse_format set format_version = {FORMAT_VERSION + 1}",
            "Upgrade pitchhouse",
        ),
        ("update warehouse_format set format_version = -1", "not in a format that this"),
        ("drop table warehouse_format", "records no format version"),
    ],
)
def test_a_newer_or_unknown_format_is_refused(demo, tmp_path, change, message):
    warehouse = Warehouse(tmp_path)
    with duckdb.connect(shutil.copy(demo.published, warehouse.published)) as published:
        published.execute(change)
    with pytest.raises(InputError, match=message):
        warehouse.check_format()


KEPT = "int_training__kept_models"


@pytest.mark.parametrize(
    ("model", "change", "reason"),
    [
        (KEPT, "from {} where match_id < 'wyscout:2'", None),
        (
            KEPT,
            "select * replace (null::varchar as starter) from {}",
            "the stored ones were weaker than the starter models",
        ),
        (
            "int_training__starter_matches",
            "select * replace ('edited' as definition) from {}",
            "the starter models no longer apply",
        ),
        (KEPT, "from {} limit 37", "the stored ones knew only 37 matches"),
        (KEPT, "select * replace ('x' as provider) from {}", "there is a new provider: wyscout"),
        (
            KEPT,
            "select * replace (replace(settings, 'poisson', 'x') as settings) from {}",
            "settings changed: win_probability_model",
        ),
        (KEPT, "select * replace ('x' as provider, true as is_imported) from {}", None),
        ("stg_files__listed", "select false as is_demo", "the stored ones knew only the demo"),
        (
            "int_spadl__periods",
            "select * replace (1 + length_seconds as length_seconds) from {}",
            "the actions of most training matches changed",
        ),
        (
            "int_spadl__periods",
            """select * replace (if(match_id < 'wyscout:2', 1,
                length_seconds) as length_seconds) from {}""",
            None,
        ),
        # As after an edit to a feature that only a few actions have.
        (
            "action_features",
            """select * replace (if(type_id_a0 = 22, 0,
                goal_mouth_angle) as goal_mouth_angle) from {}""",
            "the features or labels changed",
        ),
    ],
)
def test_models_are_retrained_only_when_they_no_longer_suit(sandbox, model, change, reason):
    # The demo's own build had no models to keep, so those that it trained stand in.
    kept = """(select *, false as is_imported, 'x' as models_digest
        from built.model_version, built.training_matches where not is_starter)"""
    given = {
        KEPT: f"from {kept}",
        model: change.format(kept if model == KEPT else f"built.{model}"),
    }
    assert sandbox.run("select reason from int_training__plan", **given) == [(reason,)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("replace(settings, '10,', '5,') as settings", "need the var label_actions to be 5"),
        ("'x' as digest", "trained on other features or labels"),
    ],
)
def test_imported_models_that_do_not_fit_are_refused(sandbox, change, message):
    kept = f"""select * replace ({change}), true as is_imported, 'x' as models_digest
        from (from built.model_version, built.training_matches)"""
    with pytest.raises(duckdb.Error, match=message):
        sandbox.run("from int_training__plan", **{KEPT: kept})
