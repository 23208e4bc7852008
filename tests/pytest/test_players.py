import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchhouse.demo.planted import planted_league, recovery
from pitchhouse.players.shrinkage import shrink
from pitchhouse.players.stable_ratings import stable_ratings
from pitchhouse.valuation.expected_threat import solve_grids

REGULAR_FORWARD = {
    **dict.fromkeys(["sample", "competition_id", "season_id", "team_id"], "all"),
    "position": "Forward",
    "minutes": 90,
}


def test_planted_clutch_and_choking_players_are_recovered():
    found = recovery(*planted_league(teams=60, matches=30, effect_sd=0.004, seed=1))
    assert found["rank_correlation"] >= 0.7
    assert 0.92 <= found["coverage"] <= 0.98


def test_nobody_is_called_a_choker_where_no_effect_exists():
    found = recovery(*planted_league(teams=30, matches=30, effect_sd=1e-9, seed=1))
    assert found["excluding_zero"] <= 0.02


@given(st.lists(st.tuples(st.floats(-5, 5), st.floats(0.01, 9)), min_size=1, max_size=30))
def test_shrinking_moves_toward_the_centre_and_leaves_some_doubt(rows):
    estimates, variances = np.array(rows).T
    shrunk = shrink(estimates, variances, centre=0)
    assert np.all(np.abs(shrunk.estimate) <= np.abs(estimates) + 1e-12)
    assert np.all(shrunk.estimate * estimates >= -1e-12)
    assert np.all(shrunk.variance > 0)


def test_stable_intervals_hold_the_true_level_and_narrow_with_minutes():
    random = np.random.default_rng(0)
    level, matches = random.normal(0.2, 0.08, 1000), random.integers(1, 38, 1000)
    player = np.repeat(np.arange(1000), matches)
    appearances = pd.DataFrame(
        {
            "player_id": [f"{number:04}" for number in player],
            "match_id": np.concatenate([np.arange(count) for count in matches]),
            "value": random.normal(level[player], 0.25),
        }
    ).assign(**REGULAR_FORWARD)
    rated = stable_ratings(appearances, ["value"]).to_pandas()
    assert 0.93 <= np.mean((rated["stable_low"] < level) & (level < rated["stable_high"])) <= 0.97
    assert (rated["stable_high"] - rated["stable_low"]).corr(pd.Series(matches)) < -0.9


def test_a_cameo_is_rated_like_others_who_seldom_play():
    random = np.random.default_rng(0)
    matches = random.integers(1, 38, 400)
    player = np.repeat(np.arange(400), matches)
    level = 0.06 + 0.1 * np.sqrt(matches / 38)
    season = pd.DataFrame(
        {
            "player_id": player.astype(str),
            "match_id": np.concatenate([np.arange(count) for count in matches]),
            "value": random.normal(level[player], 0.2),
        }
    ).assign(**REGULAR_FORWARD)
    cameo = season[:1].assign(player_id="cameo", minutes=2, value=0.01)
    rated = stable_ratings(pd.concat([season, cameo]), ["value"]).to_pandas()
    assert rated.set_index("player_id").stable_per_90["cameo"] == pytest.approx(0.07, abs=0.02)


def test_threat_flows_back_from_shots_and_ignores_the_folds_own_matches():
    counts = pa.table(
        {
            "fold": [1, 1, 1, 1, 0],
            "start_cell": [1, 1, 0, 0, 0],
            "end_cell": [1, 1, 1, 1, 0],
            "outcome": ["goal", "miss", "moved", "lost", "goal"],
            "actions": [2, 7, 5, 4, 99],
        }
    )
    assert solve_grids(counts, [0], cells=2)["xt"].to_pylist() == pytest.approx([0.1, 0.2])


def test_reliability_covers_every_published_player_metric(demo):
    metrics = demo.query(
        """select column_name from duckdb_columns()
        where table_name in ('player_ratings', 'player_pressure_profiles')
            and regexp_matches(column_name, '_(per_90|value|effect|gap)$|^(xg|goals)$')"""
    )
    assert len(metrics) > 25
    assert set(metrics) <= set(demo.query("select metric from reliability"))


def test_only_players_with_enough_data_have_a_cluster_and_each_has_a_stability(demo):
    assert demo.query(
        """select distinct
            minutes >= 450 and least(low_actions, medium_actions, high_actions) >= 30,
            cluster_name is not null, cluster_stability is not null
        from player_pressure_profiles order by 1"""
    ) == [(False, False, False), (True, True, True)]


def test_names_can_be_searched_without_accents(demo):
    assert demo.query(
        "select bool_and(search_name like '%huffle%') from players "
        "where player_name like '%Hüffle%'"
    ) == [(True,)]
