"""Gives dbt the file operations that SQL lacks, as functions that the macros call."""

import gc
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import duckdb
import scipy.linalg  # noqa: F401 - loads the BLAS that is limited below
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.adapters.events.logging import AdapterLogger
from dbt_common.exceptions import DbtRuntimeError
from threadpoolctl import threadpool_limits

from pitchhouse.build import digests
from pitchhouse.build.formats import FORMAT_VERSION, is_locked
from pitchhouse.build.outside_reads import reads_outside
from pitchhouse.build.warehouse import Warehouse
from pitchhouse.spark.bridge import Bridge

DUCKDB_HEADER_BYTES = 3 * 4096


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        path = Path(creds.path)
        path.parent.mkdir(parents=True, exist_ok=True)
        # dbt's own connection shares this one's database, and so its lock, until dbt exits.
        self.holder = _claim(path, config)

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        # Otherwise Python searches dbt's parsed project for garbage again and again.
        gc.freeze()
        # Models run side by side, and some change this limit, which would move others' last digits.
        threadpool_limits(1, "blas")
        # Filters would not hold: scikit-learn resets them while other threads run.
        warnings.showwarning = _to_log_file
        warehouse = Warehouse.beside(conn)
        # What an interrupted build left may be what fills the disk.
        warehouse.discard_draft()
        functions: dict[str, tuple[Callable[..., object], list[str], str]] = {
            "format_version": (lambda: FORMAT_VERSION, [], "integer"),
            "library_digest": (digests.library_digest, ["varchar"], "varchar"),
            "library_versions": (lambda: digests.library_versions(), [], "varchar"),
            "reads_outside": (reads_outside, ["varchar", "varchar[]"], "boolean"),
            "start_draft": (warehouse.start_draft, ["varchar"], "struct(path text, is_copy bool)"),
            "draft_digest": (partial(digests.file_digest, warehouse.draft), [], "varchar"),
            "spark_rows": (Bridge(conn).rows_of, ["text"] * 3, "struct(query text, failure text)"),
            "publish_draft": (warehouse.publish_draft, [], "varchar"),
        }
        for name, (function, parameters, result) in functions.items():
            conn.create_function(
                name,
                function,
                [duckdb.sqltype(parameter) for parameter in parameters],
                duckdb.sqltype(result),
                null_handling="special",  # type: ignore[call-overload]
                side_effects=True,
            )


def _to_log_file(message: Warning | str, *_: Any, **__: Any) -> None:
    AdapterLogger("pitchhouse").debug(message)


def _claim(path: Path, config: dict[str, Any]) -> duckdb.DuckDBPyConnection:
    try:
        return duckdb.connect(path, config=config)
    except duckdb.Error as error:
        if is_locked(error):
            raise DbtRuntimeError(
                f"Another build is running in {path.parent}, or a client has {path.name} open. "
                f"Wait for it to end, then try again. Nothing was changed.\n{error}"
            ) from None
        # A build that was stopped while it created the file left less than its header.
        if path.exists() and path.stat().st_size < DUCKDB_HEADER_BYTES:
            path.unlink()
            return duckdb.connect(path, config=config)
        raise DbtRuntimeError(
            f"{path} cannot be opened: {error}\nUnless the disk is full, delete it and any "
            f"{path.name}.wal. The next build remakes it from your files and the stored models."
        ) from None
