"""Opens archives, workbooks and exports into plain files, which are kept between builds."""

import glob
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import pandas as pd

from pitchhouse.build.digests import file_digest, library_digest, text_digest
from pitchhouse.errors import InputError
from pitchhouse.ingest import exports
from pitchhouse.ingest.feeds.records import reading
from pitchhouse.ingest.file_checks import MAX_BYTES, check_size, head_of
from pitchhouse.ingest.file_kinds import Kind, kind_by_name, kinds_for

MAX_ARCHIVE_BYTES = 2 * 10**10
MAX_ARCHIVE_FILES = 50_000
MAX_COMPRESSION = 200
MAX_ARCHIVE_DEPTH = 2
MAX_WORKBOOK_BYTES = 5 * 10**8

# Writes what a file holds into a folder.
Opener = Callable[[Path, Path], None]


@dataclass
class Unpacker:
    store: Path
    known: list[Kind]
    in_use: set[Path] = field(default_factory=set)

    def plain_files(self, folder: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
        """Name and path of each file. One that was packed is named as if in a folder."""
        # glob skips hidden files and, unlike Path.rglob, follows linked folders.
        for name in sorted(glob.glob("**/*", root_dir=folder, recursive=True)):  # noqa: PTH207
            file, path = prefix + Path(name).as_posix(), folder / name
            if path.is_dir():
                continue
            if opener := self._opener(file, path):
                opened = self._opened(file, path, opener)
                yield from self.plain_files(opened, f"{file}/")
            else:
                yield file, path

    def discard_unused(self) -> None:
        for folder in set(self.store.glob("*")) - self.in_use:
            shutil.rmtree(folder)

    def _opener(self, file: str, path: Path) -> Opener | None:
        if _is_archive(file):
            return partial(self._unzip, file) if self._is_wanted(file) else None
        if not self._is_wanted(file):
            return None
        if path.suffix.lower() == ".xlsx":
            return _write_sheets
        if path.suffix.lower() in (".h5", ".hdf5"):
            return _write_hdf5_tables
        source = kinds_for(file, self.known)[0]["source"]
        return exports.restater(source, path, head_of(path))

    def _is_wanted(self, file: str) -> bool:
        name = f"{file}/" if _is_archive(file) else file
        kinds = kinds_for(name, self.known)
        return bool(kinds) if _is_archive(file) else not kind_by_name(file, kinds)

    def _opened(self, file: str, path: Path, opener: Opener) -> Path:
        with reading(path):
            check_size(
                path, path.stat().st_size, MAX_ARCHIVE_BYTES if _is_archive(file) else MAX_BYTES
            )
            code = library_digest(f"import {__name__}")
            folder = self.store / text_digest(file, file_digest(path), code, self.known)
            if not folder.exists():
                draft = self.store / "draft"
                shutil.rmtree(draft, ignore_errors=True)
                (draft / path.name).mkdir(parents=True)
                opener(path, draft / path.name)
                draft.rename(folder)
        self.in_use.add(folder)
        return folder / path.name

    def _unzip(self, file: str, path: Path, folder: Path) -> None:
        if len(re.findall(r"\.zip(/|$)", file, re.I)) > MAX_ARCHIVE_DEPTH:
            raise InputError(f"{file} is nested beyond the limit of {MAX_ARCHIVE_DEPTH} archives.")
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            unread = [m for m in members if not self._is_wanted(f"{file}/{m.filename}")]
            # They are left empty, as only their names are reported.
            for member in unread:
                member.file_size = member.compress_size = member.CRC = 0
            _check_unzipped_size(path, members, MAX_ARCHIVE_BYTES)
            archive.extractall(folder, members)


def _is_archive(file: str) -> bool:
    return file.lower().endswith(".zip")


def _check_unzipped_size(path: Path, members: list[zipfile.ZipInfo], limit: int) -> None:
    """zipfile never writes more than the size that a member declares."""
    limit = min(limit, max(MAX_COMPRESSION * path.stat().st_size, 10**8))
    if len(members) > MAX_ARCHIVE_FILES or sum(member.file_size for member in members) > limit:
        raise InputError(
            f"{path} unpacks to more than its limit of {limit / 10**9:.2g} GB, or of "
            f"{MAX_ARCHIVE_FILES:,} files."
        )
    for member in members:
        check_size(path / member.filename, member.file_size, MAX_BYTES)


def _write_sheets(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as workbook:
        _check_unzipped_size(path, workbook.infolist(), MAX_WORKBOOK_BYTES)
    sheets = pd.read_excel(
        path, sheet_name=None, header=None, dtype=object, na_filter=False, engine="calamine"
    )
    filled = {name: cells for name, cells in sheets.items() if not cells.empty}
    for name, cells in filled.items():
        # A lone sheet goes by its workbook's name, which may say what it holds.
        stem = path.stem if len(filled) == 1 else re.sub(r"[^\w -]", "_", name)
        cells.to_csv(folder / f"{stem}.csv", header=False, index=False)


def _write_hdf5_tables(path: Path, folder: Path) -> None:
    if not find_spec("tables"):
        raise InputError(
            f"{path} is read through PyTables, which is not installed. "
            f"Install it with: {sys.executable} -m pip install tables"
        )
    command = [sys.executable, "-m", "pitchhouse.ingest.hdf5", str(path), str(folder)]
    if failure := (run := subprocess.run(command, capture_output=True, text=True)).returncode:
        raise ValueError(run.stderr.strip().rpartition("\n")[2] or f"exit status {failure}")
