"""Says what a file in the data folder holds: by its fields where they tell, or else by its name."""

import re
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from pitchhouse.errors import InputError
from pitchhouse.sheets import column_name, is_parquet


@dataclass(frozen=True)
class Kind:
    name: str
    # A file with half of these is of this kind. The first such kind of its source counts.
    fields: str
    # A file with this path is of this kind whatever it holds, so damage to it is an error.
    path: str = ""

    def shows_in(self, found: set[str]) -> bool:
        fields = set(self.fields.split())
        return bool(fields) and 2 * len(fields & found) >= len(fields)


@dataclass(frozen=True)
class Source:
    suffixes: str
    kinds: list[Kind]
    unused: str = ""


JSON, SHEET = r"json|json\.gz", "csv|parquet"
SOURCES = {
    "wyscout": Source(
        JSON,
        [
            Kind("events", "matchPeriod eventSec", r"(events(_[^/]*)?|\d+)\.[^/]*"),
            Kind("matches", "teamsData dateutc", r"matches(_[^/]*)?\.[^/]*"),
            Kind("players", "shortName role", r"players(_[^/]*)?\.[^/]*"),
            Kind("teams", "officialName", r"teams(_[^/]*)?\.[^/]*"),
            Kind("competitions", "format", r"competitions(_[^/]*)?\.[^/]*"),
        ],
        unused=r"[^/]*(coaches|referees|playerank|tags2name|eventid2name)[^/]*",
    ),
    "statsbomb": Source(
        JSON,
        [
            Kind("events", "index period timestamp", r"events/(.*/)?\d+\..*"),
            Kind("matches", "match_date home_team", r"matches/(.*/)?\d+\..*"),
            Kind("lineups", "lineup", r"lineups/(.*/)?\d+\..*"),
            Kind("competitions", "competition_id", r"competitions\..*"),
        ],
        unused=r"(three-sixty|doc|img)/.*|.*\.(md|pdf)",
    ),
    **{
        name: Source(
            "xml|json",
            [
                Kind("feed", "matchInfo liveData"),
                Kind("feed", "Game SoccerDocument"),
                Kind("feed", "MatchInformation Event"),
            ],
        )
        for name in ("opta", "statsperform", "sportec")
    },
    "spadl": Source(
        SHEET,
        [
            Kind("events", "period_id time_seconds start_x start_y end_x end_y", r"actions\..*"),
            Kind("matches", "home_team_id away_team_id", r"(matches|games)\..*"),
        ],
    ),
    "spi": Source(
        "csv",
        [
            Kind("matches", "team1 team2 spi1 spi2", r"spi_matches\..*"),
            Kind("club_overrides", "spi_name", r"club_overrides\..*"),
        ],
        unused=r"[^/]*rankings[^/]*",
    ),
    "rules": Source(
        "csv",
        [
            Kind("points_deductions", "team_id", r"points_deductions\..*"),
            Kind("league_rules", "competition_id", r"league_rules\..*"),
        ],
    ),
    "models": Source("duckdb", [Kind("models", "", r".*")]),
}
# What office programs, editors and Windows leave beside the files that they open.
LITTER = r"~\$.*|.*~|thumbs\.db|desktop\.ini"
KINDS_NOT_READ = {"unused", "unknown"}
KINDS_WITH_EVENTS = {"events", "match_file", "feed"}


def source_of(file: str) -> str | None:
    return next((name for name in SOURCES if re.match(rf"{name}(?![a-z]).*/", file.lower())), None)


def kind_by_name(file: str) -> str | None:
    """Where the name alone shows that the file is not to be read."""
    source = SOURCES.get(source_of(file) or "")
    if _is_named(file, LITTER) or (source and _is_named(file, source.unused)):
        return "unused"
    return None if source and _is_named(file, rf".*\.({source.suffixes})") else "unknown"


def kind_by_content(file: str, path: Path, head: bytes) -> str:
    source = str(source_of(file))
    kinds, fields = SOURCES[source].kinds, _fields_in(path, head)
    by_fields = next((kind.name for kind in kinds if kind.shows_in(fields)), None)
    by_path = next((kind.name for kind in kinds if _is_named(file, kind.path)), None)
    if source == "wyscout" and is_object(head):
        is_one_match = fields & {"events", "match"} or fields >= {"teams", "players"}
        return "match_file" if is_one_match or by_path == "events" else by_path or "unknown"
    return by_fields or by_path or "unknown"


def is_object(head: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf)?\s*\{", head))


def _is_named(file: str, pattern: str) -> bool:
    """The pattern is for the end of the path, from any folder on."""
    return bool(pattern and re.fullmatch(rf"(.*/)?({pattern})", file, re.I))


def _fields_in(path: Path, head: bytes) -> set[str]:
    if is_parquet(path):
        try:
            return set(map(column_name, pq.read_schema(path).names))
        except (OSError, pa.ArrowException) as error:
            raise InputError(f"{path} cannot be read: {error}") from None
    # A file in another encoding is still recognised, so that its reader can say what is wrong.
    text = head.replace(b"\0", b"").decode("ascii", "ignore")
    if path.suffix.lower() == ".csv":
        return set(map(column_name, set(re.split(r'[,;\t|"\n]', text))))
    return set(re.findall(r"<(\w+)" if path.suffix.lower() == ".xml" else r'"(\w+)"\s*:', text))
