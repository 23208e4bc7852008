"""Finds the data folder and says what each file in it is."""

import glob
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow as pa

from pitchhouse.build.digests import file_digest
from pitchhouse.build.warehouse import Warehouse
from pitchhouse.demo import write_demo
from pitchhouse.errors import InputError
from pitchhouse.ingest.file_checks import check_file, check_size, head_of
from pitchhouse.ingest.file_kinds import (
    KINDS_NOT_READ,
    KINDS_WITH_EVENTS,
    Kind,
    kind_by_content,
    kind_by_name,
    kinds_for,
)
from pitchhouse.ingest.unpacking import Unpacker

DEFAULT_FOLDER = Path("data")

SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("file", "source", "kind", "path", "path_pattern")),
        ("digest", pa.string()),
        ("size", pa.int64()),
        ("is_demo", pa.bool_()),
    ]
)


def list_files(data_dir: str, kinds: pa.Table, warehouse: Warehouse, storage: str = "") -> pa.Table:
    """One row per file of the data folder, or of the demo when there is no folder.

    What is unpacked goes beside the warehouse, or to the `storage` that a cluster shares.
    """
    warehouse.check_format()
    is_demo = not data_dir and not DEFAULT_FOLDER.exists()
    folder = _demo_folder(warehouse) if is_demo else Path(data_dir or DEFAULT_FOLDER)
    folder = folder.expanduser().resolve()
    if not folder.is_dir():
        raise InputError(f"The data folder {folder} does not exist.")

    known = kinds.sort_by("precedence").to_pylist()
    unpacker = Unpacker(warehouse.storage(storage, "unpacked"), known)
    files = list(unpacker.plain_files(folder))
    unpacker.discard_unused()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        described = pool.map(lambda file: _describe(file[0], file[1], known), files)
        rows = [row | {"is_demo": is_demo} for row in described]
    if not any(row["kind"] in KINDS_WITH_EVENTS for row in rows):
        unknown = ", ".join([str(row["file"]) for row in rows if row["kind"] == "unknown"][:3])
        sources = dict.fromkeys(k["source"] for k in known if k["kind"] in KINDS_WITH_EVENTS)
        raise InputError(
            f"{folder} holds no event files. Put them in a subfolder named for their source: "
            f"{', '.join(sources)}."
            + (f" These are in no layout that pitchhouse knows: {unknown}." if unknown else "")
        )
    return pa.Table.from_pylist(rows, SCHEMA)


def check_files(listed: pa.Table) -> pa.Table:
    """The same rows, once each file that is to be read has proved whole."""
    rows = [row for row in listed.to_pylist() if row["kind"] not in KINDS_NOT_READ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda row: check_file(Path(row["path"]), row["kind"]), rows))
    return listed


def paths_of(files: pa.Table, source: str, kind: str) -> dict[str, str]:
    """Name to path for the files of one kind, from the table that `list_files` made."""
    return {
        row["file"]: row["path"]
        for row in files.sort_by("file").to_pylist()
        if (row["source"], row["kind"]) == (source, kind)
    }


def _describe(file: str, path: Path, known: list[Kind]) -> dict[str, object]:
    kinds = kinds_for(file, known)
    try:
        kind = kind_by_name(file, kinds) or kind_by_content(file, kinds, path, head_of(path))
        measured = {"digest": None, "size": 0} if kind in KINDS_NOT_READ else _measure(path)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error}") from None
    where = {"path": str(path), "path_pattern": glob.escape(str(path))}
    source = kinds[0]["source"] if kinds else None
    return {"file": file, "source": source, "kind": kind, **where, **measured}


def _measure(path: Path) -> dict[str, object]:
    size = path.stat().st_size
    check_size(path, size)
    return {"digest": file_digest(path), "size": size}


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
