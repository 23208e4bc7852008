"""Writes each table of a pandas HDF5 store as Parquet.

pandas pickles text columns, and a pickle can run any code. So this runs as a process of its own,
in which nothing but arrays and dates may be unpickled.
"""

import re
import sys
from pathlib import Path
from typing import Any

import pandas as pd

HARMLESS = re.compile(
    r"numpy\.(ndarray|dtype|_?core\.(multiarray\.(_reconstruct|scalar)|numeric\._frombuffer))"
    r"|datetime\.(datetime|date|time|timedelta|timezone)"
    r"|pandas\._libs\.(tslibs\.timestamps\._unpickle_timestamp|missing\.NA"
    r"|tslibs\.nattype\._+nat_unpickle)"
)


def refuse_code(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "pickle.find_class" and not HARMLESS.fullmatch(name := ".".join(arguments)):
        raise SystemExit(f"it holds a pickled {name}, which could run code.")


def write_tables(path: Path, folder: Path) -> None:
    with pd.HDFStore(path, mode="r") as store:
        for key in store:
            table = pd.DataFrame(store[key])
            table = table.reset_index() if any(table.index.names) else table
            texts = table.select_dtypes(["object", "str"]).columns
            name = re.sub(r"\W", "_", key.strip("/"))
            table.astype(dict.fromkeys(texts, "string")).to_parquet(folder / f"{name}.parquet")


if __name__ == "__main__":
    sys.addaudithook(refuse_code)
    write_tables(*map(Path, sys.argv[1:]))
