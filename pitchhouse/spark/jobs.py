"""Cuts the work into shards, and has Spark run those that are not yet on shared storage."""

import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from pitchhouse.build.dbt_types import Relation, Session
from pitchhouse.build.digests import file_digest, text_digest
from pitchhouse.build.layout import lay_out
from pitchhouse.build.progress import note
from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError
from pitchhouse.spark.shard import Shard, read_parquet, run_task

# The jobs of the first pass. In the second, each scoring model is a job of its own name.
READ, CONVERT = "read", "convert"


@dataclass
class Jobs:
    """Those of one dbt run. `nodes` gives each model's job, parents and relation."""

    session: Session
    project_folder: str
    settings: dict[str, Any]
    nodes: dict[str, dict[str, Any]]
    finished: dict[str, list[Shard]] = field(default_factory=dict)

    def rows_of(self, model: str) -> str:
        """A query for the model's rows, once its job has run."""
        shards = self._shards(self.nodes[model]["job"])
        return read_parquet([shard.file_of(model) for shard in shards])

    def _shards(self, job: str) -> list[Shard]:
        if job not in self.finished:
            planners: dict[str, Callable[[str], Iterator[Shard]]] = {
                READ: self._by_file,
                CONVERT: self._by_match,
            }
            (self._storage / job).mkdir(parents=True, exist_ok=True)
            shards = list(planners.get(job, self._by_converted_shard)(job))
            self._run(job, shards)
            self.finished[job] = shards
        return self.finished[job]

    def _by_file(self, job: str) -> Iterator[Shard]:
        listed = self._table("stg_files__listed").order("file").to_arrow_table()
        starts, size = [0], 0
        for row, file_size in enumerate(listed["size"].to_pylist()):
            if size and size + file_size > self.settings["spark_shard_mb"] * 10**6:
                starts.append(row)
                size = 0
            size += file_size
        for start, end in pairwise([*starts, listed.num_rows]):
            files = self.session.from_arrow(listed[start:end])
            yield self._shard(job, {"stg_files__listed": [self._share(job, files)]})

    def _by_match(self, job: str) -> Iterator[Shard]:
        """A match goes with the files that hold most of it, and reads the rest from others."""
        read = self._shards(READ)
        inputs = [name for name in self._steps(job) if self.nodes[name]["job"] == READ]
        keyed = [n for n in inputs if "match_id" in pq.read_schema(read[0].file_of(n)).names]
        counts = " union all ".join(
            f"""select match_id, file_index as shard, count(*) as found
            {read_parquet([shard.file_of(name) for shard in read])} group by all"""
            for name in keyed
        )
        homes = self.session.sql(
            f"""select match_id, first(shard order by found desc, shard), list(shard)
            from ({counts}) group by all order by all"""
        )
        matches, holders = defaultdict(list), defaultdict(set)
        for match_id, home, shards in homes.fetchall():
            matches[home].append(match_id)
            holders[home].update(shards)
        filled = {
            name: {
                n for n, shard in enumerate(read) if pq.read_metadata(shard.file_of(name)).num_rows
            }
            for name in inputs
        }
        for home in sorted(matches) or [0]:
            sources = {name: holders[home] if name in keyed else filled[name] for name in inputs}
            paths = {
                name: [read[number].file_of(name) for number in sorted(numbers | {home})]
                for name, numbers in sources.items()
            }
            yield self._shard(job, paths, matches[home])

    def _by_converted_shard(self, job: str) -> Iterator[Shard]:
        """Features stay where conversion left them. Only the models and folds are sent."""
        for converted in self._shards(CONVERT):
            inputs = {}
            for name in self.nodes[job]["parents"]:
                if self.nodes[name]["job"] == CONVERT:
                    inputs[name] = [converted.file_of(name)]
                    continue
                rows = self._table(name)
                if "match_id" in rows.columns:
                    query = f"from ({rows.sql_query()}) where match_id in (from unnest(?))"
                    rows = self.session.sql(query, params=[converted.matches])
                inputs[name] = [self._share(job, rows.order("all"))]
            yield self._shard(job, inputs)

    def _shard(
        self, job: str, inputs: dict[str, list[Path]], matches: list[str] | None = None
    ) -> Shard:
        settings = {
            k: v
            for k, v in self.settings.items()
            if not k.startswith(("spark_", "retrain", "allow_"))
        }
        steps, outputs = self._steps(job), self._outputs(job)
        return Shard(self._project, settings, self._storage / job, steps, outputs, inputs, matches)

    def _outputs(self, job: str) -> list[str]:
        return sorted(name for name, node in self.nodes.items() if node["job"] == job)

    def _steps(self, job: str) -> list[str]:
        """The job's models and what they need, back to the inputs that Parquet stands in for."""
        steps = self._outputs(job)
        for name in steps:
            node = self.nodes[name]
            if node["job"] == job or (job == CONVERT and not node["job"]):
                steps += [parent for parent in node["parents"] if parent not in steps]
        return sorted(steps)

    def _table(self, name: str) -> Relation:
        return self.session.sql(f"from {self.nodes[name]['relation']}")

    def _share(self, job: str, rows: Relation) -> Path:
        draft = self._storage / job / "input.partial"
        rows.write_parquet(str(draft))
        return draft.replace(draft.with_name(f"{file_digest(draft)}.parquet"))

    def _run(self, job: str, shards: list[Shard]) -> None:
        started = time.monotonic()
        if to_run := [shard for shard in shards if not shard.folder.is_dir()]:
            note(f"Spark job {job}: running {len(to_run)} of {len(shards)} shards")
            self._spark.setJobDescription(f"pitchhouse: {job}")
            failures = self._spark.parallelize(to_run, len(to_run)).map(run_task).collect()
            if failure := next(filter(None, failures), None):
                raise InputError(failure)
            note(f"Spark job {job}: done in {time.monotonic() - started:.1f} s")
        if lost := [shard.folder for shard in shards if not shard.folder.is_dir()]:
            raise InputError(f"An executor's {lost[0]} is not here. spark_storage must be shared.")
        inputs = {path for shard in shards for paths in shard.inputs.values() for path in paths}
        _remove_all_but(self._storage / job, inputs | {shard.folder for shard in shards})

    @cached_property
    def _storage(self) -> Path:
        return Warehouse.beside(self.session).storage(self.settings["spark_storage"], "spark")

    @cached_property
    def _project(self) -> Path:
        """A copy of the dbt project that executors can read."""
        projects = self._storage / "project"
        projects.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=projects)) / "draft"
        lay_out(draft, source=Path(self.project_folder))
        files = sorted(path for path in draft.rglob("*") if path.is_file())
        copy = projects / text_digest([(p.relative_to(draft), file_digest(p)) for p in files])
        if not copy.exists():
            draft.rename(copy)
        _remove_all_but(projects, {copy})
        return copy

    @cached_property
    def _spark(self) -> Any:
        if not find_spec("pyspark"):
            raise InputError(
                "The var spark_master needs pyspark, which is not installed. Install the extra "
                f"from the project's folder: {sys.executable} -m pip install -e '.[spark]'"
            )
        from pyspark import SparkConf, SparkContext

        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        conf = SparkConf().setMaster(self.settings["spark_master"]).setAppName("pitchhouse")
        return SparkContext.getOrCreate(conf.set("spark.ui.showConsoleProgress", "false"))


def _remove_all_but(folder: Path, wanted: set[Path]) -> None:
    for path in set(folder.iterdir()) - wanted:
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink()
