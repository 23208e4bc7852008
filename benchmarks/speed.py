"""Times raw files to action values beside silly-kicks. Usage: speed.py DATA_FOLDER"""

import os
import platform
import sys
import tempfile
from pathlib import Path

from harness import PEERS, measure, peer_python, run_dbt

JOBS = {"dbt run -s +action_values": ["run", "-s", "+action_values"], "dbt build": ["build"]}


def main(data: Path) -> None:
    python = peer_python("silly_kicks")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        ours = {name: run_dbt(job, data, scratch / job[0]) for name, job in JOBS.items()}
        peer = measure(
            [python, PEERS / "silly_kicks_values.py", data / "wyscout"], scratch / "peer.log"
        )
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Job | Seconds | Peak GB | Times faster |\n|---|--:|--:|--:|")
    for name, usage in {"silly-kicks": peer, **ours}.items():
        print(
            f"| {name} | {usage.seconds:.0f} | {usage.peak_gigabytes:.1f} "
            f"| {peer.seconds / usage.seconds:.1f} |"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
