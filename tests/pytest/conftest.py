import pytest
from hypothesis import settings
from project import Project

from pitchhouse.demo import write_demo

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """A finished build of the demo. Tests only read it."""
    project = Project(tmp_path_factory.mktemp("demo"), unit_tests=True)
    project.first_output = project.build()
    return project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def built(demo, tmp_path):
    """A copy of the demo's build, to change."""
    return Project(tmp_path, copy_of=demo)


@pytest.fixture
def data(tmp_path):
    """A small data folder, with a name that is awkward for SQL, globs and shells."""
    folder = tmp_path / "club's [données] *"
    write_demo(folder, rounds=6)
    return folder
