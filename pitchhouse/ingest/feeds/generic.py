"""Impect, Metrica and DataFactory, which kloppy reads."""

import json
import re
import sys
from collections import defaultdict
from contextlib import ExitStack
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from pitchhouse.build.progress import with_progress
from pitchhouse.errors import InputError
from pitchhouse.ingest.feeds.records import RECORDS, Record, joined, of_side, reading, texts
from pitchhouse.ingest.feeds.tree import Node, as_text, read_tree

# kloppy's function for each provider, and its argument for each kind of file.
LOADERS = {
    "impect": ("load", {"kloppy_events": "event_data", "kloppy_lineups": "lineup_data"}),
    "metrica": ("load_event", {"kloppy_events": "event_data", "kloppy_lineups": "meta_data"}),
    "datafactory": ("load", {"kloppy_events": "event_data"}),
}
NO_PART_OF_AN_ID = rf"events?|lineups?|meta(data)?|data|epts|raw|json|xml|zip|{'|'.join(LOADERS)}"
PARTS = pa.schema(texts("file path digest source kind match_id"))


def identify_parts(files: pa.Table) -> pa.Table:
    """Impect's and Metrica's events do not name their match, so a file's name must."""
    parts = files.filter(pc.starts_with(pc.field("kind"), "kloppy_")).to_pylist()
    for part in parts:
        path = Path(part["path"])
        if part["source"] == "datafactory":
            with reading(path):
                name = read_tree(path).required("content/match/matchId")
        else:
            name = _id_in(path.name) or _id_in(part["file"].partition("/")[2]) or "1"
        part["match_id"] = f"{part['source']}:{name}"
    return pa.Table.from_pylist(parts, PARTS)


def read_through_kloppy(identified: pa.Table) -> pa.Table:
    parts = identified.sort_by("file").to_pylist()
    if parts and not find_spec("kloppy"):
        raise InputError(
            f"{parts[0]['file']} is read through kloppy, which is not installed. "
            f"Install it with: {sys.executable} -m pip install 'kloppy>=3.19,<4'"
        )
    matches: dict[str, dict[str, Record]] = defaultdict(dict)
    for part in parts:
        first = matches[part["match_id"]].setdefault(part["kind"], part)
        if first["digest"] != part["digest"]:
            raise InputError(
                f"{first['file']} and {part['file']} both hold match {part['match_id']}, but "
                "differ. Keep only the right copy."
            )
    played = [match for match in matches.values() if "kloppy_events" in match]
    records = map(_match, with_progress(played, "Reading matches", len(played)))
    return pa.Table.from_pylist(list(records), RECORDS)


def _id_in(name: str) -> str:
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"\(\d+\)", "", name.lower()))
    return "_".join(word for word in words if not re.fullmatch(NO_PART_OF_AN_ID, word))


def _match(parts: dict[str, Record]) -> Record:
    events = parts["kloppy_events"]
    function, arguments = LOADERS[events["source"]]
    if set(arguments) - set(parts):
        raise InputError(
            f"{events['path']} needs its lineups or metadata beside it, in a file that is named "
            "alike: events_7.json goes with lineups_7.json or metadata_7.xml."
        )
    with reading(events["path"]), ExitStack() as stack:
        # Open files, as kloppy would take a path with brackets or quotes for something else.
        opened = {
            argument: stack.enter_context(Path(parts[kind]["path"]).open("rb"))
            for kind, argument in arguments.items()
        }
        dataset = getattr(import_module(f"kloppy.{events['source']}"), function)(**opened)
        described = read_tree(Path(parts.get("kloppy_lineups", events)["path"])).one("content")
        return {
            **{name: events[name] for name in ("file", "match_id")},
            "provider": events["source"],
            **_description(dataset.metadata, described),
            "events": _events(dataset, Path(events["path"])),
        }


def _description(metadata: Any, source: Node) -> Record:
    """kloppy drops the competition, and the date of all but DataFactory's matches."""
    record = {
        "competition_id": source.text("iterationId", "match/leagueId"),
        "competition_name": source.text("match/league"),
        "season_id": source.text("iterationId", "match/competitionId"),
        "kickoff": source.text("dateTime", "Metadata/Sessions/Session/Start")
        or as_text(metadata.date),
        "players": [_player(team, player) for team in metadata.teams for player in team.players],
    }
    for team in metadata.teams:
        goals = as_text(getattr(metadata.score, team.ground.value, None))
        name = team.name if team.name != str(team.team_id) else None
        record |= of_side(team.ground.value, team_id=str(team.team_id), team_name=name, goals=goals)
    return record


def _player(team: Any, player: Any) -> Record:
    position = player.starting_position or next(iter(player.positions.items.values()), None)
    return {
        "team_id": str(team.team_id),
        "player_id": str(player.player_id),
        "full_name": player.name or joined(player.first_name, player.last_name),
        "position": position and position.name,
        "is_starter": bool(player.starting),
    }


def _events(dataset: Any, path: Path) -> list[Record]:
    """kloppy splits some events and leaves others out, and the audit must count each just once."""
    content = json.loads(path.read_bytes())
    if isinstance(content, dict):
        groups = content.get("incidences", {}).values()
        content = content.get("data") or [event for group in groups for event in group.values()]
    unseen = {_identity(raw): raw for raw in content}
    turned = dataset.filter(lambda e: e.team).transform(to_orientation="ACTION_EXECUTING_TEAM")
    rows = []
    for event in turned.events:
        is_implied = unseen.pop(_identity(event.raw_event or {}), None) is None
        rows.append(_event(event, is_implied))
    return rows + [{"code": "LEFT_OUT", "period": "0", "event_id": key} for key in unseen]


def _identity(raw: Record) -> str:
    return json.dumps(raw.get("index", raw), sort_keys=True, default=str)


def _event(event: Any, is_implied: bool) -> Record:
    ends = ("receiver_coordinates", "result_coordinates", "end_coordinates")
    end = next((point for name in ends if (point := getattr(event, name, None))), None)
    marks = {
        **{getattr(q.value, "name", q.name): None for q in event.qualifiers or []},
        "name": event.event_name,
        "raw_type": (event.raw_event or {}).get("type"),
        "is_implied": is_implied,
        "card": getattr(getattr(event, "card_type", None), "name", None),
        "replacement": getattr(getattr(event, "replacement_player", None), "player_id", None),
        "receiver": getattr(getattr(event, "receiver_player", None), "player_id", None),
        "end_x": end and end.x,
        "end_y": end and end.y,
    }
    fields = {
        "event_id": event.event_id,
        "code": event.event_type.name,
        "period": event.period.id,
        "second": event.timestamp.total_seconds(),
        "team_id": event.team.team_id,
        "player_id": event.player and event.player.player_id,
        "outcome": event.result and event.result.name,
        "x": event.coordinates and event.coordinates.x,
        "y": event.coordinates and event.coordinates.y,
    }
    return {name: as_text(value) for name, value in fields.items()} | {
        "marks": {name: as_text(value) for name, value in marks.items()}
    }
