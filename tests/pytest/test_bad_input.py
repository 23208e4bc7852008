import gzip
import shutil

import pytest
from project import Project, editing

from pitchhouse.demo import write_demo

EVENTS = "wyscout/events_Pantry_League.json"
MATCHES = "wyscout/matches_Pantry_League.json"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.replace('"tags": [', '"tags": [,', 1), "Malformed JSON"),
        (lambda text: text.replace('"matchId"', '"game"'), "has no matchId"),
    ],
    ids=["malformed", "other layout"],
)
def test_an_unreadable_file_is_named(project, data, damage, cause):
    (data / EVENTS).write_text(damage((data / EVENTS).read_text()))
    output = project.reading(data).dbt("run", "-s", "+stg_wyscout__events", succeeds=False)
    assert "events_Pantry_League.json" in output
    assert cause in output


def test_a_file_that_was_cut_off_is_named_and_the_warehouse_kept(built, data):
    before = built.published.read_bytes()
    text = (data / EVENTS).read_text()
    (data / EVENTS).write_text(text[: text.index('}, {"id"') + 2])
    output = built.reading(data).build(succeeds=False)
    assert "events_Pantry_League.json is not whole JSON" in output
    assert built.published.read_bytes() == before


def test_too_little_data_says_how_much_is_needed(project, tmp_path):
    write_demo(tmp_path / "data", rounds=1)
    output = project.reading(tmp_path / "data").dbt("run", "-s", "+action_models", succeeds=False)
    assert "Too little data to train on" in output
    assert "About 30 matches" in output


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"folds": 1}, "folds is 1, but must be a whole number from 2 to 20"),
        ({"datadir": "x"}, "There is no var named datadir"),
    ],
)
def test_a_bad_setting_is_refused(project, setting, message):
    assert message in project.without_schema_tests().build(succeeds=False, **setting)


def test_matches_that_do_not_add_up_are_listed_and_the_rest_is_built(tmp_path, data):
    # The unit tests must hold under other settings too.
    project = Project(tmp_path, unit_tests=True)
    with editing(data / MATCHES) as matches:
        next(iter(matches[0]["teamsData"].values()))["score"] += 1
        del matches[1]
        matches[2]["dateutc"] = "null"
    with editing(data / EVENTS) as events:
        in_1005 = [event for event in events if event["matchId"] == 1005]
        in_1005[1].update(subEventId=777)
        in_1005[2].update(teamId=9)
        in_1005[3].update(tags="null", positions="null", playerId=0)
        in_1005[4].update(playerId=424242)
        in_1005[5].update(matchId=1005.0)
    with gzip.open(data / "wyscout/EVENTS_again.json.gz", "wb") as again:
        again.write((data / "wyscout/events_Liga_Nebulosa.json").read_bytes())
    shutil.copy(data / "wyscout/teams.json", data / "notes.json")
    (data / "spi/club_overrides.csv").write_text(
        "Team ID;SPI name\nwyscout:101;fc crumpet\nwyscout:999;FC Turnip\n"
    )

    output = project.build(
        data_dir=data,
        window_actions=2,
        folds=3,
        classifier="logistic",
        test_competitions=["wyscout:2"],
        win_probability_model="random_forest",
    )

    issues = project.query("select kind, match_id from data_issues")
    assert f"Data issues: {len(issues)}," in output
    assert {
        ("score_mismatch", "wyscout:1001"),
        ("no_match_record", "wyscout:1002"),
        ("date_missing", "wyscout:1004"),
        ("unknown_event_type", "wyscout:1005"),
        ("unusable_events", "wyscout:1005"),
        ("unknown_player", "wyscout:1005"),
        ("player_not_in_lineup", "wyscout:1005"),
        ("repeated_events", "wyscout:2001"),
        ("unknown_file", None),
        ("unused_override", None),
    } <= set(issues)
    assert project.query(
        "select count(*), count_if(home_goals != official_home_goals) from matches"
    ) == [(48, 1)]
    assert project.query(
        "select spi_name, method from spi_clubs where team_id = 'wyscout:101'"
    ) == [("FC Crumpet", "override")]
    assert project.query(
        "select distinct model from model_metrics "
        "where test_set = 'named_test' and model like '%forest'"
    ) == [("random_forest",)]

    published = project.published.read_bytes()
    assert "the demo will not replace" in project.without_schema_tests().build(succeeds=False)
    assert project.published.read_bytes() == published
