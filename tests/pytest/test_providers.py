import gzip
import shutil

import providers
import pytest
from project import editing

from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError
from pitchhouse.ingest.feeds import generic
from pitchhouse.ingest.sources import list_files

COPIES = {"v2": "wyscout:9002", "v3": "wyscout:9003", "sb": "statsbomb:1001", "csv": "spadl:g1"}


def make_untidy(data):
    """Returns the issues that must be listed. The first league's first eight matches stay sound."""
    with editing(data / "wyscout/matches_Liga_Nebulosa.json") as matches:
        next(iter(matches[0]["teamsData"].values()))["score"] += 1
        del matches[1]
        matches[2]["dateutc"] = "null"
    with editing(data / "wyscout/events_Pantry_League.json") as events:
        in_1015 = [event for event in events if event["matchId"] == 1015]
        in_1015[1].update(subEventId=777)
        in_1015[2].update(teamId=9)
        in_1015[3].update(tags="null", positions="null", playerId=0)
        in_1015[4].update(playerId=424242)
        in_1015[5].update(matchId=1015.0)
    with gzip.open(data / "wyscout/EVENTS_again.json.gz", "wb") as again:
        again.write((data / "wyscout/events_Liga_Nebulosa.json").read_bytes())
    shutil.copy(data / "wyscout/matches_Pantry_League.json", data / "wyscout/Copy of matches.json")
    shutil.copy(data / "wyscout/teams.json", data / "notes.json")
    (data / "opta/again.xml").write_text((data / "opta/events.xml").read_text() + "\n")
    for path in list((data / "statsbomb/events").iterdir()):
        path.rename(path.with_name(f"2025-08-16_{path.stem} (1).json"))
    (data / "spi/club_overrides.csv").write_text(
        "Team ID;SPI name\nwyscout:101;fc crumpet\nwyscout:999;FC Turnip\n"
    )
    return {
        ("score_mismatch", "wyscout:2001"),
        ("no_match_record", "wyscout:2002"),
        ("date_missing", "wyscout:2004"),
        ("unknown_event_type", "wyscout:1015"),
        ("unusable_events", "wyscout:1015"),
        ("unknown_player", "wyscout:1015"),
        ("player_not_in_lineup", "wyscout:1015"),
        ("repeated_events", "wyscout:2001"),
        *((kind, None) for kind in ("unknown_file", "unused_override", "default_rules")),
    }


def test_every_provider_builds_beside_the_others_from_an_untidy_folder(project, data):
    providers.write_wyscout_v2(data, 1001, 9002)
    providers.write_wyscout_v3(data, 1001, 9003)
    providers.write_statsbomb(data, range(1001, 1009))
    providers.write_spadl(data, 1001)
    providers.write_opta(data)
    (data / "rules").mkdir()
    (data / "rules/League_Rules.csv").write_text("Competition ID;Relegation places\nwyscout:1;1\n")
    expected = make_untidy(data)
    output = project.reading(data).build()

    issues = project.query("select kind, match_id from data_issues")
    assert expected <= set(issues)
    assert f"Data issues: {len(issues)}," in output
    assert "Matches: 60 added, 0 changed, 0 removed." in output
    assert project.query(
        "select distinct spi_name, method from spi_clubs where team_id = 'wyscout:101'"
    ) == [("FC Crumpet", "override")]
    assert project.query(
        "select stage, is_knockout, winner_team_id from matches where provider = 'opta'"
    ) == [("Final", True, "opta:1")]

    def of_match(sql, match_id):
        return project.query(sql.format(f"'{match_id}'"))

    goals = """select period_id, round(time_seconds), split_part(team_id, ':', 2), is_own_goal
        from goals where match_id = {} order by action_id"""
    passes = """select round(time_seconds), round(start_x), round(start_y) from actions
        where match_id = {} and type_name = 'pass' and period_id = 2 order by action_id limit 1"""
    assert of_match(goals, "wyscout:1001")
    for copy in COPIES.values():
        for sql in (goals, passes):
            assert of_match(sql, copy) == of_match(sql, "wyscout:1001"), copy

    assert of_match(
        "select type_name, result_name, start_x < 52 from actions where match_id = {}", "opta:7"
    ) == [
        ("pass", "success", False),
        ("interception", "success", True),
        ("bad_touch", "owngoal", True),
        ("shot", "success", False),
    ]
    # With no match block, a match is valued but undated and unrated.
    assert project.query(
        """select kickoff_at, match_id in (select match_id from action_values),
            match_id in (select match_id from team_ratings)
        from matches where match_id = 'wyscout:9002'"""
    ) == [(None, True, False)]
    assert ("wyscout:9003",) in project.query(
        "select match_id from data_issues where message like '%unknown type (v3 hologram)%'"
    )
    assert project.query(
        "select distinct fate from event_audit where provider_type = 'Pressure'"
    ) == [("dropped",)]
    assert project.query(
        """select round(sum(p_relegated), 6) from season_outlook
        where is_latest group by competition_id order by competition_id"""
    ) == [(1,), (3,)]

    # Copies of a match share a fold, and only the fuller provider's are aggregated.
    assert project.query(
        """select count(*) from matches where provider = 'statsbomb' and not is_primary
        and real_match_id = replace(match_id, 'statsbomb', 'wyscout')"""
    ) == [(8,)]
    assert not project.query("from player_ratings where player_id like 'statsbomb%'")
    with project.working() as session:
        folds = """select count(distinct fold) from int_training__folds
            join int_training__match_links using (match_id)
            group by real_match_id"""
        assert set(session.sql(folds).fetchall()) == {(1,)}


def test_a_feed_that_needs_kloppy_says_how_to_get_it(known_kinds, tmp_path, monkeypatch):
    providers.save(tmp_path / "metrica/events_7.json", {"data": [{"subtypes": None}]})
    files = generic.identify_parts(list_files(str(tmp_path), known_kinds, Warehouse(tmp_path)))
    with pytest.raises(InputError, match="needs its lineups or metadata beside it"):
        generic.read_through_kloppy(files)
    monkeypatch.setattr(generic, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="pip install 'kloppy"):
        generic.read_through_kloppy(files)
