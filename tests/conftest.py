import shutil

import pytest
from filelock import FileLock
from hypothesis import settings
from project import ROOT, WITH_UNIT_TESTS, Project
from sandbox import Sandbox

from pitchhouse.demo import write_demo

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Each of two workers starts on its half. The second's opens with work that needs no demo."""
    alone = [item for item in items if "demo" not in item.fixturenames]
    rest = [item for item in items if "demo" in item.fixturenames]
    half = len(items) // 2
    items[:] = [*rest[:half], *alone, *rest[half:]]


@pytest.fixture(scope="session")
def demo(tmp_path_factory, worker_id):
    """A finished build of the demo, with dbt's unit tests. All workers share it, and only read."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    output = shared / "demo.log"
    with FileLock(shared / "demo.lock"):
        project = Project(shared / "demo")
        if not output.exists():
            output.write_text(project.build(environment=WITH_UNIT_TESTS))
    project.first_output = output.read_text()
    return project


@pytest.fixture(scope="session")
def sandbox(demo):
    return Sandbox(demo)


@pytest.fixture(scope="session")
def code(tmp_path_factory):
    """One dbt project for all of a worker's tests that leave it as it is."""
    return tmp_path_factory.mktemp("code")


@pytest.fixture
def project(code, tmp_path):
    return Project(tmp_path / "club", code)


@pytest.fixture
def built(demo, project):
    """A copy of the demo's warehouse, to change."""
    return project.continuing(demo)


@pytest.fixture
def data(tmp_path):
    """A small data folder, with a name that is awkward for SQL, globs and shells."""
    folder = tmp_path / "club's [données] *"
    write_demo(folder, rounds=6)
    return folder


@pytest.fixture(scope="session")
def known_kinds(demo):
    with demo.working() as session:
        return session.table("stg_files__kinds").to_arrow_table()


@pytest.fixture
def tiny(tmp_path):
    folder = shutil.copytree(ROOT / "tests/tiny_project", tmp_path / "tiny")
    shutil.copytree(ROOT / "macros", folder / "macros")
    shutil.copy(ROOT / "profiles.yml", folder)
    return Project(folder)
