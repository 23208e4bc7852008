"""Restates what an API or a data frame saved in the layout that the provider's own files have."""

import ast
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from pitchhouse.ingest import spellings
from pitchhouse.ingest.file_checks import JSON_SUFFIX, check_file
from pitchhouse.ingest.file_kinds import fields_in, is_object
from pitchhouse.ingest.sheets import column_name, is_parquet, read_sheets

Row = dict[str, Any]

WYSCOUT_LISTS = ("matches", "competitions", "competition", "teams", "players")
# statsbombpy joins these objects' names to their fields', as in `pass_end_location`.
STATSBOMB_OBJECTS = (
    "pass|shot|carry|duel|dribble|goalkeeper|interception|clearance|miscontrol|foul_committed"
    "|bad_behaviour|substitution|player_off|ball_receipt|ball_recovery|tactics|50_50"
)
# And it keeps only the name of these.
STATSBOMB_NAMED = (
    "type|team|player|position|outcome|height|body_part|technique|recipient|card|replacement"
)


def restater(source: str, path: Path, head: bytes) -> Callable[[Path, Path], None] | None:
    """The function that this file needs, if any. What it writes needs none."""
    is_json = bool(re.search(JSON_SUFFIX, path.name, re.I))
    if source == "spadl":
        return _spadl_table if is_json else None
    if source == "wyscout":
        found = fields_in(path, head)
        if re.search(rb'"type"\s*:\s*\{\s*"(primary|secondary)"', head):
            return None if "events" in found else _wyscout_v3_events
        wraps_list = re.search(rf'"({"|".join(WYSCOUT_LISTS)}|seasons)"\s*:\s*\['.encode(), head)
        is_one_match = found & {"events", "match", "coaches", "formations", "referees"}
        is_wrapper = is_object(head) and wraps_list and ("matches" in found or not is_one_match)
        return _wyscout_lists if is_wrapper else None
    if source == "statsbomb":
        is_flat = re.search(rb'"(type|home_team)([._]\w+)?"\s*:\s*("|\{\s*"\d)', head)
        is_nested = re.search(rb'"(type|home_team)"\s*:\s*\{\s*"[a-z]', head)
        is_by_column = re.match(rb'\W*\w+"\s*:\s*\{\s*"\d+"\s*:', head)
        is_table = not is_json or is_by_column or (is_flat and not is_nested)
        return _statsbomb_table if is_table else None
    return None


def _spadl_table(path: Path, folder: Path) -> None:
    table = pd.DataFrame(_rows(path))
    # pandas writes dates as milliseconds.
    if pd.api.types.is_numeric_dtype(table.get("game_date")):
        table["game_date"] = pd.to_datetime(table["game_date"], unit="ms")
    texts = table.select_dtypes(["object", "str"]).columns
    table.astype(dict.fromkeys(texts, "string")).to_parquet(folder / f"{path.stem}.parquet")


def _wyscout_v3_events(path: Path, folder: Path) -> None:
    for match_id, events in _by_match(_rows(path), "matchId").items():
        _save(folder, match_id or "events", {"events": events})


def _wyscout_lists(path: Path, folder: Path) -> None:
    for page, wrapper in enumerate(_documents(path), 1):
        for name in wrapper.keys() & set(WYSCOUT_LISTS):
            records = wrapper[name] if isinstance(wrapper[name], list) else [wrapper[name]]
            _save(folder, f"{name}_{page}", records)


def _statsbomb_table(path: Path, folder: Path) -> None:
    rows = _rows(path)
    columns = {column for row in rows for column in row}
    if columns >= {"period", "timestamp"}:
        events = [_statsbomb_event({"index": n} | row) for n, row in enumerate(rows, 1)]
        for match_id, of_match in _by_match(events, "match_id").items():
            _save(folder, match_id or path.stem, of_match)
    elif columns >= {"match_id", "match_date"}:
        _save(folder, "matches", [_statsbomb_match(row) for row in rows])
    else:
        # A file that is not read is reported by its name.
        (folder / f"{path.stem}.txt").touch()


