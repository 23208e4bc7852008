"""Checks possessions and match statistics against other publishers, and between providers.

Usage: match_stats.py WAREHOUSE_FOLDER PUBLISHED_FOLDER STATSBOMB_FOLDER
The warehouse holds the public Wyscout set and those StatsBomb matches. PUBLISHED_FOLDER has
players.csv and teams.csv, with Understat's and FBref's figures under our ids.
"""

import sys
from pathlib import Path

import duckdb

QUERIES = Path(__file__).with_suffix(".sql")


def main(warehouse: Path, published: Path, statsbomb: Path) -> None:
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as session:
        session.execute("set variable published = ?", [str(published)])
        session.execute("set variable statsbomb = ?", [str(statsbomb)])
        for statement in session.extract_statements(QUERIES.read_text(encoding="utf-8")):
            answer = session.execute(statement.query).df()
            if len(answer):
                print(answer.round(3).to_string(index=False), end="\n\n")


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
