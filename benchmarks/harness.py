"""Runs pitchhouse and its peers as separate processes, and measures them."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PEERS = ROOT / "benchmarks" / "peers"


@dataclass(frozen=True)
class Usage:
    seconds: float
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
    return Usage(time.perf_counter() - started, peak_bytes / 1e9)


def run_dbt(arguments: list[str], data: Path, warehouse: Path) -> Usage:
    """From nothing: a new warehouse, and no saved parse of the project."""
    warehouse.mkdir()
    return measure(
        [
            Path(sys.executable).with_name("dbt"),
            *arguments,
            *("--vars", json.dumps({"data_dir": str(data)})),
            *("--target-path", warehouse / "target"),
        ],
        warehouse / "output.log",
        PITCHHOUSE_WAREHOUSE=str(warehouse),
    )


def peer_python(peer: str) -> Path:
    """Each peer gets an environment of its own, as their requirements clash with ours."""
    environment = ROOT / ".venv" / "peers" / peer
    python = environment / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    subprocess.run([python, "-m", "pip", "install", "-qr", PEERS / f"{peer}.txt"], check=True)
    return python
