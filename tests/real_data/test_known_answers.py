from pathlib import Path

import pytest

from pitchhouse import starter


def test_goals_equal_the_official_score_in_every_match(query):
    assert query(
        """select count(*),
            count_if(home_goals = official_home_goals and away_goals = official_away_goals)
        from matches"""
    ) == [(1890, 1890)]
    assert query("select count(*), count_if(is_own_goal) from goals") == [(5116, 165)]


def test_serie_a_top_scorers(query):
    assert query(
        """select player_name, goals from player_ratings where competition_id = 'wyscout:524'
        order by goals desc, player_name limit 2"""
    ) == [("C. Immobile", 29), ("M. Icardi", 29)]


def test_goal_recorded_only_by_the_keeper_is_recovered_and_listed(query):
    assert query("select player_name from goals where match_id = 'wyscout:2499781'") == [
        ("K. De Bruyne",)
    ]
    assert query("select match_id from data_issues where kind = 'goal_recovered'") == [
        ("wyscout:2499781",)
    ]


def test_every_goal_is_in_the_labels(query):
    assert query(
        """select count_if(if(is_own_goal, concedes, scores)), count_if(type_name like 'corner%')
        from goals join action_values using (match_id, action_id)
        join actions using (match_id, action_id)"""
    ) == [(5116, 3)]


def test_shoot_outs_are_not_play(query):
    assert query(
        """select home_goals, away_goals, max(period_id) from matches join actions using (match_id)
        where match_id = 'wyscout:2058004' group by all"""
    ) == [(1, 1, 4)]


@pytest.mark.parametrize("match", ["wyscout:2576335", "wyscout:2565708"])
def test_red_card_off_the_pitch_does_not_reduce_the_team(query, match):
    assert query(
        f"""select count(*), count_if(reduces_team) from cards
        where match_id = '{match}' and card != 'yellow'"""
    ) == [(2, 1)]


def test_placeholder_points_are_gone(query):
    assert query(
        """select
            count_if(type_name in ('cross', 'shot') and end_x in (0, 105) and end_y in (0, 68)),
            count_if(type_name in ('keeper_save', 'goalkick') and start_x > 6),
            count_if(type_name like 'corner%' and start_x = 105 and start_y = 0) > 9000
        from actions"""
    ) == [(0, 0, True)]


def test_names_are_decoded(query):
    assert query(r"select count(*) from players where contains(player_name, '\')") == [(0,)]
    assert query("select count(*) from players where player_name = 'G. Higuaín'") == [(1,)]


def test_best_players_are_the_seasons_stars(query):
    best = query(
        "select player_name from player_ratings where minutes >= 1800 order by -vaep_per_90 limit 3"
    )
    assert {name for (name,) in best} == {"L. Messi", "Neymar", "Mohamed Salah"}


def test_restarts_earn_nothing_on_average(query):
    means = query(
        """select avg(vaep_value) from actions join action_values using (match_id, action_id)
        where restart_kind is not null group by restart_kind"""
    )
    assert [mean for (mean,) in means] == pytest.approx([0] * 6, abs=0.003)


def test_a_penalty_is_worth_about_three_quarters_of_a_goal(query):
    [(taken, given_away)] = query(
        """select
            avg(decision_p_scores) filter (type_name = 'shot_penalty'),
            avg(p_concedes) filter (type_name = 'foul' and start_x < 15 and abs(start_y - 34) < 19)
        from actions join action_values using (match_id, action_id)"""
    )
    assert 0.65 < taken < 0.82
    assert 0.62 < given_away < 0.82


def test_action_models_on_serie_a(serie_a_metric):
    assert serie_a_metric("nbs", "scores") <= 0.853
    assert serie_a_metric("nbs", "scores", "without_goal_actions") <= 0.976
    assert serie_a_metric("auroc", "scores") >= 0.780
    assert serie_a_metric("auroc", "concedes") >= 0.765
    for target in ("scores", "concedes"):
        assert serie_a_metric("predicted_rate / observed_rate", target) == pytest.approx(
            1, abs=0.05
        )


def test_leverage_mounts_at_level_scores(query):
    [(early, late)] = query(
        """select
            avg(leverage) filter (period_id = 1 and time_seconds < 900),
            avg(leverage) filter (period_id = 2 and time_seconds >= 1800)
        from action_pressure join actions using (match_id, action_id)
        join win_probabilities using (match_id, period_id)
        where period_minute = floor(time_seconds / 60) and home_goals = away_goals"""
    )
    assert late > early


def test_every_action_has_both_tiers(query):
    assert query(
        """select count(*) from actions left join action_pressure using (match_id, action_id)
        where leverage_tier is null or tightness_tier is null"""
    ) == [(0,)]


def test_the_gam_nearly_matches_xgboost_on_serie_a(query):
    for target in ("scores", "concedes"):
        nbs = dict(
            query(
                f"""select model, nbs from model_metrics where test_set = 'wyscout:524'
                and target = '{target}' and feature_set = 'execution' and subset = 'all'"""
            )
        )
        assert nbs["gam"] - nbs["xgboost"] <= 0.005


def test_the_stable_rating_repeats_and_predicts_better_than_raw_vaep(query):
    stable, raw = query(
        """select split_half_correlation, predicts_vaep_correlation from reliability
        where metric in ('stable_per_90', 'vaep_per_90') order by metric"""
    )
    assert stable[0] >= 0.70
    assert stable[1] > raw[1]


def test_every_match_ends_on_its_result(query):
    assert query(
        """select count(*), count_if(
            ended.home_goals = official_home_goals and ended.away_goals = official_away_goals
        )
        from win_probabilities as ended join matches using (match_id) where is_full_time"""
    ) == [(1890, 1890)]


def test_shoot_outs_have_winners(query):
    assert query(
        """select stage, team_name, home_shootout_goals, away_shootout_goals
        from matches join teams on winner_team_id = team_id
        where home_shootout_goals is not null or stage = 'Final' order by kickoff_at"""
    ) == [
        ("Round of 16", "Russia", 3, 4),
        ("Round of 16", "Croatia", 3, 2),
        ("Round of 16", "England", 3, 4),
        ("Quarter-finals", "Croatia", 3, 4),
        ("Final", "France", None, None),
    ]


def test_kick_offs_are_passes_from_the_centre_and_no_shot_is_mirrored(query):
    assert query(
        """select
            list(distinct type_name) filter (restart_kind = 'kick_off'),
            max(abs(start_x - 52.5)) filter (restart_kind = 'kick_off') <= 10,
            min(start_x) filter (type_name like 'shot%' or type_name like 'corner%') >= 25
        from actions"""
    ) == [(["pass"], True, True)]
    assert ("wyscout:2516989",) in query(
        "select match_id from data_issues where kind = 'mirrored_events'"
    )


def test_players_with_few_minutes_rate_below_the_median_regular(query):
    for highest_cameo, median_regular in query(
        """select max(stable_per_90) filter (minutes < 20),
            median(stable_per_90) filter (is_regular)
        from player_ratings where competition_id != 'wyscout:28' group by position"""
    ):
        assert highest_cameo < median_regular


def test_the_starter_models_were_trained_on_todays_actions_and_features(query):
    shipped = Path(starter.__file__).with_name("training_matches.parquet")
    [(matches, alike)] = query(
        f"""select count(*), count_if(digest = features_digest)
        from '{shipped}' join match_digests using (match_id)"""
    )
    # Another machine's arithmetic may differ in a last digit.
    assert alike >= 0.99 * matches > 1800, (
        "Rebuild them: make starter DATA=<the public Wyscout set>"
    )
