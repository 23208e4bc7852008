"""Whole builds that are too slow for the quick loop."""

import re
import shutil

import providers
import pytest
from project import ROOT, Project, editing

from pitchhouse.build.formats import FORMAT_VERSION
from pitchhouse.cli import main
from pitchhouse.demo import write_demo


def test_a_new_round_costs_its_own_matches_and_a_lost_season_stops_the_build(project, tmp_path):
    data = tmp_path / "data"
    write_demo(data, rounds=9)
    season = {path: path.read_text() for path in data.glob("wyscout/*Pantry*")}

    def keep_matches_to(last):
        for path, text in season.items():
            path.write_text(text)
            with editing(path) as records:
                records[:] = [r for r in records if r.get("matchId", r.get("wyId")) <= last]

    keep_matches_to(1028)
    project.reading(data).build()
    tables = ("actions", "action_values", "win_probabilities", "shots", "gam_action_values")
    before = {table: sorted(project.query(f"from {table}")) for table in tables}

    keep_matches_to(1032)
    output = project.build()
    assert "Valued by version 1 of the stored models" in output
    assert "Matches: 4 added, 0 changed, 0 removed." in output
    work = project.work_done()
    assert work["stg_wyscout__events"] == 2
    for model in ("input_events", "action_features", "action_values", "win_probabilities"):
        assert work[model] == 4, model
    assert work["int_season__simulations"] <= 4
    for table, rows in before.items():
        old = f"from {table} where match_id not between 'wyscout:1029' and 'wyscout:1032'"
        assert sorted(project.query(old)) == rows, table

    keep_matches_to(1001)
    published = project.published.read_bytes()
    assert "would remove 31 of the 68 matches" in project.build(succeeds=False)
    assert project.published.read_bytes() == published
    assert "Matches: 0 added, 0 changed, 31 removed." in project.build(allow_removal=True)


def test_a_second_training_gives_the_same_numbers(demo, built):
    output = built.build("--full-refresh", retrain=True)
    assert "Trained version 2 of the models on 112 matches, because the var retrain" in output
    assert "unit test" not in output.partition("Finished running")[2]
    assert built.fingerprints() == demo.fingerprints()


def test_the_guides_own_metric_is_published_and_an_edited_feature_retrains(demo, tmp_path):
    project = Project(tmp_path).continuing(demo)
    guide = (ROOT / "docs/custom.md").read_text()
    for name, text in re.findall(r"`(models/custom/\S+)`[^`]*```\w+\n(.*?)```", guide, re.DOTALL):
        project.write(name, text)
    project.edit(
        "models/features/marts/action_features.sql",
        "::float as goal_mouth_angle",
        "::float * if(type_id_a0 = 22, 2, 1) as goal_mouth_angle",
    )
    assert "because the features or labels changed" in project.build()
    assert project.query("select starter from stored.model_version") == [(None,)]
    assert project.query("select sum(box_entries) from box_entries") == project.query(
        """select count(*) from actions
        where type_name in ('pass', 'cross', 'dribble') and result_name = 'success'
            and (start_x < 88.5 or abs(start_y - 34) > 20.16)
            and end_x >= 88.5 and abs(end_y - 34) <= 20.16"""
    )


def test_the_study_runs_on_a_small_demo(tmp_path, data):
    project = Project(tmp_path / "study")
    project.build(data_dir=data, study=True)
    table_one = dict(project.query("select (feature_set, classifier), nbs from study_classifiers"))
    assert len(table_one) == 9
    assert table_one["all", "xgboost"] < table_one["location", "xgboost"]
    accuracy = dict(
        project.query(
            "select split, accuracy from study_win_models where classifier = 'random_forest'"
        )
    )
    assert accuracy["by_row"] > accuracy["by_match"] + 0.1
    assert project.query(
        "select is_test, list(distinct competition_id) from study_matches "
        "join matches using (match_id) group by 1 order by 1"
    ) == [(False, ["wyscout:1"]), (True, ["wyscout:2"])]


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


def test_a_build_leaves_a_newer_warehouse_alone(built):
    built.edit_published(f"update warehouse_format set format_version = {FORMAT_VERSION + 1}")
    before = built.published.read_bytes()
    assert "Upgrade pitchhouse" in built.build(succeeds=False)
    assert built.published.read_bytes() == before


