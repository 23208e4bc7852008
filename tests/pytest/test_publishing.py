"""benchmarks/faults.py interrupts many more moments, and fills a real disk."""

import resource
import time
from functools import partial

WAITS = """
import pathlib, time

def model(dbt, session):
    print("Waiting", flush=True)
    while pathlib.Path("wait").exists():
        time.sleep(0.05)
    return session.sql("select md5(range::varchar) as bulk from range(500000)")
"""


def test_a_failure_publishes_nothing_and_is_reported_as_one(tiny):
    tiny.edit("models/_models.yml", "    columns:\n", "    columns:\n      - name: renamed\n")
    assert "describes a column that it lacks: renamed" in tiny.build()
    last_good = tiny.published.read_bytes()

    tiny.edit("shots.csv", "0.75", "75")
    assert "Nothing was published: a model or test failed" in tiny.build(succeeds=False)

    tiny.edit("shots.csv", "75", "0.5")
    tiny.edit("models/totals.sql", "meta={", "meta={'order_by': 'renamed', ")
    output = tiny.build(succeeds=False)
    assert '"renamed" not found' in output
    assert "ERROR=1" in output
    assert "keyboard interrupt" not in output
    assert tiny.published.read_bytes() == last_good


def test_faults_leave_the_last_good_file_and_the_next_build_succeeds(tiny):
    # A build that was stopped as it created its working file left this.
    tiny.warehouse.mkdir()
    (tiny.warehouse / "build.duckdb").write_bytes(bytes(4096))
    tiny.build()
    last_good = tiny.published.read_bytes()
    tiny.edit("shots.csv", "c,0.75", "c,1")
    tiny.write("models/custom/waits.py", WAITS)

    tiny.write("wait", "")
    with tiny.start("build") as running:
        try:
            next(line for line in running.stdout if "Waiting" in line)
            assert "Another build is running" in tiny.build(succeeds=False)
        finally:
            running.kill()
    (tiny.folder / "wait").unlink()
    assert tiny.published.read_bytes() == last_good

    # No file may grow past a megabyte.
    no_room = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (2**20, 2**20))
    running = tiny.start("build", "--no-write-json", "--log-level-file=none", before_exec=no_room)
    running.communicate()
    assert running.returncode != 0
    assert tiny.published.read_bytes() == last_good

    with tiny.start("build", "--quiet") as running:
        while running.poll() is None and not (tiny.warehouse / "publishing.duckdb").exists():
            time.sleep(0.001)
        running.kill()
    assert tiny.published.read_bytes() == last_good

    tiny.build()
    assert tiny.query("select xg from totals where match_id = 'c'") == [(1,)]


def test_the_file_is_in_the_format_of_duckdb_1(demo):
    [(tags,)] = demo.query("select tags from duckdb_databases() where database_name = 'pitchhouse'")
    assert tags["storage_version"] == "v1.0.0+"
