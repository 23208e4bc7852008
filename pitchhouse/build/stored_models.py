"""Carries the `stored` schema from one build to the next, and between warehouses."""

from pathlib import Path

import duckdb
import pyarrow as pa

from pitchhouse.build.dbt_types import Relation, Session
from pitchhouse.build.digests import text_digest
from pitchhouse.build.formats import read_pitchhouse_file
from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError

KEPT_SCHEMA = "pitchhouse_kept"
KEPT = pa.schema(
    [
        ("version", pa.int32()),
        *((name, pa.bool_()) for name in ("is_demo", "is_imported")),
        *((name, pa.string()) for name in ("settings", "models_digest", "match_id", "provider")),
        *((name, pa.string()) for name in ("digest", "actions_digest", "starter")),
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
        names = _copy_models(source, session, KEPT_SCHEMA)
    hashes = (f"select sum(hash(rows)) from {KEPT_SCHEMA}.{name} as rows" for name in names)
    digest = text_digest(*(session.sql(query).fetchall() for query in hashes))
    return (
        session.sql(
            f"""select version, is_demo, {bool(imports)} as is_imported, settings,
                '{digest}' as models_digest, match_id, provider, digest, actions_digest, starter
            from {KEPT_SCHEMA}.model_version cross join {KEPT_SCHEMA}.training_matches
            where not is_starter"""
        )
        .to_arrow_table()
        .cast(KEPT)
    )


def keeps_models(training_plan: Relation) -> bool:
    return training_plan.select("is_training").fetchall() == [(False,)]


def kept(session: Session, name: str) -> pa.Table:
    """A table of the models at hand, which `load_kept` has copied in."""
    return session.table(f"{KEPT_SCHEMA}.{name}").to_arrow_table()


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


def _copy_models(source: Session, target: Session, schema: str) -> list[str]:
    # Tables only: a view in a file from elsewhere could read anything on this machine.
    tables = source.sql("select table_name from duckdb_tables() where schema_name = 'stored'")
    names = sorted(name for (name,) in tables.fetchall() if name.isidentifier())
    target.execute(f"drop schema if exists {schema} cascade; create schema {schema}")
    for name in names:
        rows = source.table(f"stored.{name}").to_arrow_table()
        target.from_arrow(rows).create(f"{schema}.{name}")
    return names
