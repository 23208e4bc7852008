"""Finds the data folder and says what each file in it is."""

import glob
import os
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pyarrow as pa

from pitchhouse.demo import write_demo
from pitchhouse.digests import file_digest
from pitchhouse.errors import InputError
from pitchhouse.file_checks import check_file, check_size
from pitchhouse.warehouse import Warehouse

DEFAULT_FOLDER = Path("data")

JSON = r"\.json(\.gz)?"
# Per source folder: a pattern for a file's path within it, in any letter case, and its kind.
KINDS = {
    "wyscout": {
        r"(.*/)?(coaches|referees|playerank|tags2name|eventid2name)\..*": "unused",
        **{
            rf"(.*/)?{kind}[^/]*{JSON}": kind
            for kind in ("matches", "competitions", "teams", "players")
        },
        rf".*{JSON}": "events",
    },
    "statsbomb": {
        r"(.*/)?(three-sixty|doc|img)/.*|.*\.(md|pdf)": "unused",
        rf"(.*/)?competitions[^/]*{JSON}": "competitions",
        **{rf"(.*/)?{kind}/.*{JSON}": kind for kind in ("events", "lineups", "matches")},
    },
    "opta": {r".*\.(xml|json)": "feed"},
    "statsperform": {r".*\.(xml|json)": "feed"},
    "sportec": {r".*\.xml": "feed"},
    "spadl": {
        r"(.*/)?[^/]*(matches|games)[^/]*\.(csv|parquet)": "matches",
        r".*\.(csv|parquet)": "events",
    },
    "spi": {
        r"(.*/)?club_overrides.*\.csv": "club_overrides",
        r".*rankings.*\.csv": "unused",
        r".*\.csv": "matches",
    },
    "models": {r".*\.duckdb": "models"},
    "rules": {rf"{kind}.*\.csv": kind for kind in ("league_rules", "points_deductions")},
}
KINDS_WITH_EVENTS = {"events", "feed"}
KINDS_NOT_READ = {"unused", "unknown"}
ONE_MATCH_FILE = re.compile(rb"(\xef\xbb\xbf)?\s*\{")

SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("file", "source", "kind", "path", "path_pattern")),
        ("digest", pa.string()),
        ("size", pa.int64()),
        ("is_demo", pa.bool_()),
    ]
)


def list_files(data_dir: str, warehouse: Warehouse) -> pa.Table:
    """One row per file of the data folder, or of the demo when there is no folder."""
    warehouse.check_format()
    is_demo = not data_dir and not DEFAULT_FOLDER.exists()
    folder = _demo_folder(warehouse) if is_demo else Path(data_dir or DEFAULT_FOLDER)
    folder = folder.expanduser().resolve()
    if not folder.is_dir():
        raise InputError(f"The data folder {folder} does not exist.")

    # glob skips hidden files and, unlike Path.rglob, follows linked folders.
    names = sorted(glob.glob("**/*", root_dir=folder, recursive=True))  # noqa: PTH207
    files = [Path(name) for name in names if not (folder / name).is_dir()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = [row | {"is_demo": is_demo} for row in pool.map(partial(_describe, folder), files)]
    if not any(row["kind"] in KINDS_WITH_EVENTS for row in rows):
        raise InputError(
            f"{folder} holds no event files. Put them in a subfolder named for their source: "
            "wyscout, statsbomb, opta, statsperform, sportec or spadl. Unpack any zip archive."
        )
    return pa.Table.from_pylist(rows, SCHEMA)


def check_files(listed: pa.Table) -> pa.Table:
    """The same rows, once each file has proved whole and its first bytes have settled its kind."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return pa.Table.from_pylist(list(pool.map(_checked, listed.to_pylist())), SCHEMA)


def _checked(row: dict[str, str]) -> dict[str, str]:
    if row["kind"] in KINDS_NOT_READ:
        return row
    head = check_file(Path(row["path"]))
    if (row["source"], row["kind"]) == ("wyscout", "events") and ONE_MATCH_FILE.match(head):
        return row | {"kind": "match_file"}
    return row


def paths_of(files: pa.Table, source: str, kind: str) -> dict[str, str]:
    """Name to path for the files of one kind, from the table that `list_files` made."""
    return {
        row["file"]: row["path"]
        for row in files.sort_by("file").to_pylist()
        if (row["source"], row["kind"]) == (source, kind)
    }


def _describe(folder: Path, file: Path) -> dict[str, object]:
    subfolder, _, within = file.as_posix().partition("/")
    source = next((name for name in KINDS if re.match(rf"{name}(?![a-z])", subfolder.lower())), "")
    patterns = KINDS.get(source, {}).items()
    kind = next((kind for name, kind in patterns if re.fullmatch(name, within, re.I)), "unknown")
    path = folder / file
    return {
        "file": file.as_posix(),
        "source": source or None,
        "kind": kind,
        "path": str(path),
        "path_pattern": glob.escape(str(path)),
        **({"digest": None, "size": 0} if kind in KINDS_NOT_READ else _measure(path)),
    }


def _measure(path: Path) -> dict[str, object]:
    try:
        size = path.stat().st_size
        check_size(path, size)
        return {"digest": file_digest(path), "size": size}
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error}") from None


def _demo_folder(warehouse: Warehouse) -> Path:
    if warehouse.holds_real_data():
        raise InputError(
            f"There is no data folder, and the demo will not replace {warehouse.published}. "
            "Name your data with `make DATA=folder`, or set PITCHHOUSE_WAREHOUSE to another "
            "folder to try the demo."
        )
    folder = warehouse.folder / "demo"
    write_demo(folder)
    return folder
