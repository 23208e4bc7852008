"""A scratch copy of the dbt project, run the way a user runs it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import duckdb
import yaml
from harness import fingerprints

from pitchhouse.build.layout import lay_out

ROOT = Path(__file__).parents[2]
SAVED_PARSE = "target/partial_parse.msgpack"
# Tests run side by side, and threads that spin while they wait would slow each other down.
SHARING_CORES = {"OMP_WAIT_POLICY": "passive"}


class Project:
    def __init__(self, parent, copy_of=None, unit_tests=False):
        """dbt's unit tests ignore the data, so few builds need to repeat them."""
        self.folder = parent / "project"
        self.warehouse = self.folder / "warehouse"
        self.published = self.warehouse / "pitchhouse.duckdb"
        if not self.folder.exists():
            lay_out(self.folder)
        if not unit_tests:
            for path in list(self.folder.glob("models/**/*__unit_tests.yml")):
                path.unlink()
        if copy_of:
            shutil.copytree(copy_of.warehouse, self.warehouse)
            self.parsed_like(copy_of)

    def without_schema_tests(self, sparing=None):
        """They take half of a build, and add nothing on data that has passed them elsewhere."""
        for path in self.folder.glob("models/**/*.yml"):
            if path.parent.name == sparing:
                continue
            properties = yaml.load(path.read_text(), yaml.CSafeLoader)
            for model in properties.get("models", []):
                for tested in (model, *model.get("columns", [])):
                    tested.pop("data_tests", None)
            path.write_text(yaml.dump(properties, Dumper=yaml.CSafeDumper, sort_keys=False))
        return self

    def parsed_like(self, other):
        """dbt parses afresh whenever a var changes, which takes as long as a small build."""
        (self.folder / SAVED_PARSE).parent.mkdir(exist_ok=True)
        shutil.copy(other.folder / SAVED_PARSE, self.folder / SAVED_PARSE)
        return self

    def reading(self, data):
        """Links the default data folder, so that no var is needed."""
        (self.folder / "data").symlink_to(data)
        return self

    def start(self, *arguments, environment=(), before_exec=None, **settings):
        extra = ["--vars", json.dumps(settings, default=str)] if settings else []
        own = {"PITCHHOUSE_WAREHOUSE": self.warehouse.name, **SHARING_CORES, **dict(environment)}
        return subprocess.Popen(
            [Path(sys.executable).with_name("dbt"), "--no-use-colors", *arguments, *extra],
            cwd=self.folder,
            env=os.environ | own,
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

    def working(self):
        return duckdb.connect(self.warehouse / "build.duckdb", read_only=True)

    def compiled(self, model):
        [path] = (self.folder / "target" / "compiled").glob(f"**/{model}.sql")
        return path.read_text()

    def fingerprints(self):
        return fingerprints(self.published)

    def working_fingerprints(self, names=()):
        return fingerprints(self.warehouse / "build.duckdb", names)

    def work_done(self):
        """For each model of the last run: how many parts it built, or 1 for a whole table."""
        results = json.loads((self.folder / "target/run_results.json").read_text())["results"]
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
