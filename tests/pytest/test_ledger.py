"""What is rebuilt, and when."""

import pytest

from pitchhouse.build import digests
from pitchhouse.build.outside_reads import reads_outside

TOTALS = "select match_id, xg from totals order by 1"
WAGES = """
def model(dbt, session):
    dbt.config(materialized="tracked")
    return session.read_csv("wages.csv")
"""


def test_only_what_a_change_reaches_is_rebuilt(tiny):
    tiny.build(environment={"PITCHHOUSE_BATCH": "2"})
    assert tiny.query(TOTALS) == [("a", 0.75), ("b", 0.125), ("c", 0.75)]

    # One match is corrected, one removed and one added. A client's edit must not outlive that.
    tiny.edit("shots.csv", "b,0.125\nc,0.75", "b,0.25\nd,0.5")
    tiny.edit_published("delete from totals where match_id = 'a'")
    tiny.build()
    assert tiny.work_done()["totals"] == 3
    assert tiny.query(TOTALS) == [("a", 0.75), ("b", 0.25), ("d", 0.5)]

    # A change in logic reaches stored rows, even through a run that skips them.
    tiny.edit("models/good_shots.sql", "0.1", "0.3")
    assert "Nothing was published: only a full" in tiny.dbt("run", "-s", "good_shots")
    tiny.build()
    assert tiny.query(TOTALS) == [("a", 0.5), ("d", 0.5)]


def test_a_users_models_are_published_and_follow_the_files_that_they_read(tiny):
    tiny.write("models/custom/in_python.py", WAGES)
    tiny.write("models/custom/in_sql.sql", "from read_csv('wages.csv')")
    tiny.write("models/as_view.sql", "{{ config(materialized='tracked_view') }} from 'wages.csv'")
    tiny.write("models/custom/on_view.sql", "from {{ ref('as_view') }}")
    tiny.write("models/custom/retired.sql", "select 1 as one")
    tiny.write("wages.csv", "wage\n1")
    tiny.build()
    assert tiny.query("from retired") == [(1,)]

    tiny.write("wages.csv", "wage\n2")
    (tiny.folder / "models/custom/retired.sql").unlink()
    tiny.build()
    assert tiny.query("from in_python, in_sql, on_view") == [(2, 2, 2)]
    assert tiny.work_done()["totals"] == 0
    assert "retired" not in tiny.fingerprints() | tiny.working_fingerprints()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('with a as (from "build"."main"."shots") select age from A, range(3)', False),
        ("from shots", True),
        ("from payroll.wages", True),
        ("select (from 'wages.parquet')", True),
        ("select current_date", True),
        ("not sql", True),
    ],
)
def test_a_query_is_trusted_only_if_it_reads_its_parents_alone(query, expected):
    assert reads_outside(query, ['"build"."main"."shots"']) == expected


def test_a_python_model_depends_on_the_modules_that_it_reaches_and_no_others(monkeypatch):
    read = []
    monkeypatch.setattr(digests, "file_digest", lambda path: read.append(path.stem))
    digests.library_digest("from pitchhouse.valuation.action_models import train")
    assert {"action_models", "classifiers", "gam", "errors"} <= set(read)
    assert not {"drawing", "simulation", "sheets"} & set(read)
