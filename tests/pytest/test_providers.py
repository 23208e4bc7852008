import re

import providers
import pytest
from project import ROOT, editing

from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError
from pitchhouse.ingest import feeds
from pitchhouse.ingest.sources import list_files

COPIES = {"v2": "wyscout:9002", "v3": "wyscout:9003", "sb": "statsbomb:1001", "csv": "spadl:g1"}


def test_every_provider_builds_beside_the_others(project, data):
    providers.write_wyscout_v2(data, 1001, 9002)
    providers.write_wyscout_v3(data, 1001, 9003)
    providers.write_statsbomb(data, range(1001, 1009))
    providers.write_spadl(data, 1001)
    providers.write_opta(data)
    (data / "rules").mkdir()
    (data / "rules/League_Rules.csv").write_text("Competition ID;Relegation places\nwyscout:1;1\n")
    project.reading(data).build()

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
        folds = """select count(distinct fold) from int_training__folds join int_training__match_links using (match_id)
            group by real_match_id"""
        assert set(session.sql(folds).fetchall()) == {(1,)}


def test_a_match_with_too_many_events_is_refused(project, data):
    with editing(data / "wyscout/events_Pantry_League.json") as events:
        for event in events:
            event["matchId"] = 1001
    output = project.reading(data).dbt("run", "-s", "+input_matches", succeeds=False)
    assert "match wyscout:1001 is over the limit of 20000 events" in output


def test_feeds_without_kloppy_or_a_partner_say_what_is_missing(tmp_path, monkeypatch):
    providers.write_opta(tmp_path)
    (tmp_path / "opta/lineups.xml").unlink()
    files = feeds.identify_feeds(list_files(str(tmp_path), Warehouse(tmp_path)))
    with pytest.raises(InputError, match="needs its F24 and F7 files"):
        feeds.read_feeds(files)
    monkeypatch.setattr(feeds, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="pip install 'kloppy"):
        feeds.read_feeds(files)


def test_no_model_after_the_input_layer_names_a_provider():
    later = [
        path
        for folder in ("models", "python_models")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".sql", ".py")
        and not {"staging", "inputs", "sources"} & set(path.relative_to(ROOT).parts)
    ]
    assert len(later) > 50
    providers_named = re.compile("wyscout|statsbomb|opta|sportec|statsperform|kloppy", re.I)
    assert [path.name for path in later if providers_named.search(path.read_text())] == []


def test_the_barest_spadl_builds_without_players_dates_or_a_match_list(demo, project, tmp_path):
    (tmp_path / "data/spadl").mkdir(parents=True)
    demo.query(
        f"""copy (
            select match_id as game_id, period_id, time_seconds, team_id, type_name, result_name,
                start_x, start_y, end_x, end_y
            from actions where match_id < 'wyscout:1041'
        ) to '{tmp_path / "data/spadl/actions.parquet"}'"""
    )
    project.reading(tmp_path / "data").build()
    goals = "select count(*) from goals where right(match_id, 4) < '1041'"
    assert project.query(goals) == demo.query(goals)
    assert project.query("select count(*) from player_ratings") == [(0,)]
