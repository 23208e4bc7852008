"""Progress lines in dbt's own log, for steps that take more than a moment."""

import time
from collections.abc import Iterable, Iterator

from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note

SECONDS_BETWEEN_LINES = 3


def note(line: str) -> None:
    fire_event(Note(msg=f"    {line}"))


def with_progress[Item](
    items: Iterable[Item], doing: str, total: int | None = None
) -> Iterator[Item]:
    last_line = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            note(f"{doing}: {done}{f' of {total}' if total else ''} done")
        yield item
