"""Prints the accuracy figures of a build, and how long queries take. Usage: ... WAREHOUSE_FOLDER"""

import re
import sys
import time
from pathlib import Path

import duckdb
from harness import ROOT


def main(warehouse: Path) -> None:
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as session:
        for statement in Path(__file__).with_suffix(".sql").read_text().split(";\n")[:-1]:
            print(statement.strip().splitlines()[0])
            print(session.execute(statement).df().round(4).to_string(index=False), "\n")

    recipes = re.findall(
        r"## (.*?)\n.*?```sql\n(.*?)```", (ROOT / "docs/recipes.md").read_text(), re.S
    )
    for heading, sql in recipes:
        with duckdb.connect(warehouse / "pitchhouse.duckdb", read_only=True) as session:
            [(match, player)] = session.execute(
                "select match_id, player_id from appearances order by -minutes, match_id limit 1"
            ).fetchall()
            started = time.perf_counter()
            session.execute(
                sql.replace("wyscout:10107", player).replace("wyscout:1001", match)
            ).fetchall()
            print(f"{1000 * (time.perf_counter() - started):4.0f} ms  {heading}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
