def test_every_league_match_uses_our_own_inputs(query):
    assert query(
        """select distinct strength_source, source from matches
        join win_probabilities using (match_id) join match_importance using (match_id)
        where not is_neutral"""
    ) == [("own", "own")]


def test_win_probability_on_serie_a(serie_a_metric):
    assert serie_a_metric("rps", "result", "minutes_0_to_44", "match_state") <= 0.137
