"""One club's season against models trained on everything. Usage: small_data.py DATA WAREHOUSE

DATA holds the public Wyscout set and StatsBomb's 2015/16 Premier League, and WAREHOUSE is a build
of it. The Wyscout samples are Serie A clubs, valued from starter models that left Serie A out.
"""

import json
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

import duckdb
import numpy as np
from harness import run_dbt

from pitchhouse.starter.__main__ import write_starter

MATCHES, SAMPLES, LEFT_OUT = 34, 4, "Italy"
SCORES = """
select
    avg((own.p_scores - scores::int) ** 2) / var_pop(scores::int),
    avg((whole.p_scores - scores::int) ** 2) / var_pop(scores::int),
    avg((own.p_concedes - concedes::int) ** 2) / var_pop(concedes::int),
    avg((whole.p_concedes - concedes::int) ** 2) / var_pop(concedes::int),
    sum(own.p_scores) / count_if(scores),
    sum(own.p_concedes) / count_if(concedes),
    corr(own.vaep_value, whole.vaep_value)
from action_values as own
join whole.action_values as whole using (match_id, action_id, scores, concedes, is_goal_action)
where not is_goal_action
"""


def copy_lists(source: Path, target: Path) -> None:
    target.mkdir(parents=True)
    for name in ("competitions", "teams", "players"):
        shutil.copy(source / f"{name}.json", target)


def starter_without_league(data: Path, scratch: Path) -> Path:
    copy_lists(data / "wyscout", scratch / "others/wyscout")
    for path in data.glob("wyscout/*_*.json"):
        if LEFT_OUT not in path.name:
            (scratch / "others/wyscout" / path.name).symlink_to(path)
    needed = "+int_players__appearances +int_players__samples +win_models +gam_restart_values"
    run_dbt(["run", "-s", needed], scratch / "others", scratch / "trained", starter=False)
    write_starter(scratch / "trained", scratch / "starter")
    return scratch / "starter"


def wyscout_clubs(data: Path, scratch: Path) -> list[Path]:
    matches, events = (
        json.loads((data / f"wyscout/{kind}_{LEFT_OUT}.json").read_bytes())
        for kind in ("matches", "events")
    )
    clubs = sorted({team for match in matches for team in match["teamsData"]})
    folders = [scratch / club for club in random.Random(0).sample(clubs, SAMPLES)]
    for folder in folders:
        own = [match for match in matches if folder.name in match["teamsData"]][:MATCHES]
        ids = {match["wyId"] for match in own}
        copy_lists(data / "wyscout", folder / "wyscout")
        (folder / "wyscout/matches.json").write_text(json.dumps(own))
        own_events = [event for event in events if event["matchId"] in ids]
        (folder / "wyscout/events.json").write_text(json.dumps(own_events))
    return folders


def statsbomb_samples(data: Path, scratch: Path) -> list[Path]:
    """Disjoint, as too few of any one club's matches have events."""
    listed = json.loads((data / "statsbomb/matches/2/27.json").read_bytes())
    paths = [data / f"statsbomb/events/{match['match_id']}.json" for match in listed]
    drawn = random.Random(0).sample(sorted(filter(Path.exists, paths)), MATCHES * SAMPLES)
    folders = [scratch / f"statsbomb_{number}" for number in range(SAMPLES)]
    for number, folder in enumerate(folders):
        shutil.copytree(data / "statsbomb/matches/2", folder / "statsbomb/matches/2")
        for path in drawn[number::SAMPLES]:
            (folder / "statsbomb" / path.name).symlink_to(path)
    return folders


def scores_of(folder: Path, whole: Path) -> tuple[float, ...]:
    warehouse = folder.with_name(f"{folder.name}_warehouse")
    run_dbt(["run", "-s", "+action_values"], folder, warehouse)
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as session:
        session.execute(f"attach {duckdb.ConstantExpression(str(whole))} as whole (read_only)")
        [scores] = session.sql(SCORES).fetchall()
    return scores


def main(data: Path, warehouse: Path) -> None:
    print(
        "| Samples | Scoring NBS | From all data | Conceding NBS | From all data "
        "| Predicted over observed: scoring | Conceding | Values' correlation |\n|---|" + "--:|" * 7
    )
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)

        def report(provider: str, folders: list[Path]) -> None:
            scores = [scores_of(folder, warehouse / "pitchhouse.duckdb") for folder in folders]
            means = " | ".join(f"{mean:.4f}" for mean in np.mean(scores, axis=0))
            print(f"| {provider} | {means} |", flush=True)

        report("StatsBomb", statsbomb_samples(data, scratch))
        os.environ["PITCHHOUSE_STARTER"] = str(starter_without_league(data, scratch))
        report("Wyscout", wyscout_clubs(data, scratch))


if __name__ == "__main__":
    main(*(Path(folder).resolve() for folder in sys.argv[1:3]))