@pytest.mark.parametrize(("forced", "sources"), [("own", ["own"]), ("spi", ["neutral", "spi"])])
def test_a_var_forces_either_source(built, forced, sources):
    built.dbt("run", "-s", "int_season__strengths", strength_source=forced)
    with built.working() as session:
        used = session.sql(
            "select distinct source from int_season__strengths order by 1"
        ).fetchall()
    assert [source for (source,) in used] == sources


def test_docs_generate_before_any_build(project):
    project.dbt("docs", "generate")
    assert (project.code / "target/index.html").exists()
    assert not project.published.exists()


def test_show_previews_a_model_that_reads_files(built):
    output = built.dbt("show", "-s", "base_wyscout__teams", "--limit", "100", "--output", "json")
    assert [(output.count('"team_id"'),)] == built.query("select count(*) from teams")


def test_exported_models_value_one_match_in_another_warehouse(demo, project, tmp_path, monkeypatch):
    data = shutil.copytree(demo.warehouse / "demo", tmp_path / "data")
    (data / "wyscout/events_Liga_Nebulosa.json").unlink()
    with editing(data / "wyscout/events_Pantry_League.json") as events:
        events[:] = [event for event in events if event["matchId"] == 1005]
    with editing(data / "wyscout/matches_Pantry_League.json") as matches:
        matches[:] = [match for match in matches if match["wyId"] == 1005]
    (data / "wyscout/matches_Liga_Nebulosa.json").unlink()
    monkeypatch.setenv("PITCHHOUSE_WAREHOUSE", str(demo.warehouse))
    export = ["export-models", str(data / "models/it's ours.duckdb")]
    main(export)
    with pytest.raises(SystemExit, match="already exists"):
        main(export)

    other = project.reading(data)
    assert "Valued by version 1 of the imported models" in other.build()
    for table in ("action_values", "gam_action_values", "xt_values", "shots"):
        assert sorted(other.query(f"from {table}")) == sorted(
            demo.query(f"from {table} where match_id = 'wyscout:1005'")
        )
    assert other.query("select count(*) > 90 from win_probabilities") == [(True,)]
    assert ("unsuited_models",) in other.query("select kind from data_issues")


def test_one_short_match_builds_with_no_setting(project):
    (project.folder / "data").mkdir()
    providers.write_opta(project.folder / "data")
    assert "on 1 match, because none were stored. They build on the starter" in project.build()
    assert project.query("select vaep_value > 0.5 from action_values order by action_id desc")[0][0]


def test_one_club_and_a_results_file_give_the_leagues_table(demo, project):
    data = shutil.copytree(demo.warehouse / "demo", project.folder / "data")
    for name in ("events_Pantry_League", "matches_Pantry_League"):
        (data / f"wyscout/{name}.json").unlink()
    with editing(data / "wyscout/matches_Liga_Nebulosa.json") as matches:
        matches[:] = [match for match in matches if "201" in match["teamsData"]]
    with editing(data / "wyscout/events_Liga_Nebulosa.json") as events:
        events[:] = [e for e in events if e["matchId"] in {match["wyId"] for match in matches}]
    (data / "results").mkdir()
    for years_back in (0, 1):
        demo.query(
            f"""copy (
                select 'Z1' as Div,
                    strftime(kickoff_at - interval {years_back} year, '%d/%m/%y') as Date,
                    reverse(home_team_name) as HomeTeam, reverse(away_team_name) as AwayTeam,
                    home_goals as FTHG, away_goals as FTAG, 2 as AvgH, 4 as AvgD, 4 as AvgA
                from matches where competition_id = 'wyscout:2'
            ) to '{data}/results/{years_back}.csv'"""
        )
    project.build()
    table = (
        "select team_id, points from league_tables where is_latest and competition_id = 'wyscout:2'"
    )
    assert sorted(project.query(table)) == sorted(demo.query(table))
    assert project.query(
        """select distinct strength_source, source
        from win_probabilities join match_importance using (match_id)"""
    ) == [("odds", "own")]
    # The earlier season has already told the teams apart.
    assert project.query(
        "select stddev(strength) > 0.1 from team_ratings where matches_played = 0"
    )[0][0]
