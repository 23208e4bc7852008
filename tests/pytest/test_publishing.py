import subprocess
import sys

import pytest

HOLD_OPEN = """
import duckdb, sys
connection = duckdb.connect(sys.argv[1])
print("open", flush=True)
input()
print(connection.sql("select count(*) from matches").fetchall())
"""


def written(path):
    return path.stat().st_ino, path.stat().st_mtime_ns


def test_a_second_training_gives_the_same_numbers_past_a_reader(demo, built):
    before = built.published.stat().st_ino
    with subprocess.Popen(
        [sys.executable, "-c", HOLD_OPEN, built.published],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as reader:
        assert reader.stdout.readline() == "open\n"
        output = built.build("--full-refresh", retrain=True)
        assert reader.communicate("\n")[0] == "[(112,)]\n"
    assert "Trained version 2 of the models on 112 matches, because the var retrain" in output
    assert built.published.stat().st_ino != before
    assert built.fingerprints() == demo.fingerprints()


def test_a_failing_data_test_publishes_nothing(built):
    before = written(built.published)
    (built.folder / "tests/data/fails.sql").write_text("select * from {{ ref('build_info') }}")
    assert "Nothing was published: a model or test failed" in built.build(succeeds=False)
    assert written(built.published) == before


@pytest.mark.parametrize(
    "command", [["run"], ["build", "--exclude-resource-type", "unit_test"]], ids=" ".join
)
def test_a_run_without_all_tests_publishes_nothing(built, command):
    before = written(built.published)
    assert "Nothing was published: only a full" in built.dbt(*command)
    assert written(built.published) == before


def test_the_file_is_in_the_format_of_duckdb_1(demo):
    [(tags,)] = demo.query("select tags from duckdb_databases() where database_name = 'pitchhouse'")
    assert tags["storage_version"] == "v1.0.0+"


def test_docs_generate_before_any_build(project):
    project.dbt("docs", "generate")
    assert (project.folder / "target/index.html").exists()
    assert not project.published.exists()


def test_show_previews_a_model_that_reads_files(built):
    output = built.dbt("show", "-s", "base_wyscout__teams", "--limit", "100", "--output", "json")
    assert [(output.count('"team_id"'),)] == built.query("select count(*) from teams")
