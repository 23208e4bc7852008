"""benchmarks/faults.py does the same at many more moments, and on a disk that is really full."""

import resource
import time
from functools import partial


def test_faults_leave_the_last_good_file_and_the_next_build_succeeds(demo, built):
    last_good = built.published.read_bytes()

    running = built.start("build", seed=1)
    next(line for line in running.stdout if "The models will be trained" in line)
    assert "Another build is running" in built.build(succeeds=False)
    running.kill()
    running.communicate()
    assert built.published.read_bytes() == last_good

    # No file may grow past a megabyte.
    no_room = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (2**20, 2**20))
    running = built.start("build", "--no-write-json", "--log-level-file=none", before_exec=no_room)
    running.communicate()
    assert running.returncode != 0
    assert built.published.read_bytes() == last_good

    running = built.start("build", "--quiet")
    while running.poll() is None and not (built.warehouse / "publishing.duckdb").exists():
        time.sleep(0.001)
    running.kill()
    running.communicate()
    assert built.published.read_bytes() == last_good

    assert "Valued by version 1 of the stored models" in built.build()
    assert built.fingerprints() == demo.fingerprints()


def test_a_working_file_that_was_cut_off_as_it_was_created_is_replaced(project, data):
    project.warehouse.mkdir()
    (project.warehouse / "build.duckdb").write_bytes(bytes(4096))
    assert "Completed successfully" in project.reading(data).dbt("run", "-s", "stg_files__listed")
