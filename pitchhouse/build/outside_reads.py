"""Says whether a query's rows can change while its parents' stay the same."""

import json
from functools import cache
from typing import Any

import duckdb

SELF_CONTAINED_TABLE_FUNCTIONS = {"unnest", "range", "generate_series", "json_each", "json_tree"}
CHANGING_VALUES = {
    *("now", "today", "current_date", "current_time", "current_timestamp", "localtime"),
    *("localtimestamp", "get_current_time", "get_current_timestamp", "transaction_timestamp"),
    *("age", "random", "uuid", "gen_random_uuid", "getenv", "getvariable"),
}


def reads_outside(query: str, parents: list[str]) -> bool:
    """True for a file, the clock, a table that is no parent, or SQL that cannot be analysed."""
    nodes: list[dict[str, Any]] = []

    def visit(node: dict[str, Any]) -> dict[str, Any]:
        nodes.append(node)
        return node

    with _parser().cursor() as session:
        [(tree,)] = session.execute("select json_serialize_sql(?)", [query]).fetchall()
    if json.loads(tree, object_hook=visit)["error"]:
        return True
    steps = (step["key"] for node in nodes for step in node.get("cte_map", {}).get("map", []))
    known = {name.replace('"', "").lower() for name in (*parents, *steps)}
    return any(_is_outside(node, known) for node in nodes)


def _is_outside(node: dict[str, Any], known: set[str]) -> bool:
    match node.get("type"):
        case "BASE_TABLE":
            return ".".join(node["qualified_name"]["path"]).lower() not in known
        case "TABLE_FUNCTION":
            return node["function"]["function_name"] not in SELF_CONTAINED_TABLE_FUNCTIONS
        case "FUNCTION":
            return node["function_name"] in CHANGING_VALUES
        case "COLUMN_REF":
            return node["column_names"][0].lower() in CHANGING_VALUES - {"age", "today", "now"}
    return False


@cache
def _parser() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config={"threads": 1})
