"""Writes published tables as Parquet or CSV."""

import tempfile
from pathlib import Path

from pitchhouse.build.dbt_types import Relation, Session
from pitchhouse.build.own_files import move_into
from pitchhouse.errors import InputError

# A spreadsheet runs a cell that starts so, unless an apostrophe comes first.
FORMULA_START = r"^(\s*[=+\-@]|[\t\r])"


def export(session: Session, names: list[str], file_format: str, folder: Path) -> int:
    """With no names, every table. A view is computed on demand and far larger, so must be named."""
    tables = session.sql("from information_schema.tables where table_schema = 'main'")
    kinds = dict(tables.select("table_name, table_type").fetchall())
    names = [name.lower() for name in names] or [n for n in kinds if kinds[n] != "VIEW"]
    if unknown := [name for name in names if name not in kinds]:
        raise InputError(f"There is no table {unknown[0]}. There are: {', '.join(sorted(kinds))}.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".exporting-", dir=folder.resolve()) as staging:
        drafts = [Path(staging, f"{name}.{file_format}") for name in names]
        for name, draft in zip(names, drafts, strict=True):
            if file_format == "csv":
                _defused(session.table(name)).write_csv(str(draft))
            else:
                session.table(name).write_parquet(str(draft), compression="zstd")
        move_into(folder, {draft.name: draft for draft in drafts}, "--out")
    return len(names)


def _defused(table: Relation) -> Relation:
    return table.select(
        ", ".join(
            f"""regexp_replace("{name}", '{FORMULA_START}', '''\\1') as "{name}" """
            if str(kind) == "VARCHAR"
            else f'"{name}"'
            for name, kind in zip(table.columns, table.types, strict=True)
        )
    )
