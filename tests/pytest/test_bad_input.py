"""Input that must stop the build. Independent files share a run, as starting dbt is what costs."""

import duckdb
import providers
import pytest
from project import Project

EVENTS = "wyscout/events_Pantry_League.json"


def replace_in(path, old, new):
    path.write_text(path.read_text().replace(old, new, 1))


def test_unreadable_files_are_named_in_plain_words_and_the_warehouse_is_kept(built, data):
    providers.write_statsbomb(data, [1001])
    providers.write_opta(data)
    replace_in(data / EVENTS, '"tags": [', '"tags": [,')
    replace_in(data / "wyscout/matches_Pantry_League.json", '"wyId"', '"game"')
    replace_in(data / "opta/events.xml", '<Game id="7"', "<Game")
    (data / "statsbomb/events/1001.json").rename(data / "statsbomb/events/1001_1002.json")
    providers.save(data / "statsbomb/lineups/1001.json", [{"lineup": "A. Plink, B. Plonk"}])

    before = built.published.read_bytes()
    output = built.reading(data).build(succeeds=False)
    for message in (
        'events_Pantry_League.json", at byte',
        "matches_Pantry_League.json is not a Wyscout matches file: record 1 has no wyId",
        "events.xml cannot be read: the field 'id' is missing",
        "1001_1002.json does not show which match it holds",
        "not laid out as its provider ships it",
    ):
        assert message in output
    for advice in ("ignore_errors", "auto_detect", "auto-detect", "format='"):
        assert advice not in output
    assert built.published.read_bytes() == before


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"folds": 1}, "folds is 1, but must be a whole number from 2 to 20"),
        ({"datadir": "x"}, "There is no var named datadir"),
    ],
)
def test_a_bad_setting_is_refused(tmp_path, setting, message):
    assert message in Project(tmp_path).build(succeeds=False, **setting)


def test_a_match_with_too_many_events_is_refused(sandbox):
    events = "select * replace ('wyscout:1001' as match_id) from built.input_events"
    with pytest.raises(duckdb.Error, match="match wyscout:1001 is over the limit of 20000 events"):
        sandbox.run("from input_matches", input_events=events)


@pytest.mark.parametrize(
    ("model", "correction", "query", "message"),
    [
        (
            "stg_wyscout__events",
            "if(file_position = 40, 0, first_x) as first_x",
            "input_events",
            "hold",
        ),
        (
            "base_wyscout__matches",
            "official_home_goals + 1 as official_home_goals",
            "input_matches",
            "list",
        ),
        ("base_wyscout__matches", "away_formation as home_formation", "input_matches", "list"),
    ],
)
def test_a_corrected_copy_beside_the_old_file_is_refused(
    sandbox, model, correction, query, message
):
    rows = f"""from built.{model} union all select * replace ('fixed.json' as file, {correction})
        from built.{model} where match_id = 'wyscout:1001'"""
    with pytest.raises(duckdb.Error, match=f"both {message} match wyscout:1001") as refusal:
        sandbox.run(f"from {query}", **{model: rows})
    assert "fixed.json" in str(refusal.value)
    assert "Pantry_League.json" in str(refusal.value)


@pytest.mark.parametrize(
    ("is_demo", "kept", "stops"), [(False, 90, False), (False, 89, True), (True, 1, False)]
)
def test_losing_over_a_fifth_of_the_real_matches_stops_the_build(sandbox, is_demo, kept, stops):
    given = {
        "int_training__published_matches": f"from built.match_digests, (select {is_demo} is_demo)",
        "match_digests": f"from built.match_digests limit {kept}",
    }
    query = "select added, changed, removed from int_training__match_changes"
    if stops:
        with pytest.raises(duckdb.Error, match=r"remove 23 of the 112 .*{allow_removal: true}"):
            sandbox.run(query, **given)
    else:
        assert sandbox.run(query, **given) == [(0, 0, 112 - kept)]


def test_a_folder_with_no_usable_match_says_why(sandbox):
    events = "select * replace (null::tinyint as period_id) from built.input_events"
    with pytest.raises(duckdb.Error, match=r"No match has events that can be used"):
        sandbox.run("from int_training__match_changes", input_events=events)


def test_corrected_lists_beside_the_old_ones_are_named(sandbox):
    def with_copy(model, correction):
        copy = f"select * replace ('fixed' as file, {correction}) from built.{model} limit 1"
        return {model: f"from built.{model} union all ({copy})"}

    [(file, message)] = sandbox.run(
        "select file, message from data_issues where severity = 'error'",
        **with_copy("base_wyscout__players", "'Renamed' as player_name"),
    )
    assert (file, message.split()[0]) == ("wyscout/players.json", "fixed")
    with pytest.raises(duckdb.Error, match=r"fixed and spi/spi_matches\.csv both list"):
        sandbox.run("from stg_spi__matches", **with_copy("base_spi__matches", "9 as score1"))
