"""What an Opta, Stats Perform or Sportec file says of its match, much of which kloppy drops."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, parse


class Header(NamedTuple):
    provider: str
    match_id: str
    role: str
    details: dict[str, Any]


def read_header(path: Path) -> Header:
    if path.suffix.lower() == ".json":
        return _stats_perform(json.loads(path.read_bytes()))
    root = parse(path).getroot()
    if (game := root.find("Game")) is not None:
        names = ("competition_id", "competition_name", "season_id", "season_name")
        details = {name: game.get(name) for name in names} | {"round": game.get("matchday")}
        return Header("opta", game.attrib["id"], "events", details)
    if (document := root.find("SoccerDocument")) is not None:
        return _opta_f7(document)
    if (general := root.find("MatchInformation/General")) is not None:
        details = {
            "competition_id": general.get("CompetitionId"),
            "competition_name": general.get("CompetitionName"),
            "season_id": general.get("SeasonId"),
            "season_name": general.get("Season"),
            "round": general.get("MatchDay"),
        }
        return Header("sportec", general.attrib["MatchId"], "lineups", details)
    if (event := root.find("Event")) is not None:
        return Header("sportec", event.attrib["MatchId"], "events", {})
    raise ValueError("it is none of Opta F24 or F7, or Sportec's event or match XML.")


def _stats_perform(feed: dict[str, Any]) -> Header:
    info, live = feed["matchInfo"], feed["liveData"]
    competition, season = info.get("competition", {}), info.get("tournamentCalendar", {})
    played = live.get("matchDetails", {})
    shootout = played.get("scores", {}).get("pen", {})
    details = {
        "competition_id": competition.get("id"),
        "competition_name": competition.get("name"),
        "country_name": competition.get("country", {}).get("name"),
        "format": competition.get("competitionFormat"),
        "season_id": season.get("id"),
        "season_name": season.get("name"),
        "round": info.get("week"),
        "stage": info.get("stage", {}).get("name"),
        "status": played.get("matchStatus"),
        **{f"{side}_shootout_goals": goals for side, goals in shootout.items()},
    }
    return Header("statsperform", info["id"], "events" if "event" in live else "lineups", details)


def _opta_f7(document: Element) -> Header:
    """Only a cup's matches have a round, and only its group matches a pool."""
    stage, pool = (document.findtext(f"Competition/Round/{name}") for name in ("Name", "Pool"))
    info = document.find("MatchData/MatchInfo")
    if not stage and info is not None and re.search("Cup|Leg|Replay", info.get("MatchType", "")):
        stage = "Knockout"
    result = document.find("MatchData/MatchInfo/Result")
    details = {
        "country_name": document.findtext("Competition/Country"),
        "format": stage and "cup",
        "stage": f"Group {pool}" if pool else stage,
        "status": None if result is None else result.get("Type"),
        **{
            f"{team.get('Side', '').lower()}_shootout_goals": team.get("ShootOutScore")
            for team in document.findall("MatchData/TeamData")
        },
    }
    return Header("opta", document.attrib["uID"].removeprefix("f"), "lineups", details)
