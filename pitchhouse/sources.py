"""Finds the data folder and says what each file in it is."""

import glob
import gzip
import io
import re
import zlib
from pathlib import Path

import pyarrow as pa

from pitchhouse.demo import write_demo
from pitchhouse.errors import InputError
from pitchhouse.warehouse import Warehouse

DEFAULT_FOLDER = Path("data")

# Per source folder: a file name, in any letter case, and the kind of file it marks.
KINDS = {
    "wyscout": {
        r"events.*\.json(\.gz)?": "events",
        r"matches.*\.json(\.gz)?": "matches",
        r"competitions.*\.json(\.gz)?": "competitions",
        r"teams.*\.json(\.gz)?": "teams",
        r"players.*\.json(\.gz)?": "players",
        r"(coaches|referees|playerank|tags2name|eventid2name)\..*": "unused",
    },
    "spi": {
        r"club_overrides.*\.csv": "club_overrides",
        r".*rankings.*\.csv": "unused",
        r".*\.csv": "matches",
    },
}

SCHEMA = pa.schema(
    [
        ("file", pa.string()),
        ("source", pa.string()),
        ("kind", pa.string()),
        ("path", pa.string()),
        ("path_pattern", pa.string()),
        ("is_demo", pa.bool_()),
    ]
)


def list_files(data_dir: str, warehouse: Warehouse) -> pa.Table:
    """One row per file of the data folder, or of the demo when there is no folder."""
    is_demo = not data_dir and not DEFAULT_FOLDER.exists()
    folder = _demo_folder(warehouse) if is_demo else Path(data_dir or DEFAULT_FOLDER)
    folder = folder.expanduser().resolve()
    if not folder.is_dir():
        raise InputError(f"The data folder {folder} does not exist.")

    rows = []
    # glob skips hidden files and, unlike Path.rglob, follows linked folders.
    for name in sorted(glob.glob("**/*", root_dir=folder, recursive=True)):  # noqa: PTH207
        file, path = Path(name), folder / name
        if path.is_dir():
            continue
        source = file.parts[0].lower()
        kind = _kind_of(source, file.name)
        if kind not in ("unused", "unknown") and ".json" in file.name.lower():
            _check_json_is_whole(path)
        rows.append(
            {
                "file": file.as_posix(),
                "source": source if source in KINDS else None,
                "kind": kind,
                "path": str(path),
                "path_pattern": glob.escape(str(path)),
                "is_demo": is_demo,
            }
        )
    _check_required_files(folder, {(row["source"], row["kind"]) for row in rows})
    return pa.Table.from_pylist(rows, SCHEMA)


def _demo_folder(warehouse: Warehouse) -> Path:
    if warehouse.may_hold_real_data():
        raise InputError(
            f"There is no data folder, and the demo will not replace {warehouse.published}. "
            "Name your data with `make DATA=folder`, or set PITCHHOUSE_WAREHOUSE to another "
            "folder to try the demo."
        )
    folder = warehouse.folder / "demo"
    write_demo(folder)
    return folder


def _kind_of(source: str, name: str) -> str:
    for pattern, kind in KINDS.get(source, {}).items():
        if re.fullmatch(pattern, name, re.IGNORECASE):
            return kind
    return "unknown"


def _check_json_is_whole(path: Path) -> None:
    """DuckDB reads an empty file, or an array cut off after a comma, without complaint."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            file.seek(max(file.seek(0, io.SEEK_END) - 4096, 0))
            tail = file.read()
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be read: {error}") from None
    if not tail.rstrip(b" \t\r\n\0").endswith((b"]", b"}")):
        raise InputError(f"{path} is not whole JSON: it is empty, cut off or of another format.")


def _check_required_files(folder: Path, found: set[tuple[object, object]]) -> None:
    for kind in ("events", "matches"):
        if ("wyscout", kind) not in found:
            raise InputError(
                f"{folder} holds no {kind} file. Put {kind}_<name>.json in its wyscout "
                "subfolder, plain or gzipped; unpack any zip archive first."
            )


def paths_of(files: pa.Table, source: str, kind: str) -> dict[str, str]:
    """Name to path for the files of one kind, from the table that `list_files` made."""
    return {
        row["file"]: row["path"]
        for row in files.sort_by("file").to_pylist()
        if (row["source"], row["kind"]) == (source, kind)
    }
