"""Says what a file in the data folder holds: by its fields where they tell, or else by its name."""

import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from pitchhouse.errors import InputError
from pitchhouse.ingest.sheets import column_name, is_parquet

# What office programs, editors and Windows leave beside the files that they open.
LITTER = r"~\$.*|.*~|thumbs\.db|desktop\.ini"
KINDS_NOT_READ = {"unused", "unknown", "tracking"}
KINDS_WITH_EVENTS = {"events", "match_file", "feed", "kloppy_events"}
TRACKING_NAMES = r".*(track(ing|ab)|position(s|al)|ma25|\b360\b|frames).*"
TRACKING_FIELDS = {"FrameSet", "visible_area", "event_uuid"}


# A row of `stg_files__kinds`.
Kind = dict[str, str]


def kinds_for(file: str, kinds: list[Kind]) -> list[Kind]:
    """Those of the file's subfolder, whose name may carry a suffix."""
    return [kind for kind in kinds if re.match(rf"{kind['source']}(?![a-z]).*/", file.lower())]


def kind_by_name(file: str, kinds: list[Kind]) -> str | None:
    """Where the name alone shows that the file is not to be read."""
    if _is_named(file, LITTER) or any(_is_named(file, kind["unused"]) for kind in kinds):
        return "unused"
    if _is_named(file, "three-sixty/.*"):
        return "tracking"
    is_readable = any(_is_named(file, rf".*\.({kind['suffixes']})") for kind in kinds)
    return None if is_readable else _unread_kind(file)


def kind_by_content(file: str, kinds: list[Kind], path: Path, head: bytes) -> str:
    fields = fields_in(path, head)
    if fields & TRACKING_FIELDS:
        return "tracking"
    by_fields = next((kind["kind"] for kind in kinds if _has(fields, kind["fields"])), None)
    by_path = next((kind["kind"] for kind in kinds if _is_named(file, kind["path"])), None)
    if kinds[0]["source"] == "wyscout" and is_object(head):
        is_one_match = fields & {"events", "match"} or fields >= {"teams", "players"}
        if is_one_match or (by_path == "events" and by_fields != "events"):
            return "match_file"
    return by_fields or by_path or _unread_kind(file)


def _unread_kind(file: str) -> str:
    return "tracking" if _is_named(file, TRACKING_NAMES) else "unknown"


def _has(found: set[str], fields: str) -> bool:
    """Half of the fields will do. Those joined by a plus count as one, and must all be there."""
    present = [found >= set(field.split("+")) for field in fields.split()]
    return bool(present) and 2 * sum(present) >= len(present)


def is_object(head: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*\{", head))


def _is_named(file: str, pattern: str) -> bool:
    """The pattern is for the end of the path, from any folder on."""
    return bool(pattern and re.fullmatch(rf"(.*/)?({pattern})", file, re.I))


def fields_in(path: Path, head: bytes) -> set[str]:
    if is_parquet(path):
        try:
            return set(map(column_name, pq.read_schema(path).names))
        except (OSError, pa.ArrowException) as error:
            raise InputError(f"{path} cannot be read: {error}") from None
    # A file in another encoding is still recognised, so that its reader can say what is wrong.
    text = head.replace(b"\0", b"").decode("ascii", "ignore")
    if path.suffix.lower() == ".csv":
        return set(map(column_name, set(re.split(r'[,;\t|"\r\n]', text))))
    return set(re.findall(r"<(\w+)" if path.suffix.lower() == ".xml" else r'"(\w+)"\s*:', text))
