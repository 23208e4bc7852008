"""What an executor does with a shard: run dbt on it in DuckDB, and leave Parquet files."""

import glob
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import duckdb

from pitchhouse.build.digests import package_digest, text_digest

# Each task leaves dbt's parse of the project for the next. dbt checks that it still holds.
SAVED_PARSE = "partial_parse.msgpack"


@dataclass(frozen=True)
class Shard:
    project: Path
    settings: dict[str, Any]
    job_folder: Path
    # The models that dbt builds, those that are kept, and those that Parquet stands in for.
    steps: list[str]
    outputs: list[str]
    inputs: dict[str, list[Path]]
    matches: list[str] | None = None
    library: str = field(default_factory=package_digest)

    @cached_property
    def folder(self) -> Path:
        """Named for all that decides its content, as are the project and every input."""
        return self.job_folder / text_digest(self)

    def file_of(self, model: str) -> Path:
        return self.folder / f"{model}.parquet"


def read_parquet(paths: list[Path]) -> str:
    literals = ", ".join(str(duckdb.ConstantExpression(glob.escape(str(path)))) for path in paths)
    return f"from read_parquet([{literals}], hive_partitioning = false)"


def run_task(shard: Shard) -> str | None:
    from pyspark import TaskContext

    task = TaskContext.get()
    return run_shard(shard, task.cpus() if task else 1)


def run_shard(shard: Shard, cores: int) -> str | None:
    """Returns a failure that a retry would only repeat. Any other is raised, for Spark to retry."""
    if shard.library != package_digest():
        return "An executor has other versions of pitchhouse or its libraries than this machine."
    if not shard.project.is_dir():
        return f"An executor cannot see {shard.project}. Set spark_storage to a shared folder."
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        _supply_inputs(shard, scratch / "build.duckdb")
        if failure := _run_dbt(shard, scratch, cores):
            return failure
        _keep_outputs(shard, scratch / "build.duckdb", cores)
    return None


def _supply_inputs(shard: Shard, database: Path) -> None:
    with duckdb.connect(database) as session:
        session.execute("create schema supplied")
        session.execute(
            "create table supplied.matches as select unnest(?::text[])", [shard.matches]
        )
        for model, paths in shard.inputs.items():
            rows = read_parquet(paths)
            if shard.matches is not None and "match_id" in session.sql(rows).columns:
                rows += " where match_id in (from supplied.matches)"
            session.execute(f"create view supplied.{model} as {rows}")


def _run_dbt(shard: Shard, scratch: Path, cores: int) -> str | None:
    target = {
        "type": "duckdb",
        # dbt would parse afresh for another path.
        "path": "build.duckdb",
        "config_options": {"threads": cores, "memory_limit": os.getenv("PITCHHOUSE_MEMORY", "2GB")},
        "plugins": [{"module": "pitchhouse.dbt_plugin"}],
    }
    profile = {"pitchhouse": {"target": "shard", "outputs": {"shard": target}}}
    (scratch / "profiles.yml").write_text(json.dumps(profile))
    # dbt's settings for the central build, such as its target, are not meant for this one.
    environment = {name: text for name, text in os.environ.items() if not name.startswith("DBT_")}
    shared_parse = shard.project / SAVED_PARSE
    if shared_parse.exists():
        shutil.copyfile(shared_parse, scratch / SAVED_PARSE)
    run = subprocess.run(
        [
            *(sys.executable, "-m", "dbt.cli.main", "build", "--quiet", "--no-use-colors"),
            *("--select", " ".join(shard.steps), "--indirect-selection", "empty"),
            *("--vars", json.dumps(shard.settings), "--project-dir", shard.project),
            *("--profiles-dir", scratch, "--target-path", scratch, "--log-path", scratch),
        ],
        cwd=scratch,
        env=environment | {"PITCHHOUSE_SUPPLIED": " ".join(shard.inputs)},
        capture_output=True,
        text=True,
    )
    if run.returncode == 1 and (scratch / "run_results.json").exists():
        results = json.loads((scratch / "run_results.json").read_text())["results"]
        return "\n".join(node["message"] for node in results if node["status"] == "error")
    if run.returncode:
        raise RuntimeError(f"dbt ended with code {run.returncode}:\n{run.stdout}{run.stderr}")
    shutil.copyfile(scratch / SAVED_PARSE, draft := _attempt_in(shard.project))
    draft.replace(shared_parse)
    return None


def _keep_outputs(shard: Shard, database: Path, cores: int) -> None:
    """The folder appears whole or not at all, and of two attempts the first one stays."""
    attempt = _attempt_in(shard.job_folder)
    attempt.mkdir()
    with duckdb.connect(database, read_only=True, config={"threads": cores}) as session:
        for model in shard.outputs:
            path = attempt / shard.file_of(model).name
            session.table(model).write_parquet(str(path))
            with path.open("rb+") as written:
                os.fsync(written.fileno())
    try:
        attempt.rename(shard.folder)
    except OSError:
        if not shard.folder.is_dir():
            raise
        shutil.rmtree(attempt)


def _attempt_in(folder: Path) -> Path:
    return folder / f"attempt-{os.urandom(8).hex()}"
