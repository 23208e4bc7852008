import json
import shutil

import duckdb
import pytest
from project import Project, editing

from pitchhouse.build.formats import FORMAT_VERSION
from pitchhouse.build.warehouse import Warehouse
from pitchhouse.cli import main
from pitchhouse.errors import InputError

ONE_MATCH = "match_id = 'wyscout:1005'"


def test_models_are_stored_with_their_history_and_none_is_a_pickle(demo):
    assert "Trained version 1 of the models on 112 matches, because none" in demo.first_output
    [(settings, libraries)] = demo.query("select settings, libraries from stored.model_version")
    assert json.loads(settings)["classifier"] == "xgboost"
    assert "scikit-learn" in json.loads(libraries)
    assert demo.query("select count(*) from stored.training_matches") == [(112,)]
    assert set(demo.query("from stored.training_metrics")) == set(demo.query("from model_metrics"))
    for table in ("action_models", "gam_models", "shot_models", "win_models"):
        # JSON and XGBoost's binary JSON both open with a brace.
        assert {model[:1] for (model,) in demo.query(f"select model from stored.{table}")} == {b"{"}


def test_exported_models_value_one_match_in_another_warehouse(demo, tmp_path, monkeypatch):
    data = shutil.copytree(demo.warehouse / "demo", tmp_path / "data")
    (data / "wyscout/events_Liga_Nebulosa.json").unlink()
    with editing(data / "wyscout/events_Pantry_League.json") as events:
        events[:] = [event for event in events if event["matchId"] == 1005]
    with editing(data / "wyscout/matches_Pantry_League.json") as matches:
        matches[:] = [match for match in matches if match["wyId"] == 1005]
    (data / "wyscout/matches_Liga_Nebulosa.json").unlink()
    monkeypatch.setenv("PITCHHOUSE_WAREHOUSE", str(demo.warehouse))
    export = ["export-models", str(data / "models/it's ours.duckdb")]
    main(export)
    with pytest.raises(SystemExit, match="already exists"):
        main(export)

    other = Project(tmp_path).parsed_like(demo).reading(data)
    assert "Valued by version 1 of the imported models" in other.build()
    for table in ("action_values", "gam_action_values", "xt_values", "shots"):
        assert sorted(other.query(f"from {table}")) == sorted(
            demo.query(f"from {table} where {ONE_MATCH}")
        )
    assert other.query("select count(*) > 90 from win_probabilities") == [(True,)]
    assert ("unsuited_models",) in other.query("select kind from data_issues")
    output = other.dbt("run", "-s", "int_training__plan", label_actions=5, succeeds=False)
    assert "The imported models need the var label_actions to be 10" in output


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


def test_a_build_leaves_a_newer_warehouse_alone(built):
    built.edit_published(f"update warehouse_format set format_version = {FORMAT_VERSION + 1}")
    before = built.published.read_bytes()
    assert "Upgrade pitchhouse" in built.build(succeeds=False)
    assert built.published.read_bytes() == before


@pytest.mark.parametrize(
    ("table", "change", "reason"),
    [
        ("int_training__kept_models", "from {} where match_id < 'wyscout:2'", None),
        ("int_training__kept_models", "from {} limit 37", "the stored ones knew only 37 matches"),
        (
            "int_training__kept_models",
            "select * replace ('x' as provider) from {}",
            "there is a new provider: wyscout",
        ),
        (
            "int_training__kept_models",
            "select * replace (replace(settings, 'poisson', 'x') as settings) from {}",
            "settings changed: win_probability_model",
        ),
        (
            "int_training__kept_models",
            "select * replace ('x' as provider, true as is_imported) from {}",
            None,
        ),
        ("stg_files__listed", "select false as is_demo", "the stored ones knew only the demo"),
        ("feature_digests", "select match_id, 'x' as digest from {} limit 56", None),
        (
            "feature_digests",
            "select match_id, 'x' as digest from {}",
            "the features or labels of most training matches changed",
        ),
    ],
)
def test_models_are_retrained_only_when_they_no_longer_suit(demo, table, change, reason):
    # The demo's own build had no models to keep, so those that it trained stand in.
    relations = {
        "int_training__kept_models": "(select *, false as is_imported from model_version, training_matches)",
        "stg_files__listed": "stg_files__listed",
        "feature_digests": "feature_digests",
    }
    relations[table] = f"({change.format(relations[table])})"
    plan = demo.compiled("int_training__plan")
    for name, relation in relations.items():
        plan = plan.replace(f'"build"."main"."{name}"', relation)
    with demo.working() as session:
        assert session.sql(plan).select("reason").fetchall() == [(reason,)]
