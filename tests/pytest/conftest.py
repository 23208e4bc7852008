import pytest
from filelock import FileLock
from hypothesis import settings
from project import SAVED_PARSE, Project
from sandbox import Sandbox

from pitchhouse.demo import write_demo

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared(tmp_path_factory, worker_id):
    """A folder that all workers share."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def demo(shared):
    """A finished build of the demo. Tests only read it."""
    output = shared / "demo.log"
    with FileLock(shared / "demo.lock"):
        project = Project(shared / "demo", unit_tests=True)
        if not output.exists():
            output.write_text(project.build())
    project.first_output = output.read_text()
    return project


@pytest.fixture(scope="session")
def untested(shared):
    """The project without schema tests, for its saved parse."""
    with FileLock(shared / "untested.lock"):
        project = Project(shared / "untested")
        if not (project.folder / SAVED_PARSE).exists():
            project.without_schema_tests().dbt("parse")
    return project


@pytest.fixture
def project(demo, tmp_path):
    return Project(tmp_path).parsed_like(demo)


@pytest.fixture
def built(demo, untested, tmp_path):
    """A copy of the demo's build, to change."""
    return Project(tmp_path, copy_of=demo).without_schema_tests().parsed_like(untested)


@pytest.fixture
def data(tmp_path):
    """A small data folder, with a name that is awkward for SQL, globs and shells."""
    folder = tmp_path / "club's [données] *"
    write_demo(folder, rounds=6)
    return folder


@pytest.fixture(scope="session")
def sandbox(demo):
    return Sandbox(demo)
