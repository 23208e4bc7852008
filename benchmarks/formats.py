"""Times reading each format, from files to the input layer, in seconds a match.

Usage: formats.py DATA_FOLDER..., each of which holds some matches in one format.
"""

import json
import sys
import tempfile
from pathlib import Path

import duckdb
from harness import run_dbt


def read(data: Path, warehouse: Path) -> tuple[int, float]:
    run_dbt(["run", "-s", "+input_events"], data, warehouse)
    results = json.loads((warehouse / "target" / "run_results.json").read_text())
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as built:
        [(matches,)] = built.sql("select count(distinct match_id) from input_events").fetchall()
    return matches, results["elapsed_time"]


def main(folders: list[Path]) -> None:
    print("| Folder | Matches | Seconds | A match |\n|---|--:|--:|--:|")
    for data in folders:
        with tempfile.TemporaryDirectory() as folder:
            matches, seconds = read(data, Path(folder))
        print(f"| {data.name} | {matches} | {seconds:.1f} | {seconds / matches:.2f} |")


if __name__ == "__main__":
    main([Path(folder).resolve() for folder in sys.argv[1:]])
