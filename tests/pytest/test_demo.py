import pytest


def test_the_build_says_that_it_is_the_demo_and_counts_issues(demo):
    assert "This is the simulated demo" in demo.first_output
    assert "Data issues: 0," in demo.first_output


def test_play_is_plausible(demo):
    [(goals, own_goals, yellows, reds, substitutes)] = demo.query(
        """select
            (select count(*) from goals) / count(*),
            (select count_if(is_own_goal) from goals),
            (select count_if(card = 'yellow') from cards) / count(*),
            (select count_if(reduces_team) from cards),
            (select count_if(not is_starter) from appearances) / count(*)
        from matches"""
    )
    assert goals == pytest.approx(2.7, abs=0.25)
    assert 2 < yellows < 5
    assert 4 < substitutes <= 6
    assert own_goals > 0
    assert reds > 0


def test_stronger_teams_win_more(demo):
    # Clubs are numbered from the strongest.
    [(stronger, weaker)] = demo.query(
        """select count_if((home_goals > away_goals) = (home_team_id < away_team_id)),
            count_if((home_goals > away_goals) != (home_team_id < away_team_id))
        from matches where home_goals != away_goals"""
    )
    assert stronger > 2 * weaker


def test_names_are_decoded_and_spi_clubs_linked_by_results(demo):
    assert demo.query("select team_name from teams where team_id = 'wyscout:202'") == [
        ("Atlético Quásar",)
    ]
    links = demo.query("select team_name, spi_name from spi_clubs")
    assert len(links) == 8
    assert all(spi_name == f"FC {name.split()[0]}" for name, spi_name in links)


def test_tiers_split_each_season_at_the_percentiles(demo):
    shares = demo.query(
        """select tier, actions / sum(actions) over (partition by season_id, pressure_method)
        from tier_values"""
    )
    assert len(shares) == 12
    for tier, share in shares:
        assert share == pytest.approx({"low": 0.65, "medium": 0.27, "high": 0.08}[tier], abs=0.002)


def test_win_probability_converges_on_the_result(demo):
    [(certainty,)] = demo.query(
        """select median([p_away_win, p_draw, p_home_win][sign(home_goals - away_goals) + 2])
        from (
            from win_probabilities
            where period_id = 2 and not is_full_time
            qualify period_minute = max(period_minute) over (partition by match_id)
        )"""
    )
    assert certainty > 0.97


def test_the_last_win_probability_is_the_result(demo):
    assert demo.query(
        """select count(*), bool_and(
            is_full_time and (last.home_goals, last.away_goals)
                = (matches.home_goals, matches.away_goals)
            and p_draw = (winner_team_id is null)::int
            and p_home_win = (winner_team_id is not distinct from home_team_id)::int
        )
        from (
            select distinct on (match_id) * from win_probabilities
            order by period_id desc, period_minute desc
        ) as last
        join matches using (match_id)"""
    ) == [(112, True)]


def test_a_penalty_is_no_decision(demo):
    assert demo.query(
        """select count(*) > 5, max(abs(decision_value)) from actions
        join action_values using (match_id, action_id) where type_name = 'shot_penalty'"""
    ) == [(True, 0)]


def test_every_published_table_and_column_is_described(demo):
    assert (
        demo.query(
            """select table_name, null from duckdb_tables() where coalesce(comment, '') = ''
        union all
        select table_name, column_name from duckdb_columns()
        where not internal and schema_name = 'main' and coalesce(comment, '') = ''"""
        )
        == []
    )
