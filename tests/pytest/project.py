"""A user's working folder, in which dbt runs the way he runs it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import duckdb
from harness import fingerprints

from pitchhouse.build.layout import lay_out

ROOT = Path(__file__).parents[2]
WITH_UNIT_TESTS = {"PITCHHOUSE_UNIT_TESTS": "1"}
# Tests run side by side, and threads that spin while they wait would slow each other down.
SHARING_CORES = {"OMP_WAIT_POLICY": "passive"}


class Project:
    def __init__(self, folder, code=None):
        """`code` is a dbt project to run from here. Without it, the folder gets one of its own."""
        self.folder, self.code = folder, code or folder
        self.warehouse = folder / "warehouse"
        self.published = self.warehouse / "pitchhouse.duckdb"
        folder.mkdir(parents=True, exist_ok=True)
        if not (self.code / "dbt_project.yml").exists():
            lay_out(self.code)

    def continuing(self, other):
        shutil.copytree(other.warehouse, self.warehouse)
        return self

    def reading(self, data):
        """Links the default data folder, as a var would make dbt parse afresh."""
        (self.folder / "data").symlink_to(data)
        return self

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def start(self, *arguments, environment=(), before_exec=None, **settings):
        extra = ["--vars", json.dumps(settings, default=str)] if settings else []
        own = {
            "PITCHHOUSE_WAREHOUSE": self.warehouse.name,
            "DBT_PROJECT_DIR": str(self.code),
            "DBT_PROFILES_DIR": str(self.code),
        }
        return subprocess.Popen(
            [Path(sys.executable).with_name("dbt"), "--no-use-colors", *arguments, *extra],
            cwd=self.folder,
            env=os.environ | own | SHARING_CORES | dict(environment),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=before_exec,
        )

    def dbt(self, *arguments, succeeds=True, **settings):
        result = self.start(*arguments, **settings)
        output, _ = result.communicate()
        ending = output.rpartition("Finished running")[2][-4000:]
        assert (result.returncode == 0) == succeeds, ending
        assert "Traceback" not in output, ending
        assert "UserWarning" not in output, output
        return output

    def build(self, *arguments, **settings):
        return self.dbt("build", *arguments, **settings)

    def query(self, sql):
        with duckdb.connect(self.published, read_only=True) as published:
            return published.execute(sql).fetchall()

    def edit_published(self, sql):
        with duckdb.connect(self.published) as published:
            published.execute(sql)

    def trusting_demo_models(self):
        """A build of any other data would otherwise train its own."""
        self.edit_published("update stored.model_version set is_demo = false")
        return self

    def working(self):
        return duckdb.connect(self.warehouse / "build.duckdb", read_only=True)

    def compiled(self, model):
        [path] = (self.code / "target" / "compiled").glob(f"**/{model}.sql")
        return path.read_text()

    def fingerprints(self):
        return fingerprints(self.published)

    def working_fingerprints(self, names=()):
        return fingerprints(self.warehouse / "build.duckdb", names)

    def work_done(self):
        """For each model of the last run: how many parts it built, or 1 for a whole table."""
        results = json.loads((self.code / "target/run_results.json").read_text())["results"]
        return {
            result["unique_id"].rpartition(".")[2]: result["adapter_response"].get("rows_affected")
            for result in results
            if result["unique_id"].startswith("model.")
        }


@contextmanager
def editing(path):
    records = json.loads(path.read_text())
    yield records
    path.write_text(json.dumps(records))
