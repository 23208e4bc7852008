"""Copies the dbt project that ships with the package into a folder of the user's."""

import shutil
from pathlib import Path

from pitchhouse.errors import InputError

PARTS = (
    "dbt_project.yml",
    "profiles.yml",
    "macros",
    "models",
    "python_models",
    "seeds",
    "tests/data",
)


def project_root() -> Path:
    """The checkout if this runs from one, or else the copy that the wheel carries."""
    beside = Path(__file__).resolve().parents[2]
    return beside if (beside / "dbt_project.yml").exists() else beside / "pitchhouse_project"


def lay_out(folder: Path, source: Path | None = None) -> None:
    if taken := [part for part in PARTS if (folder / part).exists()]:
        raise InputError(
            f"{folder / taken[0]} already exists, and is left alone. Name a new folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    for part in PARTS:
        original = (source or project_root()) / part
        if original.is_dir():
            shutil.copytree(original, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(original, folder)
