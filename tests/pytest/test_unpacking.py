import os
import zipfile

import every_format
import pandas as pd
import pytest

from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError
from pitchhouse.ingest import unpacking
from pitchhouse.ingest.feeds import read_feeds
from pitchhouse.ingest.sources import list_files


@pytest.fixture
def folder(tmp_path):
    every_format.statsbomb(tmp_path / "data", 70001)
    return tmp_path / "data"


@pytest.fixture
def listed(folder, known_kinds, tmp_path):
    return lambda: list_files(str(folder), known_kinds, Warehouse(tmp_path / "warehouse"))


def zipped(path, members):
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_an_archive_is_read_as_a_folder_and_forgotten_with_it(folder, listed, tmp_path):
    members = {"a/competitions.json": '[{"competition_id": 1}]', "../../out.json": "[]"}
    archive = zipped(folder / "statsbomb/Open Data.ZIP", members | {"a/three-sixty/1.json": "[]"})
    files = listed().to_pylist()
    assert {row["file"].partition(".ZIP/")[2]: row["kind"] for row in files} == {
        "": "events",
        "a/competitions.json": "competitions",
        "a/three-sixty/1.json": "tracking",
        "out.json": "unknown",
    }
    [escaped] = tmp_path.rglob("out.json")
    assert escaped.parent.name == archive.name
    archive.unlink()
    listed()
    assert not list(tmp_path.rglob("out.json"))


def test_archives_past_the_limits_or_damaged_are_refused(folder, listed, monkeypatch):
    path = folder / "statsbomb/a.zip"
    for _ in range(3):
        zipped(path, {"inner.zip": path.read_bytes()} if path.exists() else {"1.json": "[]"})
    with pytest.raises(InputError, match="nested beyond the limit of 2"):
        listed()
    path.write_bytes(path.read_bytes()[:50])
    with pytest.raises(InputError, match=r"a\.zip cannot be read"):
        listed()
    monkeypatch.setattr(unpacking, "MAX_ARCHIVE_BYTES", 1000)
    zipped(path, {"1.json": " " * 2000})
    with pytest.raises(InputError, match="unpacks to more than its limit"):
        listed()


@pytest.mark.filterwarnings("ignore")
def test_code_pickled_in_a_store_is_never_run(folder, listed, tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    (folder / "spadl").mkdir()
    pd.DataFrame({"team_name": [Trap()]}).to_hdf(folder / "spadl/spadl.h5", key="teams")
    with pytest.raises(InputError, match="could run code"):
        listed()
    assert not (tmp_path / "sprung").exists()


def test_a_damaged_feed_is_refused_by_name(folder, listed):
    every_format.f24("xml")(folder, 7)
    path = folder / "opta/f24.xml"
    path.write_text(path.read_text()[:5000])
    with pytest.raises(InputError, match=r"f24\.xml cannot be read"):
        read_feeds(listed())
