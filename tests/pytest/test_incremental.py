import copy
import json
import os

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from project import Project

from pitchhouse.demo import write_demo

LEAGUE = "Pantry_League"
FIRST_ROUNDS = 12
# Each takes three builds.
SEQUENCES = int(os.environ.get("PITCHHOUSE_SEQUENCES", "1"))
# They say what one build did, rather than what the warehouse holds.
OF_ONE_BUILD = {
    "int_training__plan",
    "int_training__kept_models",
    "int_training__published_matches",
    "int_training__match_changes",
}


class Folder:
    """One league's files, whose matches can be added, corrected, moved and removed."""

    def __init__(self, path):
        self.path = path / "wyscout"
        write_demo(path)
        self.season = {kind: self.take(f"{kind}_{LEAGUE}") for kind in ("matches", "events")}
        self.reset()

    def take(self, name):
        return json.loads((self.path / f"{name}.json").read_text())

    def reset(self):
        self.matches, self.events, self.file_of = {}, {}, {}
        for match in self.season["matches"]:
            if match["gameweek"] <= FIRST_ROUNDS:
                self.add(match["wyId"])
        self.save()

    def save(self):
        files = {f"matches_{LEAGUE}": list(self.matches.values())}
        for match_id, events in sorted(self.events.items()):
            files.setdefault(self.file_of.get(match_id, f"events_{LEAGUE}"), []).extend(events)
        for old in self.path.glob(f"*{LEAGUE}*"):
            old.unlink()
        for name, records in files.items():
            path = self.path / f"{name}.json"
            path.write_text(json.dumps(records))
            # So that only content can show a change.
            os.utime(path, (0, 0))

    def add(self, match_id):
        [match] = [match for match in self.season["matches"] if match["wyId"] == match_id]
        self.matches[match_id] = copy.deepcopy(match)
        self.events[match_id] = [
            e.copy() for e in self.season["events"] if e["matchId"] == match_id
        ]

    def remove(self, match_id):
        self.matches.pop(match_id, None)
        self.remove_events(match_id)

    def remove_events(self, match_id):
        self.events.pop(match_id, None)

    def move_to_own_file(self, match_id):
        self.file_of[match_id] = f"it's {LEAGUE} {match_id}"

    def correct_a_position(self, match_id):
        self.add(match_id)
        self.events[match_id][40]["positions"] = [{"x": 51, "y": 52}, {"x": 83, "y": 54}]

    def disallow_goals(self, match_id):
        self.add(match_id)
        self.events[match_id] = [e for e in self.events[match_id] if {"id": 101} not in e["tags"]]

    def correct_the_record(self, match_id):
        self.add(match_id)
        home, away = self.matches[match_id]["teamsData"].values()
        home["side"], away["side"] = away["side"], home["side"]
        home["formation"]["substitutions"] = "null"
        self.matches[match_id]["dateutc"] = "2025-10-08 19:00:00"


CHANGES = [
    Folder.add,
    Folder.remove,
    Folder.remove_events,
    Folder.move_to_own_file,
    Folder.correct_a_position,
    Folder.disallow_goals,
    Folder.correct_the_record,
]


def weeks_of_changes(random):
    """One week has every kind of change. Matches from 1049 are not there at first."""
    weeks = [CHANGES * 2, random.choices(CHANGES, k=4)]
    return [
        [(change, random.randint(1037, 1056)) for change in random.sample(week, len(week))]
        for week in random.sample(weeks, len(weeks))
    ]


def everything_in(project):
    working = project.working_fingerprints()
    return {name: working[name] for name in working.keys() - OF_ONE_BUILD}, project.fingerprints()


@settings(max_examples=SEQUENCES, phases=[Phase.generate])
@given(st.randoms(use_true_random=True).map(weeks_of_changes))
def test_incremental_builds_equal_a_full_one_with_the_same_models(
    demo, code, tmp_path_factory, weeks
):
    folder = Folder(tmp_path_factory.mktemp("data"))
    weekly, full = (
        Project(tmp_path_factory.mktemp(name), code).continuing(demo).reading(folder.path.parent)
        for name in ("weekly", "full")
    )
    for project in (weekly, full):
        project.trusting_demo_models()
    for week in weeks:
        for change, match_id in week:
            change(folder, match_id)
        folder.save()
        weekly.build(environment={"PITCHHOUSE_BATCH": "20"})
    (full.warehouse / "build.duckdb").unlink()
    full.build()
    assert everything_in(weekly) == everything_in(full)
