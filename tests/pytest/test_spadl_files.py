"""Users' own SPADL, from the files to the input layer."""

import duckdb
import pandas as pd
import pyarrow as pa
import pytest

from pitchhouse.ingest.sheets import read_sheets


@pytest.fixture(scope="module")
def actions(demo):
    with duckdb.connect(demo.published, read_only=True) as published:
        return published.sql(
            """select '1' as game_id, action_id, period_id::int as period_id,
                time_seconds, team_id[9:] as team_id,
                player_id[9:] as player_id, start_x, start_y, end_x, end_y, type_name, result_name
            from actions where match_id = 'wyscout:1001' order by action_id"""
        ).df()


@pytest.fixture
def run(demo, sandbox, tmp_path):
    def read(model, frames):
        with demo.working() as session:
            schema = session.table(model).limit(0).to_arrow_table().drop_columns(["file", "line"])
        key = pa.field("game_id", pa.string(), nullable=False)
        for name, frame in frames.items():
            frame.to_csv(tmp_path / name, index=False)
        paths = {name: str(tmp_path / name) for name in frames}
        return read_sheets(paths, schema.schema.set(0, key))

    def run(query, matches=None, given=(), **files):
        given = dict(given)
        return sandbox.run(
            query,
            base_spadl_files__actions=read("base_spadl_files__actions", files),
            base_spadl_files__matches=read("base_spadl_files__matches", matches or {}),
            int_wyscout__events="from built.int_wyscout__events limit 0",
            **given,
        )

    return run


def turned(actions, rows):
    actions = actions.copy()
    for column, size in {"start_x": 105, "end_x": 105, "start_y": 68, "end_y": 68}.items():
        actions.loc[rows, column] = size - actions[column]
    return actions


@pytest.mark.parametrize(
    "arrange",
    [
        lambda rows: {f"half_{n}": half for n, half in rows.groupby("period_id")},
        lambda rows: {"ours": rows.assign(action_id=rows.groupby("period_id").cumcount())},
        lambda rows: {"ours": rows, "copy": rows.drop(columns="action_id")},
        lambda rows: {"ours": rows, "at_the_hour": rows[:900]},
        lambda rows: {"first": rows[:900], "rest": rows[900:]},
        lambda rows: {"twice": pd.concat([rows, rows]).drop(columns="action_id")},
        lambda rows: {
            "on": rows.assign(time_seconds=rows.time_seconds + 2700 * (rows.period_id - 1))
        },
        lambda rows: {"late": rows.assign(time_seconds=rows.time_seconds + 240 * rows.period_id)},
        lambda rows: {"shirts": rows.assign(player_id=rows.player_id.str[-2:])},
    ],
    ids=[
        "halves",
        "restarted_ids",
        "copy",
        "cut_copy",
        "pages",
        "doubled",
        "running_clock",
        "late_clock",
        "shirts",
    ],
)
def test_any_arrangement_gives_the_same_match(run, actions, arrange):
    query = """select count(*), (select count(*) from int_spadl__actions where not is_synthetic),
        round(max(minutes)) from int_spadl__appearances where match_id = 'spadl:1'"""
    [expected] = run(query, ours=actions)
    assert expected[:2] == (actions.player_id.nunique(), len(actions))
    assert run(query, **arrange(actions)) == [expected]


@pytest.mark.parametrize(
    ("length", "width", "origin"),
    [(100, 100, 0), (120, 80, 0), (1, 1, 0), (100, 64, 0), (105, 68, -0.5)],
)
def test_another_pitch_is_refused(run, actions, length, width, origin):
    scaled = actions.assign(
        **{name: (actions[name] / 105 + origin) * length for name in ("start_x", "end_x")},
        **{name: (actions[name] / 68 + origin) * width for name in ("start_y", "end_y")},
    )
    with pytest.raises(duckdb.Error, match=r"ours: in match spadl:1, x reaches .* 105 by 68"):
        run("from input_events", ours=scaled)


@pytest.mark.parametrize("shots", [0, 1, 99])
def test_play_that_runs_the_other_way_is_turned_however_few_the_shots(run, actions, shots):
    kept = pd.concat(
        [actions.query("type_name == 'pass'"), actions.query("type_name == 'shot'")[:shots]]
    )
    places = "select round(start_x, 2), round(end_y, 2) from input_events order by file_position"
    backward = turned(kept, kept.team_id == kept.team_id.max())
    assert run(places, ours=backward) == run(places, ours=kept)
    listed = "select count(*) from input_issues where kind = 'direction_turned'"
    assert run(listed, ours=backward) == [(1,)]
    assert run(listed, ours=kept) == [(0,)]


@pytest.mark.parametrize(
    ("arrange", "message"),
    [
        (lambda rows: {"old": rows, "fixed": rows.drop(index=300)}, "fixed and old both hold"),
        (
            lambda rows: {"old": rows, "fixed": rows.replace({"type_name": {"cross": "pass"}})},
            "fixed and old both hold",
        ),
        (
            lambda rows: {"both": pd.concat([rows, rows.assign(player_id="7")])},
            "both holds match spadl:1 twice",
        ),
        (
            lambda rows: {
                "both": pd.concat([rows, rows.assign(team_id=rows.team_id + "b")]).assign(
                    action_id=None
                )
            },
            "more than two teams",
        ),
    ],
    ids=["deleted", "corrected", "same ids", "other teams"],
)
def test_two_versions_of_a_match_are_refused_by_name(run, actions, arrange, message):
    with pytest.raises(duckdb.Error, match=message):
        run("from input_events", **arrange(actions))


