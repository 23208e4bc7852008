def test_champions(query):
    assert dict(
        query("select team_name, points from league_tables where is_latest and position = 1")
    ) == {"Manchester City": 100, "Juventus": 95, "Barcelona": 93, "PSG": 93, "Bayern München": 84}


def test_internazionale_are_fourth_on_head_to_head(query):
    assert query(
        """select team_name, points from league_tables
        where is_latest and competition_id = 'wyscout:524' and position in (4, 5)
        order by position"""
    ) == [("Internazionale", 72), ("Lazio", 72)]


def test_the_last_day_of_serie_a(query):
    assert query(
        """select p_champion from season_outlook
        where is_latest and team_name in ('Juventus', 'Napoli') order by team_name"""
    ) == [(1,), (0,)]
    assert query(
        """select own_importance from match_importance join matches using (match_id)
        where round = 38 and home_team_name = 'Lazio'"""
    ) == [(100,), (100,)]


def test_expected_goals_on_serie_a(serie_a_metric):
    assert serie_a_metric("auroc", "goal", "without_penalties", "shot") >= 0.785
    assert 0.95 <= serie_a_metric("predicted_rate / observed_rate", "goal", "all", "shot") <= 1.05


def test_our_forecasts(query):
    scores = dict(
        query("select subset, rps from model_metrics where model = 'own' and test_set = 'leagues'")
    )
    assert scores["all"] <= 0.200
    assert scores["from_round_11"] <= 0.1975
