import numpy as np
from project import editing
from recipes import RECIPES, REMAINING_MATCHES

from pitchhouse.demo import write_demo
from pitchhouse.season.ratings import log_goal_rate

LEAGUES = ("Pantry_League", "Liga_Nebulosa")


def keep_matches(data, league, is_listed, has_events=lambda match: True):
    with editing(data / f"wyscout/matches_{league}.json") as matches:
        matches[:] = filter(is_listed, matches)
    kept = {match["wyId"] for match in matches if has_events(match)}
    with editing(data / f"wyscout/events_{league}.json") as events:
        events[:] = [event for event in events if event["matchId"] in kept]


def test_dropping_later_matches_changes_no_earlier_rating_or_outlook(demo, built, tmp_path):
    write_demo(tmp_path / "data")
    for league in LEAGUES:
        keep_matches(tmp_path / "data", league, lambda match: match["dateutc"] < "2025-10-14")
    built.trusting_demo_models().reading(tmp_path / "data")
    built.dbt("run", "-s", "+match_importance", "+season_outlook")

    for earlier, rows in [
        ("from team_ratings where kickoff_at < '2025-10-14'", 144),
        ("select * exclude (is_latest) from season_outlook where round <= 9", 144),
        (
            """select match_id, team_id, own_importance from match_importance
            join int_season__all_fixtures using (match_id) where round <= 9""",
            144,
        ),
    ]:
        with demo.working() as whole, built.working() as cut:
            expected = whole.sql(earlier).order("all").fetchall()
            assert len(expected) == rows
            assert cut.sql(earlier).order("all").fetchall() == expected


def test_a_season_in_progress(built, tmp_path):
    project = built.trusting_demo_models()
    data = tmp_path / "data"
    write_demo(data)
    # One league: six rounds played, one of them without events, and the seventh listed.
    keep_matches(
        data,
        LEAGUES[0],
        is_listed=lambda match: match["gameweek"] <= 7,
        has_events=lambda match: match["gameweek"] <= 5,
    )
    with editing(data / "wyscout/matches_Pantry_League.json") as matches:
        matches[4]["dateutc"] = "2025-09-10 19:00:00"
        for match in matches[24:]:
            match["status"] = "Fixture"
    # The other: one club's matches only.
    keep_matches(data, LEAGUES[1], lambda match: "201" in match["teamsData"])
    (data / "spi/spi_matches.csv").unlink()
    (data / "rules").mkdir()
    (data / "rules/points_deductions.csv").write_text(
        "competition_id,season_id,team_id,points,effective_on\n"
        + "wyscout:1,wyscout:10,wyscout:101,10,2025-09-01\n" * 2
    )
    project.reading(data).build()

    assert project.query(
        """select status, count(*), count(p_draw), count(own_importance) from fixtures
        join match_forecasts using (match_id)
        join match_importance on fixtures.match_id = match_importance.match_id
            and team_id = home_team_id
        where competition_id = 'wyscout:1' group by all order by all"""
    ) == [
        ("inferred", 28, 28, 28),
        ("result_only", 4, 4, 4),
        ("scheduled", 4, 4, 4),
        ("valued", 20, 20, 20),
    ]
    assert len(project.query(RECIPES[REMAINING_MATCHES])) == 8
    # The postponed match of round 2 is played between rounds 4 and 5.
    assert project.query(
        "select round, sum(played) / 2, sum(points_deducted) from league_tables "
        "group by 1 order by 1"
    ) == [(1, 4, 0), (2, 7, 0), (3, 11, 0), (4, 15, 20), (5, 20, 20), (6, 24, 20)]
    assert project.query("select distinct round from season_outlook where is_latest") == [(7,)]
    assert project.query(
        """select distinct source from match_importance join fixtures using (match_id)
        where competition_id = 'wyscout:2'"""
    ) == [("median_too_few_matches",)]
    assert project.query("select distinct competition_id from league_tables") == [("wyscout:1",)]


def test_a_decided_title_is_certain(demo):
    standing = """
        select p_champion, points + 3 < max(points) over (partition by competition_id) as is_out
        from season_outlook join league_tables using (competition_id, team_id)
        where season_outlook.round = 14 and league_tables.round = 13"""
    assert demo.query(f"select max(p_champion) from ({standing}) where is_out") == [(0,)]


def test_spi_is_used_where_present_and_our_ratings_elsewhere(demo):
    assert demo.query(
        """select distinct competition_id, strength_source, source from matches
        join win_probabilities using (match_id) join match_importance using (match_id)
        order by all"""
    ) == [("wyscout:1", "spi", "spi"), ("wyscout:2", "own", "own")]


def test_expected_goals_from_ratings_agree_between_sql_and_python(demo):
    with demo.working() as session:
        sides = session.sql(
            """select home.*, away.defence as faced, home_expected_goals
            from int_season__expected_goals join fixtures using (match_id)
            join team_ratings as home
                on (fixtures.match_id, home_team_id) = (home.match_id, home.team_id)
            join team_ratings as away
                on (fixtures.match_id, away_team_id) = (away.match_id, away.team_id)
            where source = 'own'"""
        ).df()
    assert len(sides) == 112
    rates = np.exp(log_goal_rate(sides, 1, sides.attack, sides.faced))
    np.testing.assert_allclose(rates, sides.home_expected_goals)
