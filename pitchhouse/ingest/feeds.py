"""Opta, Stats Perform and Sportec feeds, read by kloppy into one row per match."""

import json
import sys
from collections import defaultdict
from datetime import UTC
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pyarrow as pa
import pyarrow.compute as pc

from pitchhouse.build.progress import with_progress
from pitchhouse.errors import InputError
from pitchhouse.ingest.feed_headers import read_header

Record = dict[str, Any]


def _texts(names: str) -> list[tuple[str, pa.DataType]]:
    return [(name, pa.string()) for name in names.split()]


EVENT = pa.struct(
    [
        *_texts("event_id team_id player_id kind name result card replacement_id"),
        ("qualifiers", pa.list_(pa.string())),
        ("period_id", pa.int8()),
        *((name, pa.float64()) for name in ("time_seconds", "x", "y", "end_x", "end_y")),
    ]
)
PLAYER = pa.struct([*_texts("team_id player_id name position"), ("is_starter", pa.bool_())])
SCHEMA = pa.schema(
    [
        *_texts("file provider match_id competition_id competition_name season_id round format"),
        *_texts("country_name season_name stage status home_shootout_goals away_shootout_goals"),
        *_texts("home_team_id home_team_name away_team_id away_team_name"),
        ("kickoff_at", pa.timestamp("us")),
        *((name, pa.int32()) for name in ("home_goals", "away_goals")),
        ("players", pa.list_(PLAYER)),
        ("events", pa.list_(EVENT)),
    ]
)
PARTNERS = {"opta": "F24 and F7", "statsperform": "MA3 and MA1", "sportec": "event and match"}


FEEDS = pa.schema(_texts("file path digest match_id role header"))


def identify_feeds(files: pa.Table) -> pa.Table:
    """kloppy needs a match's event file and its lineup file. Neither need be named for it."""
    rows = []
    for feed in files.filter(pc.field("kind") == "feed").to_pylist():
        try:
            provider, match_id, role, header = read_header(Path(feed["path"]))
        except (ValueError, KeyError, TypeError, AttributeError, ElementTree.ParseError) as error:
            raise InputError(
                f"{feed['path']} is not a feed that can be read: {_cause(error)}"
            ) from None
        found = {"match_id": f"{provider}:{match_id}", "role": role, "header": json.dumps(header)}
        rows.append(feed | found)
    return pa.Table.from_pylist(rows, FEEDS)


def read_feeds(identified: pa.Table) -> pa.Table:
    feeds = identified.sort_by("file").to_pylist()
    if feeds and not find_spec("kloppy"):
        raise InputError(
            f"{feeds[0]['file']} is read through kloppy, which is not installed. "
            f"Install it with: {sys.executable} -m pip install 'kloppy>=3.19,<4'"
        )
    copies: dict[str, dict[str, dict[str, Record]]] = defaultdict(lambda: defaultdict(dict))
    for feed in feeds:
        copies[feed["match_id"]][feed["role"]][feed["digest"]] = feed
    matches = with_progress(copies.items(), "Reading matches", len(copies))
    return pa.Table.from_pylist([_read_copies(*match) for match in matches], SCHEMA)


def _cause(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"the field {error} is missing."
    if isinstance(error, TypeError | AttributeError | IndexError):
        return "a part is missing, or not laid out as the provider ships it."
    return str(error)


def _read_copies(match_id: str, copies: dict[str, dict[str, Record]]) -> Record:
    """Files that differ only in how they were saved give the same match."""
    pair = {role: [*feeds.values()][-1] for role, feeds in copies.items()}
    match = _read(match_id, pair)
    for role, feeds in copies.items():
        for other in [*feeds.values()][:-1]:
            if _read(match_id, pair | {role: other}) | {"file": match["file"]} != match:
                raise InputError(
                    f"{other['file']} and {pair[role]['file']} both hold match {match_id}, but "
                    "differ. Keep only the right copy."
                )
    return match


def _read(match_id: str, pair: dict[str, Record]) -> Record:
    from kloppy import opta, sportec, statsperform

    provider, _, _ = match_id.partition(":")
    if len(pair) < 2:
        [path] = [feed["path"] for feed in pair.values()]
        raise InputError(f"{path} lacks its partner: a match needs its {PARTNERS[provider]} files.")
    events_path, lineups_path = (Path(pair[role]["path"]) for role in ("events", "lineups"))
    try:
        # Open files, as kloppy would take a path with brackets or quotes for something else.
        with events_path.open("rb") as events, lineups_path.open("rb") as lineups:
            if provider == "opta":
                dataset = opta.load(f7_data=lineups, f24_data=events)
            elif provider == "statsperform":
                dataset = statsperform.load_event(ma1_data=lineups, ma3_data=events)
            else:
                dataset = sportec.load_event(event_data=events, meta_data=lineups)
            dataset = dataset.filter(lambda event: event.team).transform(
                to_orientation="ACTION_EXECUTING_TEAM"
            )
    except Exception as error:
        raise InputError(
            f"{events_path} and {lineups_path.name} cannot be read: {_cause(error)}"
        ) from None

    metadata = dataset.metadata
    match = {"file": pair["events"]["file"], "provider": provider, "match_id": match_id}
    for feed in pair.values():
        details = json.loads(feed["header"])
        match |= {name: str(value) for name, value in details.items() if value is not None}
    for team in metadata.teams:
        side = team.ground.value
        match |= {f"{side}_team_id": team.team_id, f"{side}_team_name": team.name}
        match[f"{side}_goals"] = getattr(metadata.score, side, None)
    kickoff = metadata.periods[0].start_timestamp if metadata.periods else None
    return match | {
        "kickoff_at": kickoff and kickoff.astimezone(UTC).replace(tzinfo=None, microsecond=0),
        "players": [_player(team, player) for team in metadata.teams for player in team.players],
        "events": [_event(event) for event in dataset.events],
    }


def _player(team: Any, player: Any) -> Record:
    position = player.starting_position or next(iter(player.positions.items.values()), None)
    return {
        "team_id": team.team_id,
        "player_id": player.player_id,
        "name": player.full_name,
        "position": position and position.position_group.name,
        "is_starter": bool(player.starting),
    }


def _event(event: Any) -> Record:
    start = event.coordinates
    ends = ("receiver_coordinates", "result_coordinates", "end_coordinates")
    end = next((point for name in ends if (point := getattr(event, name, None))), None)
    return {
        "event_id": event.event_id,
        "team_id": event.team and event.team.team_id,
        "player_id": event.player and event.player.player_id,
        "kind": event.event_type.name,
        "name": event.event_name,
        "result": event.result and event.result.name,
        "card": getattr(getattr(event, "card_type", None), "name", None),
        "replacement_id": getattr(getattr(event, "replacement_player", None), "player_id", None),
        "qualifiers": [
            getattr(qualifier.value, "name", qualifier.name) for qualifier in event.qualifiers or []
        ],
        "period_id": event.period.id,
        "time_seconds": event.timestamp.total_seconds(),
        **({"x": start.x, "y": start.y} if start else {}),
        **({"end_x": end.x, "end_y": end.y} if end else {}),
    }
