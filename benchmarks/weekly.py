"""Times adding the Wyscout leagues' last round to a warehouse. Usage: weekly.py DATA_FOLDER"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import duckdb
from harness import count_matches, run_dbt, slowest_steps

LEAGUES = ("Italy", "England", "France", "Germany", "Spain")
MOVED = """
select count(distinct match_id) from (from before.{table} except from {table})
"""


def hold_back_last_round(folder: Path, league: str, held: Path) -> None:
    matches = json.loads((folder / f"matches_{league}.json").read_bytes())
    last = max(match["gameweek"] for match in matches)
    ids = {match["wyId"] for match in matches if match["gameweek"] == last}
    for kind, key in (("matches", "wyId"), ("events", "matchId")):
        path = folder / f"{kind}_{league}.json"
        records = json.loads(path.read_bytes())
        path.write_text(json.dumps([record for record in records if record[key] not in ids]))
        round_ = [record for record in records if record[key] in ids]
        (held / f"{kind}_{league}_{last}.json").write_text(json.dumps(round_))


def matches_moved(before: Path, warehouse: Path) -> list[int]:
    with duckdb.connect(warehouse / "pitchhouse.duckdb", read_only=True) as session:
        session.execute(f"attach {duckdb.ConstantExpression(str(before))} as before (read_only)")
        tables = ("action_values", "win_probabilities")
        return [session.sql(MOVED.format(table=table)).fetchall()[0][0] for table in tables]


def main(original: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data, held, warehouse, first = (Path(folder) / n for n in ("data", "held", "now", "first"))
        shutil.copytree(original, data)
        held.mkdir()
        for league in LEAGUES:
            hold_back_last_round(data / "wyscout", league, held)
        os.sync()
        full = run_dbt(["build"], data, warehouse)
        shutil.copytree(warehouse, first)
        print(f"Full build of {count_matches(first)} matches: {full.seconds:.1f} s\n")
        print(
            "| Added | Matches | Seconds | Share | Old matches whose values, odds moved | Slowest |"
        )
        print("|---|--:|--:|--:|--:|---|")
        additions = {
            "Nothing": [],
            "One league's round": list(held.glob("*_Italy_*")),
            "Five leagues' round": list(held.iterdir()),
            "One league's round, in its season's files": list(
                original.glob("wyscout/*_Italy.json")
            ),
        }
        for name, files in additions.items():
            added = [Path(shutil.copy(file, data / "wyscout")) for file in files]
            os.sync()
            seconds = run_dbt(["build"], data, warehouse).seconds
            print(
                f"| {name} | {count_matches(warehouse) - count_matches(first)} | {seconds:.1f} "
                f"| {seconds / full.seconds:.0%} "
                f"| {matches_moved(first / 'pitchhouse.duckdb', warehouse)} "
                f"| {slowest_steps(warehouse, 4)} |",
                flush=True,
            )
            for file in added:
                file.unlink()
            shutil.copytree(first, warehouse, dirs_exist_ok=True)

        for file in additions["One league's round"]:
            shutil.copy(file, data / "wyscout")
        os.sync()
        seconds = run_dbt(["run"], data, warehouse).seconds
        print(f"\nOne league's round under `dbt run`, untested and unpublished: {seconds:.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
