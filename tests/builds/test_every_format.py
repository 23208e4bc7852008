import every_format
import pytest
from one_match import MOVES, OFF, ON, SCORE, STARTERS
from providers import save


def test_one_match_reads_the_same_in_every_format(project, tmp_path):
    data = tmp_path / "formats"
    data.mkdir()
    copies = every_format.write_every_format(data)
    save(data / "statsbomb/three-sixty/70004.json", [{"event_uuid": "e1"}])
    project.reading(data).build()

    assert project.query("select kind from data_issues where severity = 'error'") == []
    assert project.query("select file from data_issues where kind = 'tracking_file'") == [
        ("statsbomb/three-sixty/70004.json",)
    ]
    cards = [(move.player, move.card) for move in MOVES if move.card]
    [red] = [move for move in MOVES if move.card == "red"]
    minutes = dict.fromkeys([*STARTERS[1], *STARTERS[2]], 90)
    minutes |= {OFF: 60, ON: 30, red.player: red.match_second / 60}

    for copy in copies:

        def rows(columns, table, order, copy=copy):
            return project.query(
                f"""select {columns} from (
                    select *, split_part(player_id, ':', 2)::int as player
                    from {table} where match_id = '{copy}'
                ) order by {order}"""
            )

        assert rows(
            "period_id, time_seconds, player, type_name, result_name", "actions", "action_id"
        ) == [(m.period, m.second, m.player, m.kind, m.result) for m in MOVES], copy
        assert rows("start_x, start_y", "actions", "action_id") == [
            pytest.approx(move.metres()[:2], abs=0.5) for move in MOVES
        ], copy
        assert rows("player, card", "cards", "period_id, time_seconds") == cards, copy
        played = dict(rows("player, minutes", "appearances", "1"))
        assert played == pytest.approx(minutes, abs=0.01), copy
        goals = rows("right(team_id, 1)::int", "goals", "1")
        assert goals == [(team,) for team, n in SCORE.items() for _ in range(n)], copy
