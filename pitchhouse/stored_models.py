"""Carries the `stored` schema from one build to the next, and between warehouses."""

from pathlib import Path

import duckdb
import pyarrow as pa

from pitchhouse.dbt_types import Session
from pitchhouse.errors import InputError
from pitchhouse.warehouse import Warehouse, read_pitchhouse_file

KEPT_SCHEMA = "pitchhouse_kept"
KEPT = pa.schema(
    [
        ("version", pa.int32()),
        *((name, pa.bool_()) for name in ("is_demo", "is_imported")),
        *((name, pa.string()) for name in ("settings", "match_id", "provider", "digest")),
    ]
)


def load_kept(session: Session, imports: dict[str, str]) -> pa.Table:
    """Copies imported models, or else the published, to KEPT_SCHEMA. Returns their matches."""
    if len(imports) > 1:
        raise InputError(
            f"Only one file of models can be used, but there are {', '.join(imports)}."
        )
    path = Path(*imports.values()) if imports else Warehouse.beside(session).published
    if not path.exists():
        return KEPT.empty_table()
    with read_pitchhouse_file(path) as source:
        _copy_models(source, session, KEPT_SCHEMA)
    return (
        session.sql(
            f"""select version, is_demo, {bool(imports)} as is_imported, settings,
                match_id, provider, digest
            from {KEPT_SCHEMA}.model_version cross join {KEPT_SCHEMA}.training_matches"""
        )
        .to_arrow_table()
        .cast(KEPT)
    )


def export_models(published: Session, path: Path) -> None:
    if path.exists():
        raise InputError(f"{path} already exists, and is left alone. Name a new file.")
    if path.suffix != ".duckdb":
        raise InputError(f"{path} must end in .duckdb, or no build would read it.")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".partial_{path.name}")
    draft.unlink(missing_ok=True)
    with duckdb.connect(draft, config={"storage_compatibility_version": "v1.0.0"}) as target:
        _copy_models(published, target, "stored")
        target.from_arrow(published.table("warehouse_format").to_arrow_table()).create(
            "warehouse_format"
        )
    draft.replace(path)


def _copy_models(source: Session, target: Session, schema: str) -> None:
    # Tables only: a view in a file from elsewhere could read anything on this machine.
    names = source.sql("select table_name from duckdb_tables() where schema_name = 'stored'")
    target.execute(f"drop schema if exists {schema} cascade; create schema {schema}")
    for (name,) in names.fetchall():
        if name.isidentifier():
            rows = source.table(f"stored.{name}").to_arrow_table()
            target.from_arrow(rows).create(f"{schema}.{name}")
