import pytest
from filelock import FileLock
from hypothesis import settings
from project import Project

from pitchhouse.demo import write_demo

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def demo(tmp_path_factory, worker_id):
    """A finished build of the demo, which all workers share. Tests only read it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    output = shared / "demo.log"
    with FileLock(shared / "demo.lock"):
        project = Project(shared / "demo", unit_tests=True)
        if not output.exists():
            output.write_text(project.build())
    project.first_output = output.read_text()
    return project


@pytest.fixture
def project(demo, tmp_path):
    return Project(tmp_path).parsed_like(demo)


@pytest.fixture
def built(demo, tmp_path):
    """A copy of the demo's build, to change."""
    return Project(tmp_path, copy_of=demo).without_schema_tests()


@pytest.fixture
def data(tmp_path):
    """A small data folder, with a name that is awkward for SQL, globs and shells."""
    folder = tmp_path / "club's [données] *"
    write_demo(folder, rounds=6)
    return folder
