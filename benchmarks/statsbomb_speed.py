"""Times raw StatsBomb files to features and labels beside both peers, each net of its start-up.

Usage: statsbomb_speed.py DATA_FOLDER, which holds a statsbomb folder and no other.
"""

import json
import sys
import tempfile
from pathlib import Path

from harness import PEERS, measure, peer_python, run_dbt


def main(data: Path) -> None:
    pythons = {peer: peer_python(peer) for peer in ("silly_kicks", "socceraction")}
    with tempfile.TemporaryDirectory() as folder:
        ours, log = Path(folder) / "ours", Path(folder) / "peer.log"
        run_dbt(["run", "-s", "+action_features", "+action_labels"], data, ours)
        results = json.loads((ours / "target" / "run_results.json").read_text())
        seconds = {"pitchhouse": results["elapsed_time"]}
        for peer, python in pythons.items():
            measure([python, PEERS / "statsbomb_features.py", peer, data / "statsbomb"], log)
            seconds[peer] = float(log.read_text().split()[-1])
    print("| Tool | Seconds | Times ours |\n|---|--:|--:|")
    for tool, taken in seconds.items():
        print(f"| {tool} | {taken:.1f} | {taken / seconds['pitchhouse']:.1f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
