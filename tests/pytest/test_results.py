"""Results files, odds and groups."""

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchhouse.ingest.results import COLUMNS
from pitchhouse.ingest.sheets import read_sheets
from pitchhouse.season.groups import group_stakes
from pitchhouse.season.odds import with_expected_goals
from pitchhouse.season.scorelines import RESULT_COLUMNS, result_probabilities

SEASON_FILE = "Div,Date,HomeTeam,AwayTeam,FTHG,FTAG,B365H,B365D,B365A,AvgH,AvgD,AvgA\n"


@pytest.fixture
def run(sandbox, tmp_path):
    def run(query, given=(), **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        rows = read_sheets({name: str(tmp_path / name) for name in files}, COLUMNS)
        return sandbox.run(query, base_results__matches=rows, **dict(given))

    return run


@pytest.mark.parametrize(
    "text",
    [
        SEASON_FILE + "Z1,03/08/24,Ash,Elm,2,1,9,9,9,1.9,3.8,3.8",
        "Country,League,Season,Date,Home,Away,HG,AG,Res,AvgCH,AvgCD,AvgCA\n"
        "Woodland,Top,2024,03/08/2024,Ash,Elm,2,1,H,1.9,3.8,3.8",
        "Date;Home team;Away team;Score;Home odds;Draw odds;Away odds\n"
        "3 Aug 2024;Ash;Elm;2 - 1;2;4;4",
    ],
)
def test_every_layout_gives_the_result_and_the_chances_without_the_margin(run, text):
    assert run(
        """select match_date::varchar, season, home_name, home_goals, away_goals, round(p_draw, 9)
        from stg_results__matches""",
        file=text,
    ) == [("2024-08-03", "2024", "Ash", 2, 1, 0.25)]


def test_a_fixture_joins_its_season_until_its_result_is_in(run):
    query = "select season, home_name, home_goals from stg_results__matches order by match_date"
    season = SEASON_FILE + "Z1,03/08/2024,Ash,Elm,2,1\nZ1,25/06/2025,Elm,Ash,0,0"
    fixtures = SEASON_FILE + "Z1,02/07/2025,Oak,Ash,,"
    expected = [("2024", "Ash", 2), ("2024", "Elm", 0), ("2024", "Oak", None)]
    assert run(query, season=season, fixtures=fixtures) == expected
    later = season + "\nZ1,09/07/2025,Oak,Ash,1,1"
    assert run(query, season=later, fixtures=fixtures) == [*expected[:2], ("2024", "Oak", 1)]
    with pytest.raises(duckdb.Error, match="fixed and season both list Ash against Elm"):
        run(query, season=season, fixed=season.replace("2,1", "2,2"))


@pytest.mark.parametrize("last_round", [2, 14])
def test_results_complete_one_clubs_league_under_other_names(demo, run, last_round):
    rows = demo.query(
        """select concat_ws(',', 'Z1', strftime(kickoff_at, '%d/%m/%Y'), home_team_name || ' FC',
            away_team_name || ' FC', home_goals, away_goals)
        from matches where competition_id = 'wyscout:2'"""
    )
    one_club = f"""from built.input_matches where competition_id = 'wyscout:2'
        and 'wyscout:201' in (home_team_id, away_team_id) and round <= {last_round}"""
    totals = """select count(*), count(distinct home_team_id), sum(home_goals)
        from int_season__listed_fixtures"""
    text = SEASON_FILE + "\n".join(row for (row,) in rows)
    assert run(totals, {"input_matches": one_club}, file=text) == demo.query(
        """select count(*), count(distinct home_team_id), sum(home_goals)
        from matches where competition_id = 'wyscout:2'"""
    )


@given(st.floats(2.1, 4), st.floats(0.1, 0.9))
def test_the_goals_that_odds_imply_give_those_odds_back(total, share):
    def chances_of(home, away):
        return result_probabilities(np.array([home]), np.array([away]), np.zeros(1, int))

    chances = chances_of(total * share, total * (1 - share))
    odds = pa.table({"match_id": ["m"], **dict(zip(RESULT_COLUMNS, chances.T, strict=True))})
    [row] = with_expected_goals(odds).to_pylist()
    implied = chances_of(row["home_expected_goals"], row["away_expected_goals"])
    np.testing.assert_allclose(implied, chances, atol=0.003)


def test_a_group_decider_matters_and_a_dead_match_does_not():
    """A has won twice and D lost twice, so B and C play for second place."""
    fixtures = pd.DataFrame(
        [("A", "B", 1, 5), ("C", "D", 1, 1), ("A", "C", 2, 5), ("B", "D", 2, 1)],
        columns=["home_team_id", "away_team_id", "match_date", "home_goals"],
    )
    last = {
        "home_team_id": ["A", "B"],
        "away_team_id": ["D", "C"],
        "match_date": 3,
        "home_goals": 0,
    }
    fixtures = pd.concat([fixtures, pd.DataFrame(last)], ignore_index=True).assign(
        match_id=lambda rows: rows.home_team_id + rows.away_team_id,
        **dict.fromkeys(["competition_id", "season_id"], "cup"),
        **dict.fromkeys(["home_expected_goals", "away_expected_goals"], 1.3),
        away_goals=0,
    )
    stakes = group_stakes(fixtures, 2000, 0).to_pandas().groupby("match_id").importance.mean()
    assert (stakes["BC"], stakes["AD"]) == pytest.approx((100, 0), abs=1)
    assert group_stakes(fixtures[:5], 2000, 0).num_rows == 0


def test_a_sheet_of_ratings_gives_the_strength_but_not_from_the_match_day(sandbox):
    sheet = """select 'f' as file, team_id as team,
        if(team_id = 'wyscout:201', elo, 1500) as elo, date
        from built.teams, (values (1700, null), (1000, date '2025-08-17')) as dated (elo, date)"""
    [(source, gap)] = sandbox.run(
        """select source, abs(strength_gap) from int_season__strengths
        join built.matches using (match_id)
        where round = 1 and 'wyscout:201' in (home_team_id, away_team_id)""",
        base_results__ratings=sheet,
    )
    assert (source, gap) == ("elo", 200)
