"""Interrupts builds of a simulated league, and checks what is left. Usage: faults.py [SMALL_DISK]

SMALL_DISK is an empty folder on a filesystem of at most 2 GB, such as a tmpfs, which gets filled.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import ROOT, fingerprints, run_dbt

from pitchhouse.demo import write_demo

KILLS = 20
FREE_MEGABYTES = (0, 2, 10, 30)


class Trial:
    """The data flips between two states, so that every build has work to do."""

    def __init__(self, scratch: Path, warehouse: Path) -> None:
        self.scratch, self.data, self.warehouse = scratch, scratch / "data", warehouse
        self.published = warehouse / "pitchhouse.duckdb"
        self.expected: dict[int, object] = {}
        for self.rounds in (7, 6):
            write_demo(scratch / str(self.rounds), rounds=self.rounds)
            self.lay_out_data()
            self.seconds = run_dbt(["build"], self.data, warehouse).seconds
            self.expected[self.rounds] = fingerprints(self.published)

    def lay_out_data(self) -> None:
        shutil.copytree(self.scratch / str(self.rounds), self.data, dirs_exist_ok=True)

    def start(self) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [
                *(Path(sys.executable).with_name("dbt"), "build", "--quiet"),
                *("--vars", json.dumps({"data_dir": str(self.data)})),
                *("--target-path", self.warehouse / "target"),
            ],
            cwd=ROOT,
            env=os.environ | {"PITCHHOUSE_WAREHOUSE": str(self.warehouse)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def survives(self, fault: Callable[[Trial], str]) -> None:
        last_good, self.rounds = self.expected[self.rounds], 13 - self.rounds
        self.lay_out_data()
        what = fault(self)
        left = fingerprints(self.published)
        assert left in (last_good, self.expected[self.rounds]), what
        self.lay_out_data()
        self.seconds = run_dbt(["build"], self.data, self.warehouse).seconds
        assert fingerprints(self.published) == self.expected[self.rounds], what
        print(f"{what}: left the {'last' if left == last_good else 'new'} file whole", flush=True)


def kill(trial: Trial, share: float, while_publishing: bool) -> str:
    build = trial.start()
    while while_publishing and not (trial.warehouse / "publishing.duckdb").exists():
        time.sleep(0.002)
    delay = share * (1 if while_publishing else trial.seconds)
    time.sleep(delay)
    build.kill()
    build.communicate()
    return f"Killed {delay:.2f} s into {'publishing' if while_publishing else 'the build'}"


def fill_disk(trial: Trial, megabytes: int) -> str:
    ballast = trial.warehouse / "ballast"
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(ballast).free - megabytes * 2**20)
    output, _ = trial.start().communicate()
    ballast.unlink()
    return (
        f"{megabytes} MB free ({'reported' if 'No space left' in output else repr(output[-300:])})"
    )


def build_twice(trial: Trial) -> str:
    outputs = [build.communicate()[0] for build in (trial.start(), trial.start())]
    assert sum("Another build is running" in output for output in outputs) == 1, outputs
    return "Two builds at once"


def cut_a_file(trial: Trial) -> str:
    path = trial.data / "wyscout/events_Pantry_League.json"
    os.truncate(path, path.stat().st_size // 2)
    output, _ = trial.start().communicate()
    assert path.name in output, output
    return "A truncated file"


def main(small_disk: Path | None) -> None:
    if small_disk and shutil.disk_usage(small_disk).total > 2**31:
        sys.exit(f"{small_disk} is on a filesystem of over 2 GB, which will not be filled.")
    with (
        tempfile.TemporaryDirectory() as scratch,
        tempfile.TemporaryDirectory(dir=small_disk) as out,
    ):
        trial = Trial(Path(scratch), Path(out))
        for megabytes in FREE_MEGABYTES if small_disk else ():
            trial.survives(partial(fill_disk, megabytes=megabytes))
        trial.survives(build_twice)
        trial.survives(cut_a_file)
        moments = random.Random(0)
        for number in range(KILLS):
            trial.survives(partial(kill, share=moments.random(), while_publishing=number % 4 == 3))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
