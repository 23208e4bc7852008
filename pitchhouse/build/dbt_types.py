"""Types for the two arguments that dbt passes to a Python model."""

from typing import Any, Protocol

from duckdb import DuckDBPyConnection, DuckDBPyRelation

Session = DuckDBPyConnection
Relation = DuckDBPyRelation


class Config(Protocol):
    def __call__(self, **config: object) -> None: ...

    def meta_get(self, key: str) -> Any: ...


class Dbt(Protocol):
    config: Config

    def ref(self, name: str) -> Relation: ...
