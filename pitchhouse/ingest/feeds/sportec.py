"""Sportec's event and match information XML, as the DFL publishes it."""

from collections import defaultdict
from collections.abc import Iterator

from pitchhouse.ingest.feeds.records import Record, joined, of_side
from pitchhouse.ingest.feeds.tree import Node


def event_feeds(tree: Node) -> Iterator[Record]:
    by_match = defaultdict(list)
    for feed in tree.holding("Event", depth=1):
        for event in feed.all("Event"):
            by_match[event.required("MatchId")].append(_event(event))
    for match_id, events in by_match.items():
        yield {"provider": "sportec", "match_id": f"sportec:{match_id}", "events": events}


def match_feeds(tree: Node) -> Iterator[Record]:
    for match in tree.holding("General", depth=2):
        general = match.one("General")
        record = {
            "provider": "sportec",
            "match_id": f"sportec:{general.required('MatchId')}",
            "competition_id": general.text("CompetitionId"),
            "competition_name": general.text("CompetitionName"),
            "season_id": general.text("SeasonId"),
            "season_name": general.text("Season"),
            "round": general.text("MatchDay"),
            "kickoff": general.text("KickoffTime", "PlannedKickoffTime"),
            "is_neutral": match.text("Environment/NeutralVenue"),
            "players": [
                _player(player) | {"team_id": team.text("TeamId")}
                for team in match.all("Teams/Team")
                for player in team.all("Players/Player")
            ],
        }
        home_goals, _, away_goals = (general.text("Result") or "").partition(":")
        for team in match.all("Teams/Team"):
            is_home = team.required("Role").lower() == "home"
            record |= of_side(
                "home" if is_home else "away",
                team_id=team.text("TeamId"),
                team_name=team.text("TeamName"),
                goals=home_goals if is_home else away_goals,
            )
        yield record


def _event(event: Node) -> Record:
    """Elements nest, as in CornerKick/Play/Cross. Their path is the code, and attributes marks."""
    tags, node = [], event
    marks: dict[str, str] = {}
    while node.fields:
        marks |= {name: text for name in node.fields if (text := node.text(name))}
        tag = next((name for name, v in node.fields.items() if isinstance(v, list)), "")
        tags.append(tag)
        node = node.one(tag)
    return {
        "event_id": event.text("EventId"),
        "code": "/".join(filter(None, tags)),
        "stamp": event.text("EventTime"),
        "x": event.text("X-Position"),
        "y": event.text("Y-Position"),
        # A block's own Player would hide the shooter.
        "player_id": event.text(
            "ShotAtGoal/Player", "FreeKick/ShotAtGoal/Player", "Penalty/ShotAtGoal/Player"
        ),
        "marks": marks,
    }


def _player(player: Node) -> Record:
    return {
        "player_id": player.text("PersonId"),
        "name": player.text("Shortname"),
        "full_name": joined(player.text("FirstName"), player.text("LastName")),
        "position": player.text("PlayingPosition"),
        "is_starter": player.text("Starting") == "true",
    }
