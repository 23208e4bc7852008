"""The Opta family: F24 with F7, F9 and F1, Stats Perform's MA3 with MA1, and WhoScored."""

import re
from collections.abc import Iterator

from pitchhouse.ingest.feeds.records import Record, joined, of_side
from pitchhouse.ingest.feeds.tree import Node

SIDES = ("home", "away")
# Opta writes the time in London, unless it gives an offset.
LONDON = "Europe/London"


def event_feeds(tree: Node) -> Iterator[Record]:
    """F24."""
    for game in (game for parent in tree.holding("Game") for game in parent.all("Game")):
        record = {
            "provider": "opta",
            "match_id": f"opta:{game.required('id')}",
            **{name: game.text(name) for name in ("competition_id", "competition_name")},
            **{name: game.text(name) for name in ("season_id", "season_name")},
            "round": game.text("matchday"),
            # The JSON marks London's time as if it were UTC.
            "kickoff": (game.text("game_date", "game_date/locale") or "").removesuffix("Z"),
            "time_zone": LONDON,
            "events": [_event(event) for event in game.all("Event")],
        }
        for side in SIDES:
            names = {"team_id": "team_id", "team_name": "team_name", "goals": "score"}
            record |= of_side(side, **{k: game.text(f"{side}_{v}") for k, v in names.items()})
        yield record


def match_feeds(tree: Node) -> Iterator[Record]:
    """F7 and F9 describe one match, and F1 a season's."""
    for document in tree.holding("MatchData"):
        stats = {s.text("Type"): s.text("@value") for s in document.all("Competition/Stat")}
        clubs = {_number(team.text("uID")): team for team in document.all("Team")}
        for match in document.all("MatchData"):
            info = match.one("MatchInfo")
            stage = _stage(document.one("Competition/Round"), info)
            record = {
                "provider": "opta",
                "match_id": f"opta:{_number(match.text('uID') or document.required('uID'))}",
                "competition_id": _number(document.text("Competition/uID", "competition_id")),
                "competition_name": document.text("Competition/Name", "competition_name"),
                "country_name": document.text("Competition/Country"),
                "season_id": stats.get("season_id") or document.text("season_id"),
                "season_name": stats.get("season_name") or document.text("season_name"),
                "round": stats.get("matchday") or info.text("MatchDay"),
                "stage": stage,
                "format": stage and "cup",
                "status": joined(info.text("Result/Type"), info.text("Period")),
                "kickoff": info.text("Date"),
                "time_zone": LONDON,
            }
            players: list[Record] = []
            for team in match.all("TeamData"):
                team_id = _number(team.required("TeamRef"))
                club = clubs.get(team_id, Node({}))
                players += _lineup(team, club, team_id)
                record |= of_side(
                    team.required("Side").lower(),
                    team_id=team_id,
                    team_name=club.text("Name"),
                    goals=team.text("Score"),
                    shootout_goals=team.text("ShootOutScore", "PenaltyScore"),
                )
            yield record | {"players": players}


def stats_perform_feeds(tree: Node) -> Iterator[Record]:
    """MA3 and MA1."""
    for match in tree.holding("matchInfo"):
        info, live = match.one("matchInfo"), match.one("liveData")
        record = {
            "provider": "statsperform",
            "match_id": f"statsperform:{info.required('id')}",
            "competition_id": info.text("competition/id"),
            "competition_name": info.text("competition/name"),
            "country_name": info.text("competition/country/name", "competition/country"),
            "format": info.text("competition/competitionFormat"),
            "season_id": info.text("tournamentCalendar/id"),
            "season_name": info.text("tournamentCalendar/name", "tournamentCalendar"),
            "round": info.text("week"),
            "stage": info.text("stage/name", "stage"),
            "status": live.text("matchDetails/matchStatus"),
            "kickoff": (joined(info.text("date"), info.text("time")) or "").replace("Z", ""),
            "is_neutral": info.text("venue/neutral"),
            "events": [_event(event) for event in live.all("event", "events/event")],
            "players": [
                _stats_perform_player(player) | {"team_id": team.text("contestantId")}
                for team in live.all("lineUp")
                for player in team.all("player")
            ],
        }
        scores = live.one("matchDetails/scores")
        for team in info.all("contestant", "contestants/contestant"):
            side = team.required("position").lower()
            record |= of_side(
                side,
                team_id=team.text("id"),
                team_name=team.text("name"),
                goals=scores.text(f"total/{side}", f"et/{side}", f"ft/{side}"),
                shootout_goals=scores.text(f"pen/{side}"),
            )
        yield record


