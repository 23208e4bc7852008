"""Short names for content, by which a build knows what has changed."""

import ast
import hashlib
import json
from functools import cache
from importlib import metadata
from pathlib import Path

import xxhash

PACKAGE = Path(__file__).parents[1]
# Those whose version can change a result.
LIBRARIES = (
    *("pitchhouse", "duckdb", "numpy", "pandas", "scipy", "scikit-learn", "treelite"),
    *("interpret-core", "xgboost", "xgboost-cpu", "kloppy"),
)


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()


def text_digest(*parts: object) -> str:
    return xxhash.xxh3_128_hexdigest(json.dumps(parts, default=str).encode())


@cache
def library_versions() -> str:
    """Of those that are installed, as JSON."""
    return json.dumps(
        {name: found.version for name in LIBRARIES for found in metadata.distributions(name=name)}
    )


def library_digest(code: str) -> str:
    """dbt sees a Python model's own code, but not the modules that it imports, or theirs."""
    used: set[Path] = set()
    waiting = _imported_by(code)
    while waiting:
        used |= waiting
        waiting = {module for path in waiting for module in _imports_of(path)} - used
    return text_digest(library_versions(), *map(file_digest, sorted(used)))


@cache
def package_digest() -> str:
    return text_digest(library_versions(), *map(file_digest, sorted(PACKAGE.rglob("*.py"))))


@cache
def _imports_of(module: Path) -> set[Path]:
    return _imported_by(module.read_text(encoding="utf-8"))


def _imported_by(code: str) -> set[Path]:
    names = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            parent = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names += [(parent + alias.name).split(".") for alias in node.names]
    paths = (
        PACKAGE.joinpath(*parts[1:end])
        for parts in names
        if parts[0] == PACKAGE.name
        for end in range(2, len(parts) + 1)
    )
    files = (file for path in paths for file in (path.with_suffix(".py"), path / "__init__.py"))
    return {file for file in files if file.is_file()}