def listed(pairs, **columns):
    rows = pd.DataFrame(pairs, columns=["game_day", "home_team_id", "away_team_id"])
    dates = pd.Timestamp("2024-08-10") + pd.to_timedelta(rows.game_day * 7 + rows.index / 99, "D")
    return rows.assign(
        game_id=rows.index + 1, game_date=dates.dt.floor("s"), home_score=1, away_score=0, **columns
    )


def test_an_id_reused_in_another_season_is_refused_but_a_result_overtakes_a_fixture(run):
    played = listed([(1, "a", "b")], season_id="2024")
    query = "select official_home_goals from input_matches where provider = 'spadl'"
    fixture = played.assign(home_score=None, away_score=None, game_date="2024-01-01")
    assert run(query, {"august": fixture, "september": played}) == [(1,)]
    with pytest.raises(duckdb.Error, match=r"last and next both list match spadl:1, .* season"):
        run(query, {"last": played, "next": played.assign(season_id="2025")})
    with pytest.raises(duckdb.Error, match=r"differ on its score"):
        run(query, {"old": played, "fixed": played.assign(home_score=2)})


BRACKET = [(n + 1, team, team + 2**n) for n in range(4) for team in range(0, 16, 2 ** (n + 1))]
ROUND_ROBIN = [
    (day + 1, (day + n) % 15, (day - n) % 15 if n else 15) for day in range(15) for n in range(8)
]
ONE_CLUB = [(day, 0, day) for day in range(1, 9)]


@pytest.mark.parametrize(
    ("pairs", "columns", "expected"),
    [
        (BRACKET, {}, {"Round of 16": 8, "Quarter-finals": 4, "Semi-finals": 2, "Final": 1}),
        (BRACKET[:12], {}, {"Knockout": 12}),
        (ONE_CLUB[:1], {"stage": "Final"}, {"Final": 1}),
        *(
            (pairs, {}, {"Regular Season": len(pairs)})
            for pairs in (ROUND_ROBIN[:12], ROUND_ROBIN, ONE_CLUB)
        ),
    ],
)
def test_a_knockout_is_known_by_its_shape_or_stage(run, pairs, columns, expected):
    found = run(
        """select stage, count(*), bool_and(is_league), bool_and(is_knockout)
        from input_matches where provider = 'spadl' group by 1""",
        {"matches": listed(pairs, **columns)},
    )
    is_league = "Regular Season" in expected
    assert set(found) == {(*stage, is_league, not is_league) for stage in expected.items()}


@pytest.mark.parametrize(
    ("columns", "first_tie_breaker", "issue"),
    [
        ({"competition_id": "Serie A"}, "head_to_head_points", "rules_by_name"),
        (
            {"competition_id": 9, "competition_name": "Primera División"},
            "head_to_head_points",
            "rules_by_name",
        ),
        (
            {"competition_id": "Serie A", "country_name": "Brazil"},
            "goal_difference",
            "default_rules",
        ),
    ],
)
def test_big_leagues_are_known_by_name_and_assumed_rules_are_announced(
    run, columns, first_tie_breaker, issue
):
    assert run(
        """select split_part(tie_breakers, ' ', 1), kind
        from int_season__formats, int_quality__rule_issues
        where competition_id like 'spadl%' and contains(message, competition_id)""",
        {"matches": listed(ROUND_ROBIN, **columns)},
        {"stg_files__listed": "select false as is_demo"},
    ) == [(first_tie_breaker, issue)]


@pytest.mark.parametrize("weeks", [15, 38])
def test_a_seasons_name_is_the_same_at_christmas_and_in_may(run, weeks):
    matches = listed([(day, "a", "b") for day in range(1, weeks)])
    query = "select season_name from seasons where provider = 'spadl'"
    assert run(query, {"matches": matches}) == [("2024/25",)]
    assert run(query, {"matches": matches.assign(season_name="Season 2024")}) == [("2024",)]


def test_a_tournament_gets_no_table_but_a_league_with_one_clubs_fixtures_does(run):
    query = "select table_status from int_season__formats where competition_id like 'spadl%'"
    pairings = [(1, 0, 1), (1, 2, 3), (2, 0, 2), (2, 1, 3), (3, 0, 3), (3, 1, 2)]
    groups = [(day, a + n, b + n) for n in range(0, 32, 4) for day, a, b in pairings]
    knockouts = [(day + 3, 2 * a, 2 * b) for day, a, b in BRACKET]
    assert run(query, {"matches": listed(sorted(groups) + knockouts)}) == [("cup",)]

    season = listed([pair for pair in ROUND_ROBIN if pair[0] <= 5 or pair[2] == 15])
    season.loc[season.game_day > 5, ["home_score", "away_score"]] = None
    assert run(query, {"matches": season}) == [("league",)]
