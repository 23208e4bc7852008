def test_every_league_match_has_odds_and_none_is_added(query):
    assert query(
        """select status, source, count(*) from fixtures join match_forecasts using (match_id)
        where source = 'odds' or status != 'valued' group by all"""
    ) == [("valued", "odds", 1826)]


def test_forecasts(query, serie_a_metric):
    scores = dict(
        query(
            """select model, rps from model_metrics
            where feature_set = 'pre_match' and test_set = 'leagues' and subset = 'all'"""
        )
    )
    assert scores["odds"] <= 0.191
    assert scores["own"] <= 0.196
    assert serie_a_metric("rps", "result", "minutes_0_to_44", "match_state") <= 0.131