def whoscored_pages(tree: Node) -> Iterator[Record]:
    """The match centre's data names neither match nor competition, unless its scraper did."""
    for page in (page for page in tree.holding("home", depth=2) if "events" in page.fields):
        outer = tree.one("content")
        address = re.search(
            r"/matches/(\d+)/\w+/([^-]+)-(.+?)-(\d{4}(?:-\d{4})?)-", page.text("url") or "", re.I
        )
        in_address, country, league, season = address.groups() if address else [None] * 4
        match_id = (
            outer.text("matchId", "game_id")
            or in_address
            or max(re.findall(r"\d{5,}", tree.required("file_name")), key=len, default=None)
            or tree.required("file_name")
        )
        record = {
            "provider": "whoscored",
            "match_id": f"whoscored:{match_id}",
            "competition_id": page.text("competition_id") or league,
            "competition_name": league and league.replace("-", " "),
            "country_name": country,
            "season_id": page.text("season_id") or season,
            "season_name": season,
            "status": "Played" if page.text("elapsed") in ("FT", "AET", "PEN", None) else "Live",
            "kickoff": page.text("startTime", "startDate"),
            "time_zone": LONDON,
            "events": [_event(event) for event in page.all("events")],
            "players": [
                _whoscored_player(player) | {"team_id": page.text(f"{side}/teamId")}
                for side in SIDES
                for player in page.all(f"{side}/players")
            ],
        }
        scores = (page.text("etScore", "score", "ftScore"), page.text("pkScore"))
        goals, kicks = (re.findall(r"\d+", score or "") or [None] * 2 for score in scores)
        for n, side in enumerate(SIDES):
            team_id, name = page.text(f"{side}/teamId"), page.text(f"{side}/name")
            record |= of_side(
                side, team_id=team_id, team_name=name, goals=goals[n], shootout_goals=kicks[n]
            )
        yield record


def _event(event: Node) -> Record:
    """Each field under its names in F24, in MA3 and on WhoScored."""
    return {
        "event_id": event.text("id"),
        "code": event.text("type_id", "typeId", "type/value"),
        "period": event.text("period_id", "periodId", "period/value"),
        "minute": event.text("min", "timeMin", "minute"),
        "second": event.text("sec", "timeSec", "second"),
        "stamp": event.text("timestamp", "timeStamp"),
        "team_id": event.text("team_id", "contestantId", "teamId"),
        "player_id": event.text("player_id", "playerId"),
        "player_name": event.text("playerName", "player_name"),
        "outcome": event.text("outcome", "outcomeType/value"),
        "x": event.text("x"),
        "y": event.text("y"),
        "marks": {
            mark.required("qualifier_id", "qualifierId", "type/value"): mark.text("value")
            for mark in event.all("Q", "qualifier", "qualifiers")
        },
    }


def _number(reference: str | None) -> str | None:
    """F7 writes team 3 as t3."""
    return reference and re.sub(r"^[a-z](?=\d)", "", reference)


def _stage(cup_round: Node, info: Node) -> str | None:
    """Only a cup's matches have a round, and only its group matches a pool."""
    if pool := cup_round.text("Pool") or info.text("GroupName"):
        return f"Group {pool.removeprefix('Group ')}"
    is_tie = re.search("Cup|Leg|Replay", info.text("MatchType") or "")
    return cup_round.text("Name") or ("Knockout" if is_tie else None)


def _lineup(team: Node, club: Node, team_id: str | None) -> Iterator[Record]:
    names = {player.text("uID"): player.one("PersonName") for player in club.all("Player")}
    for player in team.all("PlayerLineUp/MatchPlayer"):
        name = names.get(player.text("PlayerRef"), Node({}))
        is_starter = player.text("Status") == "Start"
        yield {
            "team_id": team_id,
            "player_id": _number(player.text("PlayerRef")),
            "name": name.text("Known"),
            "full_name": joined(name.text("First"), name.text("Last")),
            "position": player.text("Position" if is_starter else "SubPosition"),
            "is_starter": is_starter,
        }


def _stats_perform_player(player: Node) -> Record:
    position = player.text("position")
    return {
        "player_id": player.text("playerId"),
        "name": player.text("matchName", "knownName"),
        "full_name": joined(player.text("firstName"), player.text("lastName")),
        "position": player.text("subPosition") or joined(position, player.text("positionSide")),
        "is_starter": player.text("formationPlace") not in (None, "0")
        or position not in (None, "Substitute"),
    }


def _whoscored_player(player: Node) -> Record:
    return {
        "player_id": player.text("playerId"),
        "full_name": player.text("name"),
        "position": player.text("position"),
        "height": player.text("height"),
        "is_starter": player.text("isFirstEleven") == "true",
    }
