import json
import subprocess
import sys

import duckdb

from pitchhouse.spark import bridge, jobs


def test_the_plugin_does_not_import_pyspark():
    check = "import sys, pitchhouse.dbt_plugin; print('pyspark' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "False\n"


def test_naming_a_master_without_the_extra_says_what_to_install(project, tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "find_spec", lambda name: None)
    described = {
        "project_folder": str(project.code),
        "settings": {"spark_storage": "", "spark_shard_mb": 1},
        "nodes": {
            "stg_files__listed": {"job": None, "relation": "(select 'a' as file, 1 as size)"},
            "stg_files__checked": {"job": "read", "parents": ["stg_files__listed"]},
        },
    }
    with duckdb.connect(tmp_path / "build.duckdb") as session:
        answer = bridge.Bridge(session).rows_of("run", json.dumps(described), "stg_files__checked")
    assert "pip install -e '.[spark]'" in answer["failure"]
