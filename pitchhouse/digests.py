"""Short names for content, by which a build knows what has changed."""

import hashlib
import json
from functools import cache
from importlib import metadata
from pathlib import Path

import xxhash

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


@cache
def library_digest() -> str:
    """dbt sees a Python model's own code, but not the code that it imports."""
    modules = sorted(Path(__file__).parent.rglob("*.py"))
    return text_digest(library_versions(), *map(file_digest, modules))
