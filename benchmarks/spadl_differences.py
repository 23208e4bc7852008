"""Counts how our actions differ from socceraction's on 50 Wyscout matches.

Usage: spadl_differences.py DATA_FOLDER WAREHOUSE_FOLDER, after a build of that data.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
from harness import PEERS, peer_python


def main(data: Path, warehouse: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        duckdb.connect(warehouse / "build.duckdb", read_only=True) as session,
    ):
        output = Path(scratch) / "actions.csv"
        script = PEERS / "socceraction_actions.py"
        subprocess.run([peer_python("socceraction"), script, data / "wyscout", output], check=True)
        session.register("peer_actions", session.read_csv(str(output)))
        differences = session.sql(Path(__file__).with_suffix(".sql").read_text())
        differences.show(max_rows=1000, max_width=200)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
