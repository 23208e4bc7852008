from scipy.stats import spearmanr


def test_every_league_match_and_club_is_linked(query):
    assert query("select count(*), count(distinct spi_name) from spi_clubs") == [(98, 98)]
    assert query(
        "select count(distinct match_id) from win_probabilities where strength_source = 'spi'"
    ) == [(1826,)]
    assert query("select count(distinct match_id) from match_importance where source = 'spi'") == [
        (1826 - 27,)
    ]


def test_win_probability_on_serie_a(serie_a_metric):
    assert serie_a_metric("rps", "result", "minutes_0_to_44", "match_state") <= 0.134
    assert serie_a_metric("ece", "result", "minutes_0_to_44", "match_state") <= 0.012


def test_our_importance_agrees_with_fivethirtyeights(query):
    pairs = query(
        """select own_importance, spi_importance from match_importance
        where spi_importance is not null"""
    )
    assert spearmanr(pairs).statistic >= 0.80
