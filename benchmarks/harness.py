"""Runs pitchhouse and its peers as separate processes, and measures them."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import duckdb

ROOT = Path(__file__).resolve().parents[1]
PEERS = ROOT / "benchmarks" / "peers"


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    peak_gigabytes: float


def measure(command: list[str | Path], log: Path, **environment: str) -> Usage:
    started = time.perf_counter()
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=ROOT, env=os.environ | environment, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed:\n{log.read_text()[-3000:]}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Usage(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak_bytes / 1e9)


def run_dbt(arguments: list[str], data: Path, warehouse: Path, **settings: object) -> Usage:
    """A new warehouse starts from nothing, without even a saved parse of the project."""
    warehouse.mkdir(exist_ok=True)
    return measure(
        [
            Path(sys.executable).with_name("dbt"),
            *arguments,
            *("--vars", json.dumps({"data_dir": str(data), **settings})),
            *("--target-path", warehouse / "target"),
        ],
        warehouse / "output.log",
        PITCHHOUSE_WAREHOUSE=str(warehouse),
    )


def slowest_steps(warehouse: Path, count: int = 8) -> str:
    """Two steps run at a time, so their seconds overlap."""
    results = json.loads((warehouse / "target" / "run_results.json").read_text())["results"]
    results.sort(key=lambda result: -result["execution_time"])
    return ", ".join(
        f"{result['unique_id'].split('.')[2]} {result['execution_time']:.1f}"
        for result in results[:count]
    )


def count_matches(warehouse: Path) -> int:
    with duckdb.connect(warehouse / "pitchhouse.duckdb", read_only=True) as published:
        [(matches,)] = published.sql("select matches from build_info").fetchall()
    return int(matches)


def fingerprints(database: Path, names: Iterable[str] = ()) -> dict[str, object]:
    """The rows of the named tables, or of all in schema main, as one number each."""
    with duckdb.connect(database, read_only=True) as session:
        tables = session.sql("select table_name from duckdb_tables() where schema_name = 'main'")
        return {
            name: session.sql(f"select count(*), sum(hash(rows)) from {name} as rows").fetchall()
            for name in names or [name for (name,) in tables.fetchall()]
        }


def peer_python(peer: str) -> Path:
    """Each peer gets an environment of its own, as their requirements clash with ours.

    PEER_PYTHON names another interpreter for them. socceraction needs 3.12 or older.
    """
    environment = ROOT / ".venv" / "peers" / peer
    python = environment / "bin" / "python"
    if not python.exists():
        interpreter = os.environ.get("PEER_PYTHON", sys.executable)
        subprocess.run([interpreter, "-m", "venv", environment], check=True)
    subprocess.run([python, "-m", "pip", "install", "-qr", PEERS / f"{peer}.txt"], check=True)
    return python
