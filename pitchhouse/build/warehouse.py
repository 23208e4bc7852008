"""The published file: where it is, what it holds, and how it is replaced."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow as pa

from pitchhouse.build.digests import file_digest, text_digest
from pitchhouse.build.formats import check_format, is_locked, log_of, read_pitchhouse_file
from pitchhouse.errors import InputError

MATCHES = pa.schema(
    [
        *((name, pa.string()) for name in ("match_id", "record_digest", "actions_digest")),
        ("is_demo", pa.bool_()),
    ]
)


@dataclass(frozen=True)
class Warehouse:
    folder: Path

    @classmethod
    def beside(cls, session: duckdb.DuckDBPyConnection) -> Warehouse:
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

    def storage(self, shared: str, purpose: str) -> Path:
        """A folder of this warehouse's own, as whatever else lies in it is deleted."""
        root = Path(shared or self.folder).expanduser().resolve()
        return root / f"{purpose}-{text_digest(self.folder)[:12]}"

    def discard_draft(self) -> None:
        self.draft.unlink(missing_ok=True)
        log_of(self.draft).unlink(missing_ok=True)

    def start_draft(self, last_digest: str | None) -> dict[str, object]:
        """The draft starts as a copy of the published file, unless a client has changed that."""
        self.discard_draft()
        is_copy = False
        # Where the copy fails, so will writing the draft, whose error dbt reports properly.
        with suppress(OSError):
            if last_digest:
                is_copy = file_digest(shutil.copyfile(self.published, self.draft)) == last_digest
        if not is_copy:
            self.discard_draft()
        return {"path": str(self.draft), "is_copy": is_copy}

    def publish_draft(self) -> str:
        """Swap the draft in. Clients of the old file keep reading it until they reconnect."""
        if log_of(self.draft).exists():
            raise InputError(f"{self.draft} was not written in full. Is the disk full?")
        with self.draft.open("rb+") as draft:
            os.fsync(draft.fileno())
        with self._shutting_out_writers():
            self.draft.replace(self.published)
        return str(self.published)

    @contextmanager
    def _shutting_out_writers(self) -> Iterator[None]:
        """A client logs its writes under the file's name, and they would replay on the new file.

        So while an old file has a writer, that name is a link to nowhere, and writes fail. A hard
        link to each such file lets a later build see from its lock whether the writer is gone.
        """
        superseded, log = self.folder / ".superseded", log_of(self.published)
        for old in superseded.glob("*.duckdb"):
            with _read_lock(old) as has_writer:
                if not has_writer:
                    old.unlink()
        with _read_lock(self.published) as has_writer:
            if has_writer:
                superseded.mkdir(exist_ok=True)
                with suppress(FileExistsError):
                    os.link(self.published, superseded / f"{self.published.stat().st_ino}.duckdb")
            if any(superseded.glob("*.duckdb")):
                bar = superseded / "bar"
                bar.unlink(missing_ok=True)
                bar.symlink_to("an old connection is open/reconnect read-only")
                bar.replace(log)
            else:
                log.unlink(missing_ok=True)
            yield

    @contextmanager
    def read(self) -> Iterator[duckdb.DuckDBPyConnection]:
        if not self.published.exists():
            raise InputError(f"There is no {self.published}. Run `dbt build` first.")
        with read_pitchhouse_file(self.published) as session:
            yield session

    def check_format(self) -> None:
        if self.published.exists():
            check_format(self.published)

    def published_matches(self) -> pa.Table:
        if not self.published.exists():
            return MATCHES.empty_table()
        with self.read() as published:
            matches = published.sql("from match_digests cross join build_info")
            return matches.select(*MATCHES.names).to_arrow_table().cast(MATCHES)

    def holds_real_data(self) -> bool:
        return not all(self.published_matches()["is_demo"].to_pylist())


@contextmanager
def _read_lock(path: Path) -> Iterator[bool]:
    """Says whether a client has the file open for writing. If not, none can open it meanwhile."""
    with duckdb.connect() as session:
        try:
            session.execute(f"attach {duckdb.ConstantExpression(str(path))} as held (read_only)")
        except duckdb.Error as error:
            has_writer = is_locked(error)
        else:
            has_writer = False
        yield has_writer
