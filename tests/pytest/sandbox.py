"""Runs a finished build's compiled SQL on other rows, which takes far less than starting dbt."""

import json

import duckdb


class Sandbox:
    def __init__(self, project):
        self.manifest = json.loads((project.code / "target/manifest.json").read_text())
        self.nodes = self.manifest["nodes"]
        self.database = project.warehouse / "build.duckdb"

    def run(self, query, **given):
        """Each given model's rows are Arrow, or SQL in which `built.<model>` is the build's own.

        Every SQL model between those and the query is built again.
        """
        with duckdb.connect() as session:
            session.execute(f"attach '{self.database}' as built (read_only)")
            session.execute("attach ':memory:' as build; use build")
            changed = {}

            def make(node):
                name = node["name"]
                if name in changed:
                    return changed[name]
                if name in given:
                    rows = given[name]
                    load = session.sql if isinstance(rows, str) else session.from_arrow
                    load(rows).create(name)
                    changed[name] = True
                    return True
                parents = (
                    node["depends_on"].get("nodes", []) if node.get("language") == "sql" else []
                )
                changed[name] = any([make(self.nodes[parent]) for parent in parents])  # noqa: C419
                if changed[name]:
                    session.execute(f"create table {name} as {node['compiled_code']}")
                else:
                    session.execute(f"create view {name} as from built.{name}")
                return changed[name]

            words = set(query.replace(",", " ").replace(")", " ").split())
            for node in self.nodes.values():
                if node["resource_type"] == "model" and node["name"] in words:
                    make(node)
            return session.sql(query).fetchall()
