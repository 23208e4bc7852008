"""Builds on a loopback Spark cluster, and compares with one machine. Usage: cluster.py DATA_FOLDER

Needs the spark extra and Java 17. Every Spark build uses the models of the one-machine build.
"""

import os
import re
import shutil
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

from harness import count_matches, fingerprints, run_dbt

from pitchhouse.spark.local_cluster import LOOPBACK, local_cluster, losing_a_worker

WORKING_TABLES = (
    "int_spadl__actions",
    "action_features",
    "action_labels",
    "int_valuation__action_probabilities",
)
RUNS = {"One worker": (1, False), "Two workers": (2, False), "Two, one killed": (2, True)}


def contents(warehouse: Path) -> dict[str, object]:
    working = fingerprints(warehouse / "build.duckdb", WORKING_TABLES)
    return working | fingerprints(warehouse / "pitchhouse.duckdb")


def main(data: Path) -> None:
    os.environ.update(LOOPBACK)
    with tempfile.TemporaryDirectory() as folder:
        alone, spread = Path(folder) / "alone", Path(folder) / "spread"
        run_dbt(["build"], data, alone)
        expected, matches = contents(alone), count_matches(alone)

        def build(name: str, **settings: str) -> None:
            spread.mkdir()
            shutil.copy(alone / "pitchhouse.duckdb", spread)
            seconds = run_dbt(["build"], data, spread, **settings).seconds
            log = (spread / "output.log").read_text()
            jobs = dict(re.findall(r"Spark job (\w+): done in ([\d.]+) s", log))
            differing = [
                table for table, rows in contents(spread).items() if rows != expected[table]
            ]
            print(
                f"| {name} | {seconds:.0f} | {1000 * seconds / matches:.0f} "
                f"| {sum(map(float, jobs.values())):.0f} {jobs} | {log.count('Lost executor')} "
                f"| {differing or 'none'} |",
                flush=True,
            )
            shutil.rmtree(spread)

        print(
            "| Build | Seconds | ms a match | In Spark jobs | Lost executors | Tables that differ |"
        )
        print("|---|--:|--:|--:|--:|---|")
        build("No Spark")
        for name, (workers, loses_one) in RUNS.items():
            with (
                local_cluster(workers) as cluster,
                losing_a_worker(cluster) if loses_one else nullcontext(),
            ):
                build(name, spark_master=cluster.master)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
