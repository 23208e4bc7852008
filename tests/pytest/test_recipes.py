import pytest
from recipes import RECIPES, REMAINING_MATCHES, queries_in

QUERIES = RECIPES | queries_in("README.md")


@pytest.mark.parametrize("heading", [name for name in QUERIES if name != REMAINING_MATCHES])
def test_a_documented_query_is_short_and_finds_rows(demo, heading):
    assert len(QUERIES[heading].splitlines()) <= 15
    assert demo.query(QUERIES[heading])


def test_turning_points_are_goals_or_red_cards(demo):
    (period, minute, *_), *_ = demo.query(RECIPES["A match's turning points"])
    assert (period, minute) in demo.query(
        """select period_id, 45 * (period_id - 1) + floor(time_seconds / 60) + 1
        from (from goals union all by name from cards where reduces_team)
        where match_id = 'wyscout:1001'"""
    )
