import gzip
import json
import os
import shutil

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError
from pitchhouse.ingest import file_checks
from pitchhouse.ingest.sources import check_files, list_files


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@pytest.fixture
def kinds(known_kinds):
    def of(folder):
        listed = list_files(str(folder), known_kinds, Warehouse(folder / "warehouse"))
        return {row["file"]: row["kind"] for row in check_files(listed).to_pylist()}

    return of


def test_files_are_known_by_name_in_any_case_or_subfolder(kinds, tmp_path):
    write(
        tmp_path,
        {
            "Wyscout/events/Events_A.JSON.gz": gzip.compress(b"[]"),
            "Wyscout/matches_A.json": b"[]\r\n",
            "Wyscout/123.json": b' {"events": []}',
            "Wyscout/coaches.json": b"",
            "Wyscout/._events_A.json": b"",
            "Wyscout/events.rar": b"",
        },
    )
    assert kinds(tmp_path) == {
        "Wyscout/events/Events_A.JSON.gz": "events",
        "Wyscout/matches_A.json": "matches",
        "Wyscout/123.json": "match_file",
        "Wyscout/coaches.json": "unused",
        "Wyscout/events.rar": "unknown",
    }


def test_a_named_folder_that_is_missing_or_empty_is_an_error(kinds, tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        kinds(tmp_path / "nowhere")
    with pytest.raises(InputError, match="holds no event"):
        kinds(tmp_path)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("events.json", b""),
        ("events.json", b'[{"id": 1},'),
        ("events.json", b"[" * 200 + b"]" * 200),
        ("events.json.gz", b"[]"),
        ("events.json.gz", gzip.compress(b"[]" * 999)[:-9]),
    ],
)
def test_a_broken_file_is_named(kinds, tmp_path, name, content):
    write(tmp_path, {f"wyscout/{name}": content, "wyscout/matches.json": b"[]"})
    with pytest.raises(InputError, match=name):
        kinds(tmp_path)


def test_the_demo_does_not_replace_an_unreadable_warehouse(known_kinds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warehouse = Warehouse(tmp_path)
    warehouse.published.write_bytes(b"not a database")
    with pytest.raises(InputError, match="not in a format that this pitchhouse knows"):
        list_files("", known_kinds, warehouse)


def test_an_oversized_file_is_refused_without_being_read(kinds, tmp_path):
    write(tmp_path, {"wyscout/events.json": b"["})
    os.truncate(tmp_path / "wyscout/events.json", 2 * 10**9 + 1)
    with pytest.raises(InputError, match="over the limit of 2 GB"):
        kinds(tmp_path)


def test_files_are_known_by_their_fields_and_neighbours_are_passed_over(kinds, tmp_path):
    actions = b"game_id;Period ID;time_seconds;team_id;start_x;start_y;end_x;end_y"
    files = {
        "wyscout/Copy of matches_Italy.json": (b'[{"wyId": 1, "teamsData": {}}]', "matches"),
        "wyscout/notes.json": (b'{"todo": []}', "unknown"),
        "statsbomb/week 1/7529.json": (b'[{"index": 1, "period": 1}]', "events"),
        "spadl/actions_all_games.csv": (actions, "events"),
        "spadl/fixtures.csv": (b"game_id,home_team_id,away_team_id", "matches"),
        "spadl/players.csv": (b"player_id,player_name", "players"),
        "spadl/player_games.csv": (b"game_id,team_id,player_id", "unknown"),
        "spi/~$spi_matches.csv": (b"\xff\x00", "unused"),
        "opta/tracking.xml": (b"<Frames/>", "tracking"),
    }
    write(tmp_path, {name: content for name, (content, _) in files.items()})
    assert kinds(tmp_path) == {name: kind for name, (_, kind) in files.items()}


@given(
    st.lists(st.text('[]{}"\\ a', max_size=300), max_size=5),
    st.sampled_from([40, 130]),
    st.integers(1, 200),
)
def test_only_brackets_outside_strings_nest(tmp_path_factory, texts, depth, chunk):
    path = tmp_path_factory.mktemp("json") / "events.json"
    # Padded, as depth is looked at every 64 bytes.
    path.write_text(
        json.dumps([*texts, "nest"]).replace('"nest"', "[" * depth + " " * 64 + "]" * depth)
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(file_checks, "CHUNK", chunk)
        if depth < file_checks.MAX_NESTING:
            assert file_checks.check_file(path) is None
        else:
            with pytest.raises(InputError, match="nested beyond"):
                file_checks.check_file(path)


def test_the_demo_does_not_replace_real_data(demo, known_kinds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with duckdb.connect(shutil.copy(demo.published, tmp_path)) as published:
        published.execute("update build_info set is_demo = false")
    with pytest.raises(InputError, match="the demo will not replace"):
        list_files("", known_kinds, Warehouse(tmp_path))
