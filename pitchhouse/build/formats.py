"""Opens a warehouse or a file of models of any released format, as one of today's."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from pitchhouse.errors import InputError

FORMAT_VERSION = 2
# `<n>_models.sql` brings the schema `stored` to version n, and `<n>_warehouse.sql` the rest.
MIGRATIONS = Path(__file__).with_name("migrations")


@contextmanager
def read_pitchhouse_file(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """The file itself is never changed: an older one is migrated in a copy."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / path.name
        with _connect(path, copy) as session:
            version = _format_of(session, path)
            if version == FORMAT_VERSION:
                yield session
                return
        # A file from elsewhere must not reach anything on this machine.
        sealed: dict[str, str | bool | int | float | list[str]] = {"enable_external_access": False}
        with duckdb.connect(shutil.copyfile(path, copy), config=sealed) as session:
            _migrate(session, version)
        with duckdb.connect(copy, read_only=True) as session:
            yield session


def check_format(path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, _connect(path, Path(scratch, "copy")) as session:
        _format_of(session, path)


def is_locked(error: duckdb.Error) -> bool:
    """The first wording is DuckDB's on Unix, and the second on Windows."""
    return "Could not set lock" in str(error) or "File is already open" in str(error)


def log_of(database: Path) -> Path:
    return database.with_name(database.name + ".wal")


def _migrate(session: duckdb.DuckDBPyConnection, version: int) -> None:
    is_warehouse = session.sql("from duckdb_tables() where table_name = 'build_info'").fetchall()
    for step in range(version + 1, FORMAT_VERSION + 1):
        for part in ("models", "warehouse") if is_warehouse else ("models",):
            session.execute((MIGRATIONS / f"{step}_{part}.sql").read_text(encoding="utf-8"))
    session.execute("update warehouse_format set format_version = ?", [FORMAT_VERSION])


def _connect(path: Path, copy: Path) -> duckdb.DuckDBPyConnection:
    """A client that writes to the file has locked it, or left a log that is no part of it."""
    try:
        try:
            if not log_of(path).exists():
                return duckdb.connect(path, read_only=True)
        except duckdb.IOException as error:
            if not is_locked(error):
                raise
        return duckdb.connect(shutil.copyfile(path, copy), read_only=True)
    except duckdb.Error as error:
        raise _unknown_format(path, error) from None


def _format_of(session: duckdb.DuckDBPyConnection, path: Path) -> int:
    try:
        [(version,)] = session.sql("select format_version from warehouse_format").fetchall()
    except duckdb.Error, ValueError:
        raise _unknown_format(path, "it records no format version") from None
    if not isinstance(version, int) or version < 1:
        raise _unknown_format(path, f"its format version is {version!r}")
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {version}, and this pitchhouse knows only up to "
            f"{FORMAT_VERSION}. Upgrade pitchhouse. The file is left as it is."
        )
    return version


def _unknown_format(path: Path, cause: object) -> InputError:
    return InputError(
        f"{path} is not in a format that this pitchhouse knows: {cause}. The file is left as it "
        "is. Keep it, as it may be the only copy of your models. Restore a backup in its place, "
        "or set PITCHHOUSE_WAREHOUSE to build in another folder."
    )
