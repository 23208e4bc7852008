import duckdb
import pytest


def deductions(*rows):
    return f"""select *, 1 as line, null::date as effective_on
        from (values {", ".join(map(str, rows))})
            as t (file, competition_id, season_id, team_id, points)"""


def rules(*rows):
    return f"""from built.base_rules__leagues union all by name
        select *, 1 as line
        from (values {", ".join(map(str, rows))}) as t (file, competition_id, relegation_places)"""


def test_like_deductions_add_up_unless_they_are_copies(sandbox):
    row = ("Wyscout:1", "wyscout:10", "WYSCOUT:101", 2)
    assert sandbox.run(
        "select max(teams[1].deducted) from int_season__snapshots",
        base_rules__deductions=deductions(("a", *row), ("a", *row), ("copy of a", *row)),
    ) == [(4,)]


def test_rules_and_deductions_that_match_nothing_are_errors(sandbox):
    assert sandbox.run(
        "select file, kind from data_issues where severity = 'error' order by 1",
        base_rules__deductions=deductions(("a", "wyscout:1", "wyscout:10", "wyscout:201", 3)),
        base_rules__leagues=rules(("b", "Pantry", 1), ("c", "wyscout:1", 1)),
    ) == [("a", "unused_deduction"), ("b", "unused_rule")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("a", "wyscout:1", 1), ("b", "wyscout:1", 2)], "a and b give wyscout:1 different values"),
        ([("a", "wyscout:1", -1)], "a, line 1: a number of places is below 0"),
    ],
)
def test_rules_that_cannot_be_followed_are_refused(sandbox, rows, message):
    with pytest.raises(duckdb.Error, match=message):
        sandbox.run("from stg_rules__leagues", base_rules__leagues=rules(*rows))


def test_a_namesake_with_a_fixture_or_the_same_score_keeps_its_season(sandbox):
    """A women's side, under another provider: one fixture, and one result like the men's."""
    matches = """from built.input_matches union all by name
        select * replace (
            'w:' || match_id as match_id, 'w' as provider, 'w:1' as competition_id,
            'w:1' as season_id, 'w:' || away_team_id as away_team_id,
            if(round = 1, official_home_goals, null) as official_home_goals,
            if(round = 1, official_away_goals, null) as official_away_goals
        )
        from built.input_matches where home_team_id = 'wyscout:101'"""
    assert sandbox.run(
        """select is_primary, (select count_if(match_id != real_match_id)
            from int_training__match_links)
        from seasons where provider = 'w'""",
        input_matches=matches,
        input_teams="""from built.input_teams
            union all select 'w:' || team_id, team_id from built.teams""",
    ) == [(True, 0)]
