"""Each documented query, against an answer worked out another way."""

import re

import duckdb
import numpy as np
import pytest
from project import ROOT
from recipes import RECIPES, queries_in

PLAYER, MATCH = "wyscout:10107", "wyscout:1001"


@pytest.fixture(scope="module")
def session(demo):
    with duckdb.connect() as session:
        session.execute(f"attach '{demo.published}' as published (read_only)")
        session.execute("set search_path = 'memory.main,published.main'")
        yield session


@pytest.fixture
def frame(session):
    return lambda sql: session.sql(RECIPES.get(sql, sql)).df()


def test_recipes_are_short():
    assert max(len(query.splitlines()) for query in RECIPES.values()) <= 15


def test_the_readmes_first_query_lists_only_players_with_minutes(frame):
    [query] = re.findall("'(select player_name.*)'", (ROOT / "README.md").read_text())
    best = frame("from player_ratings").query("minutes >= 450").nlargest(5, "stable_per_90")
    assert list(frame(query).player_name) == list(best.player_name)


@pytest.mark.parametrize(
    ("query", "scope"),
    [
        (queries_in("README.md")["Query"], "true"),
        (RECIPES["The most valuable actions of a match"], f"match_id = '{MATCH}'"),
    ],
    ids=["all", "match"],
)
def test_the_most_valuable_actions_are_no_goals(frame, query, scope):
    values = frame(f"from action_values anti join goals using (match_id, action_id) where {scope}")
    found = frame(query).filter(like="value").squeeze()
    assert list(found) == pytest.approx(list(values.vaep_value.nlargest(10)), abs=0.005)


def test_young_midfielders(frame):
    young = frame("from player_ratings").query("position == 'Midfielder' and age < 23")
    expected = young[young.is_regular].nlargest(20, "stable_per_90")
    assert len(expected) > 3
    found = frame("Under-23 midfielders, by stable rating")
    assert list(found.player_name) == list(expected.player_name)


def test_a_player_is_found_without_his_accents(frame):
    names = frame("from players").player_name
    assert sorted(frame("Find a player").player_name) == sorted(names[names.str.contains("Hüffle")])


def test_similar_players_are_nearest_to_one_season_of_the_given_one(frame, session):
    styles = frame("from player_styles").pivot(
        index="player_id", columns="type_name", values="z_score"
    )
    positions = frame("from players").set_index("player_id").position[styles.index]
    peers = styles[positions == positions[PLAYER]].drop(PLAYER)
    expected = np.sqrt(((peers - styles.loc[PLAYER]) ** 2).mean(axis=1)).nsmallest(10)

    for table, change in (("player_styles", "9 as z_score"), ("player_ratings", "1 as minutes")):
        session.execute(
            f"""create view {table} as from published.{table} union all
            select * replace ('cameo' as season_id, {change}) from published.{table}
            where player_id = '{PLAYER}'"""
        )
    found = frame("Players similar to a given one")
    session.execute("drop view player_styles; drop view player_ratings")
    assert list(found.distance) == pytest.approx(list(expected))


def test_no_keeper_and_nobody_certain_raises_his_game(frame):
    found = frame("Who raises his game, and how sure we are")
    assert len(found) == 20
    assert "Goalkeeper" not in set(found.position)
    assert set(found.verdict) == {"cannot tell"}
    assert (found.pressure_effect > 0).all()


def test_development_has_a_row_for_each_of_his_matches(frame):
    played = frame(f"from appearances join matches using (match_id) where player_id = '{PLAYER}'")
    found = frame("How a player is developing under pressure")
    assert list(found.kickoff_at) == sorted(played.kickoff_at)


def test_turning_points_are_goals_or_red_cards(demo):
    (period, minute, *_), *_ = demo.query(RECIPES["A match's turning points"])
    assert (period, minute) in demo.query(
        f"""select period_id, 45 * (period_id - 1) + floor(time_seconds / 60) + 1
        from (from goals union all by name from cards where reduces_team)
        where match_id = '{MATCH}'"""
    )


def test_an_explanation_lists_the_largest_parts_of_the_value(frame):
    action = f"where match_id = '{MATCH}' and action_id = 100"
    parts = frame(f"from action_explanations {action}").value_contribution
    [value] = frame(f"from gam_action_values {action}").vaep_value
    assert parts.sum() == pytest.approx(value, abs=1e-6)
    found = frame("Why an action got its value").value_contribution
    assert list(found.abs()) == pytest.approx(list(parts.abs().nlargest(8)))


def test_an_opposition_report_averages_the_teams_matches_and_ranks_them(frame):
    shots = frame("from shots join matches using (match_id) where not is_penalty")
    played = frame("from matches where 'wyscout:101' in (home_team_id, away_team_id)")
    league = shots[shots.competition_id == played.competition_id[0]].groupby("team_id").xg.sum()
    [report] = frame("An opposition report").itertuples()
    assert report.npxg == pytest.approx(league["wyscout:101"] / len(played))
    assert report.npxg_rank == league.rank(ascending=False)["wyscout:101"]
    conceded = shots[shots.match_id.isin(played.match_id) & (shots.team_id != "wyscout:101")]
    assert report.npxg_against == pytest.approx(conceded.xg.sum() / len(played))


def test_a_match_review_holds_every_players_value_and_goals(frame):
    actions = frame(
        f"from actions join action_values using (match_id, action_id) where match_id = '{MATCH}'"
    )
    review = frame("A match review").set_index("player_name")
    values = actions.groupby("player_name").vaep_value.sum()
    assert review.vaep_value[values.index].tolist() == pytest.approx(values.tolist(), abs=1e-5)
    goals = frame(f"from goals where match_id = '{MATCH}' and not is_own_goal")
    assert review.goals.sum() == len(goals)


def test_a_pass_network_draws_each_player_in_one_place(frame):
    passes = frame(f"from actions where match_id = '{MATCH}' and team_id = 'wyscout:101'")
    counts = passes.groupby(["player_id", "receiver_id"]).size()
    network = frame("A pass network")
    assert list(network.passes) == sorted(counts[counts >= 3], reverse=True)
    assert set(network.groupby("passer_name").passer_x.nunique()) == {1}


def test_set_pieces_come_from_restarts(frame):
    found = frame("Who a side's set pieces are meant for")
    assert len(found) > 0
    assert set(found.origin) <= {"corner", "free_kick", "throw_in", "penalty"}
