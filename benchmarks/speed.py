"""Times raw Wyscout files to action values beside the peers. Usage: speed.py DATA_FOLDER [PEER...]

It takes over an hour and about 17 GB of memory, nearly all of both for the peers.
"""

import os
import platform
import sys
import tempfile
from pathlib import Path

from harness import PEERS, measure, peer_python, run_dbt, slowest_steps

JOBS = {
    "features": ["run", "-s", "+action_features", "+action_labels"],
    "values": ["run", "-s", "+action_values"],
    "build": ["build"],
}


def main(data: Path, peers: list[str]) -> None:
    pythons = {peer: peer_python(peer) for peer in peers}
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        features, values, build = (run_dbt(job, data, scratch / n) for n, job in JOBS.items())
        print(f"Whole build: {build.seconds:.0f} s, {build.peak_gigabytes:.1f} GB")
        print(f"Slowest steps: {slowest_steps(scratch / 'build')}")
        (scratch / "features" / "build.duckdb").unlink()
        parsed = run_dbt(JOBS["features"], data, scratch / "features")
        print(f"To features and labels, once dbt has saved its parse: {parsed.seconds:.1f} s\n")
        print("| Tool | To features and labels | To action values | CPU seconds | Peak GB |")
        print("|---|--:|--:|--:|--:|")
        print(
            f"| pitchhouse | {features.seconds:.1f} s | {values.seconds:.1f} s "
            f"| {values.cpu_seconds:.0f} | {values.peak_gigabytes:.1f} |",
            flush=True,
        )
        for peer, python in pythons.items():
            for processes in ("1", "2"):
                log = scratch / "peer.log"
                script = PEERS / "wyscout_values.py"
                usage = measure([python, script, peer, data / "wyscout", processes], log)
                seconds = float(log.read_text().split()[-1])
                print(
                    f"| {peer}, processes: {processes} "
                    f"| {seconds:.0f} s ({seconds / features.seconds:.1f}x) "
                    f"| {usage.seconds:.0f} s ({usage.seconds / values.seconds:.1f}x) "
                    f"| {usage.cpu_seconds:.0f} | {usage.peak_gigabytes:.1f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:] or ["silly_kicks", "socceraction"])
