"""The published file: where it is, what it holds, and how it is replaced."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb

from pitchhouse.errors import InputError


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

    def start_draft(self) -> str:
        """Clear what an interrupted build left, and return the path to write."""
        self.draft.unlink(missing_ok=True)
        _log_of(self.draft).unlink(missing_ok=True)
        return str(self.draft)

    def publish_draft(self) -> str:
        """Swap the draft in. Readers of the old file keep reading it until they reconnect."""
        with self.draft.open("rb+") as draft:
            os.fsync(draft.fileno())
        # A client's write-ahead log belongs to the old file, and must not replay on the new one.
        _log_of(self.published).unlink(missing_ok=True)
        self.draft.replace(self.published)
        return str(self.published)

    @contextmanager
    def read(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """A client that opened the file for writing has locked it, and then a copy is read."""
        if not self.published.exists():
            raise InputError(f"There is no {self.published}. Run `dbt build` first.")
        with tempfile.TemporaryDirectory() as scratch:
            try:
                session = duckdb.connect(self.published, read_only=True)
            except duckdb.IOException:
                copy = shutil.copyfile(self.published, Path(scratch) / self.published.name)
                session = duckdb.connect(copy, read_only=True)
            with session:
                yield session

    def may_hold_real_data(self) -> bool:
        if not self.published.exists():
            return False
        try:
            with self.read() as published:
                return published.sql("select is_demo from build_info").fetchall() != [(True,)]
        except duckdb.Error:
            return True


def _log_of(database: Path) -> Path:
    return database.with_name(database.name + ".wal")
