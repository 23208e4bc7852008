"""The rows that every feed is copied into. Values stay text, for SQL to judge."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa

from pitchhouse.errors import InputError

Record = dict[str, Any]


def texts(names: str) -> list[tuple[str, pa.DataType]]:
    return [(name, pa.string()) for name in names.split()]


EVENT = pa.struct(
    [
        *texts("event_id code period minute second stamp team_id player_id player_name"),
        *texts("outcome x y"),
        ("marks", pa.map_(pa.string(), pa.string())),
    ]
)
PLAYER = pa.struct(
    [
        *texts("team_id player_id name full_name position height"),
        ("is_starter", pa.bool_()),
    ]
)
RECORDS = pa.schema(
    [
        *texts("file provider match_id competition_id competition_name country_name format"),
        *texts("season_id season_name round stage status kickoff time_zone is_neutral"),
        *texts("home_team_id home_team_name home_goals home_shootout_goals"),
        *texts("away_team_id away_team_name away_goals away_shootout_goals"),
        ("players", pa.list_(PLAYER)),
        ("events", pa.list_(EVENT)),
    ]
)


def of_side(side: str, **facts: str | None) -> Record:
    return {f"{side}_{name}": value for name, value in facts.items()}


def joined(*parts: str | None) -> str | None:
    return " ".join(filter(None, parts)) or None


@contextmanager
def reading(what: object) -> Iterator[None]:
    """A parser may fail in any way on a file that is not what it expects."""
    try:
        yield
    except KeyError as error:
        raise InputError(f"{what} cannot be read: the field {error} is missing.") from None
    except TypeError, AttributeError, IndexError:
        cause = "a part is missing, or not laid out as the provider ships it."
        raise InputError(f"{what} cannot be read: {cause}") from None
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{what} cannot be read: {error}") from None
