import copy
import json
import os

import duckdb
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from project import Project

from pitchhouse.demo import write_demo

LEAGUE = "Pantry_League"
FIRST_ROUNDS = 7
# Each takes four builds.
SEQUENCES = int(os.environ.get("PITCHHOUSE_SEQUENCES", "1"))
# They say what one build did, rather than what the warehouse holds.
OF_ONE_BUILD = {"int_training__plan", "int_training__kept_models"}


class Folder:
    """One league's files, whose matches can be added, corrected, moved and removed."""

    def __init__(self, path):
        self.path = path / "wyscout"
        write_demo(path, rounds=FIRST_ROUNDS + 2)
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
        self.matches[match_id]["dateutc"] = "2025-08-20 19:00:00"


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
    """One week has every kind of change. Matches from 1029 are new."""
    weeks = [CHANGES * 2, random.choices(CHANGES, k=4), random.choices(CHANGES, k=1)]
    return [
        [(change, random.randint(1017, 1036)) for change in random.sample(week, len(week))]
        for week in random.sample(weeks, len(weeks))
    ]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="module")
def first(demo, folder, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("first")).parsed_like(demo)
    project.reading(folder.path.parent).build()
    return project


@pytest.fixture
def club(first, folder, tmp_path):
    folder.reset()
    return Project(tmp_path, copy_of=first).reading(folder.path.parent)


def everything_in(project):
    working = project.working_fingerprints()
    return {name: working[name] for name in working.keys() - OF_ONE_BUILD}, project.fingerprints()


@settings(max_examples=SEQUENCES, phases=[Phase.generate])
@given(st.randoms(use_true_random=True).map(weeks_of_changes))
def test_incremental_builds_equal_a_full_one_with_the_same_models(
    first, untested, folder, tmp_path_factory, weeks
):
    folder.reset()
    weekly = Project(tmp_path_factory.mktemp("weekly"), copy_of=first).reading(folder.path.parent)
    for week in weeks:
        for change, match_id in week:
            change(folder, match_id)
        folder.save()
        weekly.build(environment={"PITCHHOUSE_BATCH": "20"})
    full = Project(tmp_path_factory.mktemp("full"), copy_of=first).reading(folder.path.parent)
    (full.warehouse / "build.duckdb").unlink()
    full.without_schema_tests().parsed_like(untested).build()
    assert everything_in(weekly) == everything_in(full)


def test_a_new_round_costs_its_own_matches_and_moves_no_old_value(club, first, untested, folder):
    for match_id in range(1029, 1033):
        folder.add(match_id)
    folder.save()
    # A client's edit must not outlive the next build.
    club.edit_published("delete from actions where match_id = 'wyscout:1001'")
    club.without_schema_tests().parsed_like(untested)
    assert "Valued by version 1 of the stored models" in club.build()
    work = club.work_done()
    assert work["stg_wyscout__events"] == 2
    for model in (
        "input_events",
        "action_features",
        "action_values",
        "int_match_state__minute_outlooks",
    ):
        assert work[model] == 4, model
    assert work["int_season__simulations"] <= 4
    assert club.query("select count(*) from matches") == [(68,)]
    for table in ("actions", "action_values", "win_probabilities", "shots", "gam_action_values"):
        old = f"from {table} where match_id not between 'wyscout:1029' and 'wyscout:1032'"
        assert sorted(club.query(old)) == sorted(first.query(f"from {table}")), table


def test_changed_logic_reaches_stored_rows_even_through_runs_that_skip_it(club, untested):
    club.without_schema_tests().parsed_like(untested)

    def run(*selection, **settings):
        club.dbt("run", "-s", *selection, **settings)

    def count(rows):
        with club.working() as session:
            return session.sql(f"select count(*) from {rows}").fetchall()[0][0]

    view = club.folder / "models/spadl/int_spadl__events_in_play.sql"
    view.write_text(view.read_text().replace("period_id < 5", "period_id < 2"))
    run("int_spadl__actions")
    assert count("int_spadl__actions where period_id = 2") > 0
    run("+action_labels", label_actions=3)
    assert count("int_spadl__actions where period_id = 2") == 0
    near_goals = count("action_labels where scores")
    run("action_labels")
    assert count("action_labels where scores") > 2 * near_goals


def test_a_test_by_match_skips_only_what_it_has_passed(club):
    def outcome(command, selection, succeeds):
        options = ["-s", selection, "--indirect-selection", "empty"]
        return club.dbt(command, *options, succeeds=succeeds)

    test = "unique_key_action_labels_match_id__action_id"
    with duckdb.connect(club.warehouse / "build.duckdb") as unknown_to_the_ledger:
        unknown_to_the_ledger.execute(
            "insert into action_labels from action_labels where match_id = 'wyscout:1001' limit 3"
        )
    assert f"PASS {test}" in outcome("build", test, succeeds=True)
    assert f"FAIL 3 {test}" in outcome("test", test, succeeds=False)

    labels = club.folder / "models/features/action_labels.sql"
    labels.write_text(
        labels.read_text() + "union all select * exclude (is_goal_near) from looking_ahead\n"
        "where match_id = 'wyscout:1002' and action_id < 2"
    )
    for _ in range(2):
        assert f"FAIL 2 {test}" in outcome("build", f"action_labels {test}", succeeds=False)
