"""A scratch copy of the dbt project, run the way a user runs it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import duckdb

ROOT = Path(__file__).parents[2]
FOLDERS = ["macros", "models", "python_models", "seeds", "tests/data"]


class Project:
    def __init__(self, parent, copy_of=None):
        self.folder = parent / "project"
        self.warehouse = self.folder / "warehouse"
        self.published = self.warehouse / "pitchhouse.duckdb"
        for name in FOLDERS:
            shutil.copytree(ROOT / name, self.folder / name)
        for name in ("dbt_project.yml", "profiles.yml"):
            shutil.copy(ROOT / name, self.folder)
        if copy_of:
            shutil.copytree(copy_of.warehouse, self.warehouse)

    def dbt(self, *arguments, succeeds=True, **settings):
        extra = ["--vars", json.dumps(settings, default=str)] if settings else []
        result = subprocess.run(
            [Path(sys.executable).with_name("dbt"), "--no-use-colors", *arguments, *extra],
            cwd=self.folder,
            env={**os.environ, "PITCHHOUSE_WAREHOUSE": str(self.warehouse)},
            capture_output=True,
            text=True,
        )
        output = result.stdout + result.stderr
        assert (result.returncode == 0) == succeeds, output[-4000:]
        assert "Traceback" not in output, output[-4000:]
        return output

    def build(self, *arguments, **settings):
        return self.dbt("build", *arguments, **settings)

    def query(self, sql):
        with duckdb.connect(self.published, read_only=True) as published:
            return published.sql(sql).fetchall()

    def working(self):
        return duckdb.connect(self.warehouse / "build.duckdb", read_only=True)

    def compiled(self, model):
        [path] = (self.folder / "target" / "compiled").glob(f"**/{model}.sql")
        return path.read_text()

    def fingerprints(self):
        """Each published table's rows as one number, whatever their order."""
        return {
            name: self.query(f"select count(*), sum(hash(rows)) from {name} as rows")
            for (name,) in self.query("show tables")
        }


@contextmanager
def editing(path):
    records = json.loads(path.read_text())
    yield records
    path.write_text(json.dumps(records))
