"""Swapping in a new file, whatever clients do with the old one."""

import subprocess
import sys
from contextlib import contextmanager

import duckdb
import pytest

from pitchhouse.build.formats import FORMAT_VERSION
from pitchhouse.build.warehouse import Warehouse

CLIENT = """
import duckdb, sys
connection = duckdb.connect(sys.argv[1])
print("open", flush=True)
for statement in sys.stdin:
    try:
        print(connection.execute(statement).fetchall(), flush=True)
    except duckdb.Error:
        print("refused", flush=True)
"""


@contextmanager
def killed_client(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", CLIENT, path], **pipes) as client:

        def execute(statement):
            print(statement, file=client.stdin, flush=True)
            return client.stdout.readline().strip()

        assert client.stdout.readline() == "open\n"
        try:
            yield execute
        finally:
            client.kill()


def publish(warehouse, rows):
    with duckdb.connect(warehouse.draft, config={"storage_compatibility_version": "v1.0.0"}) as new:
        new.execute(f"create table warehouse_format as select {FORMAT_VERSION} as format_version")
        new.execute(f"create table goals as from range({rows})")
    warehouse.publish_draft()


@pytest.mark.parametrize("wrote_before", [False, True])
@pytest.mark.parametrize("builds", [1, 2])
def test_a_client_of_an_old_file_cannot_alter_the_new_one(tmp_path, wrote_before, builds):
    warehouse = Warehouse(tmp_path)
    publish(warehouse, 10)
    with killed_client(warehouse.published) as execute:
        if wrote_before:
            execute("create table mine as select 1")
        for _ in range(builds):
            publish(warehouse, 100)
        assert execute("select count(*) from goals") == "[(10,)]"
        for statement in ("delete from goals where range < 3", "checkpoint", "drop table goals"):
            execute(statement)
    with duckdb.connect(warehouse.published) as new:
        assert new.sql("select count(*) from goals").fetchall() == [(100,)]

    # Once the client is gone, the next build leaves nothing of it.
    publish(warehouse, 100)
    assert [path for path in tmp_path.rglob("*") if not path.is_dir()] == [warehouse.published]


def test_what_a_killed_client_left_unsaved_is_not_read(tmp_path):
    warehouse = Warehouse(tmp_path)
    publish(warehouse, 10)
    with killed_client(warehouse.published) as execute:
        execute("delete from goals")
    with warehouse.read() as session:
        assert session.sql("select count(*) from goals").fetchall() == [(10,)]
