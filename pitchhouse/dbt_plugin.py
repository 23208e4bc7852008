"""Gives dbt the file operations that SQL lacks: making the folder, and the atomic swap."""

from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from pitchhouse.warehouse import Warehouse


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        Path(creds.path).parent.mkdir(parents=True, exist_ok=True)

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        warehouse = Warehouse.beside(conn)
        conn.create_function("start_draft", warehouse.start_draft, side_effects=True)
        conn.create_function("publish_draft", warehouse.publish_draft, side_effects=True)
