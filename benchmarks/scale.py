"""Builds the Wyscout set, and ten times as much. Usage: scale.py DATA_FOLDER

The larger set repeats every season as nine earlier ones. It needs about 40 GB of temporary disk.
Copies of a match fall into different folds, so its accuracy means nothing.
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from harness import count_matches, run_dbt, slowest_steps

COPIES = 10


def write_copy(original: Path, folder: Path, copy: int) -> None:
    """Match and season ids gain a leading digit."""
    for path in original.glob("events_*.json"):
        events = re.sub(rb'"matchId":\s*', b'"matchId": %d' % copy, path.read_bytes())
        (folder / f"{path.stem}_{copy}.json").write_bytes(events)
    for path in original.glob("matches_*.json"):
        matches = json.loads(path.read_bytes())
        for match in matches:
            match["wyId"], match["seasonId"] = (
                f"{copy}{match['wyId']}",
                f"{copy}{match['seasonId']}",
            )
            match["dateutc"] = f"{int(match['dateutc'][:4]) - 2 - copy}{match['dateutc'][4:]}"
        (folder / f"{path.stem}_{copy}.json").write_text(json.dumps(matches))


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        larger = shutil.copytree(data, scratch / "data")
        print(
            "| Matches | Seconds | Peak GB | Published GB | Slowest steps |\n|--:|--:|--:|--:|---|"
        )
        for name, copies in {"one": (), "ten": range(1, COPIES)}.items():
            for copy in copies:
                write_copy(data / "wyscout", larger / "wyscout", copy)
            warehouse = scratch / name
            usage = run_dbt(["build"], larger, warehouse)
            size = (warehouse / "pitchhouse.duckdb").stat().st_size / 1e9
            print(
                f"| {count_matches(warehouse):,} | {usage.seconds:.0f} "
                f"| {usage.peak_gigabytes:.1f} | {size:.1f} | {slowest_steps(warehouse)} |",
                flush=True,
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
