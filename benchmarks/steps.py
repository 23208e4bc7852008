"""Times full builds of the demo and each folder, step by step. Usage: steps.py [DATA_FOLDER...]"""

import sys
import tempfile
from pathlib import Path

from harness import count_matches, run_dbt, slowest_steps

from pitchhouse.demo import write_demo


def main(folders: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        demo = Path(scratch) / "demo"
        write_demo(demo)
        print("| Data | Matches | Seconds | Peak GB | Slowest steps |\n|---|--:|--:|--:|---|")
        for number, data in enumerate([demo, *folders]):
            warehouse = Path(scratch) / str(number)
            usage = run_dbt(["build"], data, warehouse)
            print(
                f"| {data.name} | {count_matches(warehouse):,} | {usage.seconds:.0f} "
                f"| {usage.peak_gigabytes:.1f} | {slowest_steps(warehouse)} |"
            )


if __name__ == "__main__":
    main([Path(folder).resolve() for folder in sys.argv[1:]])
