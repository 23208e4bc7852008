"""The published file: where it is, what it holds, and how it is replaced."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb

from pitchhouse.digests import file_digest
from pitchhouse.errors import InputError

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Warehouse:
    folder: Path

    @classmethod
    def beside(cls, session: duckdb.DuckDBPyConnection) -> "Warehouse":
        """The warehouse in the folder of the file that dbt works in."""
        [(path,)] = session.sql(
            "select path from duckdb_databases() where database_name = current_database()"
        ).fetchall()
        return cls(Path(path).resolve().parent)

    @property
    def published(self) -> Path:
        return self.folder / "pitchhouse.duckdb"

    @property
    def draft(self) -> Path:
        return self.folder / "publishing.duckdb"

    def discard_draft(self) -> None:
        self.draft.unlink(missing_ok=True)
        _log_of(self.draft).unlink(missing_ok=True)

    def start_draft(self, last_digest: str | None) -> dict[str, object]:
        """The draft starts as a copy of the published file, unless a client has changed that."""
        self.discard_draft()
        if last_digest and self.published.exists():
            shutil.copyfile(self.published, self.draft)
            if file_digest(self.draft) != last_digest:
                self.discard_draft()
        return {"path": str(self.draft), "is_copy": self.draft.exists()}

    def publish_draft(self) -> str:
        """Swap the draft in. Readers of the old file keep reading it until they reconnect."""
        if _log_of(self.draft).exists():
            raise InputError(f"{self.draft} was not written in full. Is the disk full?")
        with self.draft.open("rb+") as draft:
            os.fsync(draft.fileno())
        # A client's write-ahead log belongs to the old file, and must not replay on the new one.
        _log_of(self.published).unlink(missing_ok=True)
        self.draft.replace(self.published)
        return str(self.published)

    @contextmanager
    def read(self) -> Iterator[duckdb.DuckDBPyConnection]:
        if not self.published.exists():
            raise InputError(f"There is no {self.published}. Run `dbt build` first.")
        with read_pitchhouse_file(self.published) as session:
            yield session

    def check_format(self) -> None:
        if self.published.exists():
            with self.read():
                pass

    def holds_real_data(self) -> bool:
        if not self.published.exists():
            return False
        with self.read() as published:
            return published.sql("select is_demo from build_info").fetchall() != [(True,)]


@contextmanager
def read_pitchhouse_file(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """A warehouse or a file of exported models, if its format is one that this version knows."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            session = _connect(path, Path(scratch))
        except duckdb.Error as error:
            raise _unknown_format(path, error) from None
        with session:
            try:
                [(version,)] = session.sql("select format_version from warehouse_format").fetchall()
            except (duckdb.Error, ValueError):
                raise _unknown_format(path, "it records no format version") from None
            if isinstance(version, int) and version > FORMAT_VERSION:
                raise InputError(
                    f"{path} has format version {version}, and this pitchhouse knows only up to "
                    f"{FORMAT_VERSION}. Upgrade pitchhouse. The file is left as it is."
                )
            if version != FORMAT_VERSION:
                raise _unknown_format(path, f"its format version is {version!r}")
            yield session


def is_locked(error: duckdb.Error) -> bool:
    """The first wording is DuckDB's on Unix, and the second on Windows."""
    return "Could not set lock" in str(error) or "File is already open" in str(error)


def _connect(path: Path, scratch: Path) -> duckdb.DuckDBPyConnection:
    """A client that opened the file for writing has locked it, and then a copy is read."""
    try:
        return duckdb.connect(path, read_only=True)
    except duckdb.IOException as error:
        if not is_locked(error):
            raise
        return duckdb.connect(shutil.copyfile(path, scratch / path.name), read_only=True)


def _unknown_format(path: Path, cause: object) -> InputError:
    return InputError(
        f"{path} is not in a format that this pitchhouse knows: {cause}. The file is left as it "
        "is. Move it away to build without it."
    )


def _log_of(database: Path) -> Path:
    return database.with_name(database.name + ".wal")