def _statsbomb_event(row: Row) -> Row:
    event: Row = {}
    for column, value in row.items():
        parts = re.fullmatch(
            rf"(?:({STATSBOMB_OBJECTS})_)?(?:({STATSBOMB_NAMED})(?:_(id|name))?|(.+))",
            column.replace(".", "_"),
        )
        assert parts
        holder, named, part, plain = parts.groups()
        target = event.setdefault(holder, {}) if holder else event
        if named and not isinstance(value, dict):
            target.setdefault(named, {})[part or "name"] = value
        else:
            target[named or plain] = value
    return event


def _statsbomb_match(row: Row) -> Row:
    """statsbombpy names a competition "England - Premier League", and may give no ids."""
    row = {column.rpartition(".")[2]: value for column, value in row.items()}
    country, _, competition = str(row.get("competition", "")).rpartition(" - ")
    season = row.get("season_name", row.get("season"))
    return row | {
        "competition": {
            "competition_id": row.get("competition_id", row.get("competition")),
            "competition_name": row.get("competition_name", competition or None),
            "country_name": row.get("country_name", country or None),
        },
        "season": {"season_id": row.get("season_id", season), "season_name": season},
        "competition_stage": {"name": row.get("competition_stage")},
        "metadata": {name: row.get(name) for name in row if name.endswith("fidelity_version")},
        **{
            team: {
                f"{team}_id": row.get(f"{team}_id"),
                f"{team}_name": row.get(f"{team}_name", row.get(team)),
            }
            for team in ("home_team", "away_team")
        },
    }


def _rows(path: Path) -> list[Row]:
    """A table's rows, without their gaps."""
    if is_parquet(path):
        rows = pq.read_table(path).to_pylist()
    elif path.suffix.lower() == ".csv":
        rows = _statsbomb_sheet(path)
    elif len(documents := _documents(path)) == 1 and isinstance(documents[0], list):
        rows = documents[0]
    elif len(documents) == 1 and all(isinstance(v, dict) for v in documents[0].values()):
        rows = pd.DataFrame(documents[0], dtype=object).to_dict("records")
    else:
        rows = documents
    return [
        {name: _tidy(value) for name, value in row.items() if value is not None and value == value}
        for row in rows
    ]


def _documents(path: Path) -> list[Any]:
    """JSON lines hold one a line, and any other file just one."""
    check_file(path)
    with (gzip.open if path.suffix.lower() == ".gz" else open)(
        path, "rt", encoding="utf-8-sig"
    ) as file:
        return list(json.loads("[" + re.sub(r"\}\s*\n\s*\{", "},{", file.read()) + "]"))


def _statsbomb_sheet(path: Path) -> list[Row]:
    names = [name for name in fields_in(path, path.read_bytes()[: 2**13]) if name]
    key = next((name for name in ("timestamp", "match_date") if name in names), None)
    if not key:
        return []
    wanted = (name for name in names if re.fullmatch(rf"({STATSBOMB_OBJECTS}|[a-z])[a-z_.]+", name))
    fields = [
        pa.field(name, pa.timestamp("us") if name == "match_date" else pa.string(), name != key)
        for name in {column_name(name) for name in wanted} - {"file", "line"}
    ]
    rows = read_sheets({path.name: str(path)}, pa.schema(fields)).to_pylist()
    return [{name: _literal(cell) for name, cell in row.items()} for row in rows]


def _literal(cell: Any) -> Any:
    """pandas saves lists, objects and truth values as Python writes them."""
    if not isinstance(cell, str):
        return cell
    if cell.startswith(("[", "{")):
        return json.loads(cell) if cell.startswith(('[{"', '{"')) else ast.literal_eval(cell)
    if re.fullmatch(r"-?\d+[.,]\d+", cell):
        return spellings.number(cell, "," if "," in cell else ".")
    return {"true": True, "false": False}.get(cell.lower(), cell)


def _tidy(value: Any) -> Any:
    """Text may be padded, and a column of ids that has gaps is saved as floats."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    if isinstance(value, dict):
        return {name: _tidy(item) for name, item in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _by_match(rows: list[Row], key: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[str(row.get(key, ""))].append(row)
    return groups


def _save(folder: Path, name: str, content: object) -> None:
    (folder / f"{name.replace('/', '_')}.json").write_text(json.dumps(content, default=str))
