"""What users stored or wrote against a release keeps working. Needs the repository's history."""

import os
import shutil
import subprocess
import sys

import pytest
from harness import fingerprints
from project import ROOT, Project

from pitchhouse.build.formats import FORMAT_VERSION
from pitchhouse.cli import main
from pitchhouse.demo import write_demo

# The commit that released each format version.
RELEASES = {1: "15f0d70"}
COLUMNS = """select table_schema, table_name, column_name, data_type, ordinal_position
    from information_schema.columns"""
MODELS = [f"stored.{name}" for name in ("shot_models", "action_models", "gam_models", "win_models")]

# One worker runs them all, so that each release is built once.
pytestmark = pytest.mark.xdist_group("released")


@pytest.fixture(scope="module", params=RELEASES.items(), ids=str)
def released(request, tmp_path_factory):
    """A warehouse and a file of models, made by the release's own code."""
    version, commit = request.param
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    write_demo(folder / "data", rounds=6)
    # The release asks for a dbt that does not start on today's Python.
    project, its_code = Project(folder), {"PYTHONPATH": str(folder), "DBT_VERSION_CHECK": "false"}
    project.build(environment=its_code)
    subprocess.run(
        [
            sys.executable,
            "-c",
            "from pitchhouse.cli import main; main()",
            "export-models",
            "m.duckdb",
        ],
        cwd=folder,
        env=os.environ | its_code | {"PITCHHOUSE_WAREHOUSE": "warehouse"},
        check=True,
    )
    assert project.query("from warehouse_format") == [(version,)]
    return project


def test_commands_read_it_as_it_is(released, tmp_path, monkeypatch):
    before = released.published.read_bytes()
    monkeypatch.setenv("PITCHHOUSE_WAREHOUSE", str(released.warehouse))
    main(["report", "--team", "Crumpet", "--out", str(tmp_path / "report")])
    main(["export", "--out", str(tmp_path / "export")])
    main(["export-models", str(tmp_path / "models.duckdb")])
    assert len(list(tmp_path.glob("report/match-*"))) == 6
    for table in ("action_values", "goals"):
        assert not released.query(f"from {table} except from '{tmp_path}/export/{table}.parquet'")
    assert fingerprints(tmp_path / "models.duckdb", MODELS) == fingerprints(
        released.published, MODELS
    )
    assert released.published.read_bytes() == before


def test_a_build_goes_on_from_it_and_keeps_every_column(released, project):
    output = project.continuing(released).reading(released.folder / "data").build(starter=False)
    assert "Valued by version 1 of the stored models" in output
    assert "0 added" in output
    assert project.query("from warehouse_format") == [(FORMAT_VERSION,)]
    assert set(released.query(COLUMNS)) <= set(project.query(COLUMNS))
    assert fingerprints(project.published, MODELS) == fingerprints(released.published, MODELS)
    assert project.query("select count(actions_digest) from stored.training_matches") == [(48,)]
    assert "because the stored ones were weaker than the starter models" in project.build()


def test_its_models_value_matches_as_they_did(released, project):
    data = shutil.copytree(released.folder / "data", project.folder / "data")
    (data / "models").mkdir()
    shutil.copy(released.folder / "m.duckdb", data / "models")
    assert "Valued by version 1 of the imported models" in project.build()
    # A rule that was corrected since changes a few actions, and with them their matches' values.
    actions = "select match_id, action_id, type_name, result_name from actions"
    corrected = {row[0] for row in set(project.query(actions)) ^ set(released.query(actions))}
    assert len(corrected) < 5
    values = f"""select match_id, action_id, p_scores, p_concedes, vaep_value
        from action_values where match_id not in {sorted(corrected)} order by all"""
    assert project.query(values) == released.query(values)
