"""Feeds of one match a file, copied into rows. What their codes mean is left to SQL."""

from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from pitchhouse.errors import InputError
from pitchhouse.ingest.feeds import opta, sportec
from pitchhouse.ingest.feeds.records import RECORDS, reading
from pitchhouse.ingest.feeds.tree import read_tree

READERS = (
    *(opta.event_feeds, opta.match_feeds, opta.stats_perform_feeds, opta.whoscored_pages),
    *(sportec.event_feeds, sportec.match_feeds),
)


def read_feeds(files: pa.Table) -> pa.Table:
    """One row for each description of a match. A file's content, not its name, says which."""
    tables = [RECORDS.empty_table()]
    for feed in files.filter(pc.field("kind") == "feed").to_pylist():
        with reading(feed["path"]):
            tree = read_tree(Path(feed["path"]))
            records = [record for read in READERS for record in read(tree)]
        if not records:
            raise InputError(f"{feed['path']} describes no match in a layout that is known.")
        tables.append(pa.Table.from_pylist([r | {"file": feed["file"]} for r in records], RECORDS))
    return pa.concat_tables(tables)
