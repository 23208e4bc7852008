import gzip
import os

import pytest

from pitchhouse.errors import InputError
from pitchhouse.sources import check_files, list_files
from pitchhouse.warehouse import Warehouse


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def kinds(folder):
    rows = check_files(list_files(str(folder), Warehouse(folder / "warehouse"))).to_pylist()
    return {row["file"]: row["kind"] for row in rows}


def test_files_are_known_by_name_in_any_case_or_subfolder(tmp_path):
    write(
        tmp_path,
        {
            "Wyscout/events/Events_A.JSON.gz": gzip.compress(b"[]"),
            "Wyscout/matches_A.json": b"[]\r\n",
            "Wyscout/123.json": b' {"events": []}',
            "Wyscout/coaches.json": b"",
            "Wyscout/._events_A.json": b"",
            "Wyscout/events.zip": b"",
        },
    )
    assert kinds(tmp_path) == {
        "Wyscout/events/Events_A.JSON.gz": "events",
        "Wyscout/matches_A.json": "matches",
        "Wyscout/123.json": "match_file",
        "Wyscout/coaches.json": "unused",
        "Wyscout/events.zip": "unknown",
    }


def test_a_named_folder_that_is_missing_or_empty_is_an_error(tmp_path):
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
def test_a_broken_file_is_named(tmp_path, name, content):
    write(tmp_path, {f"wyscout/{name}": content, "wyscout/matches.json": b"[]"})
    with pytest.raises(InputError, match=name):
        kinds(tmp_path)


def test_the_demo_does_not_replace_an_unreadable_warehouse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warehouse = Warehouse(tmp_path)
    warehouse.published.write_bytes(b"not a database")
    with pytest.raises(InputError, match="not in a format that this pitchhouse knows"):
        list_files("", warehouse)


def test_an_oversized_file_is_refused_without_being_read(tmp_path):
    write(tmp_path, {"wyscout/events.json": b"["})
    os.truncate(tmp_path / "wyscout/events.json", 2 * 10**9 + 1)
    with pytest.raises(InputError, match="over the limit of 2 GB"):
        kinds(tmp_path)
