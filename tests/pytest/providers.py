"""Rewrites demo matches in other providers' formats, so that one match tests every reader."""

import csv
import json
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, ElementTree, SubElement

from pitchhouse.demo.match import Code, Tag


def load(data, match_id):
    """A match of the demo's first league: its record, its sides (home first) and its events."""
    matches, events = (
        json.loads((data / f"wyscout/{kind}_Pantry_League.json").read_text())
        for kind in ("matches", "events")
    )
    [match] = [match for match in matches if match["wyId"] == match_id]
    own = [event for event in events if event["matchId"] == match_id]
    for event in own:
        event["marks"] = {tag["id"] for tag in event["tags"]}
        event["period"] = int(event["matchPeriod"][0])
    return match, list(match["teamsData"].values()), own


def team_name(data, team_id):
    teams = json.loads((data / "wyscout/teams.json").read_text())
    return next(team["name"] for team in teams if team["wyId"] == team_id)


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, indent=1))


def clock(seconds):
    return f"{seconds // 3600:02.0f}:{seconds % 3600 // 60:02.0f}:{seconds % 60:06.3f}"


def is_shot(event):
    return event["subEventId"] in (Code.SHOT, Code.PENALTY, Code.FREE_KICK_SHOT)


def is_pass(event):
    return event["eventId"] in (3, 8) and not is_shot(event)


def write_wyscout_v2(data, match_id, new_id):
    """An early API file: codes under the names' keys, positions as text, and no match block."""
    _, _, events = load(data, match_id)
    rows = [
        {key: event[key] for key in ("id", "teamId", "playerId", "matchPeriod", "eventSec", "tags")}
        | {"matchId": new_id, "eventName": event["eventId"], "subEventName": event["subEventId"]}
        | {"positions": [{k: str(v) for k, v in point.items()} for point in event["positions"]]}
        for event in events
    ]
    save(data / f"wyscout/{new_id}.json", {"events": rows})


def write_wyscout_v3(data, match_id, new_id):
    match, _, events = load(data, match_id)
    rows = []
    for event in events:
        start, end = event["positions"]
        row = {
            "id": event["id"],
            "matchId": new_id,
            "matchPeriod": event["matchPeriod"],
            "matchTimestamp": clock(event["eventSec"] + 2700 * (event["period"] - 1)),
            "team": {"id": event["teamId"]},
            "player": {"id": event["playerId"]},
            "location": start,
            "pass": None,
        }
        if Tag.OWN_GOAL in event["marks"]:
            primary = "own_goal"
        elif is_shot(event):
            # The first shot comes straight from a corner, which then has no pass.
            primary = "shot" if any("shot" in other for other in rows) else "corner"
            row["shot"] = {"isGoal": Tag.GOAL in event["marks"], "goalZone": "gl"}
        elif is_pass(event):
            primary = "pass"
            row["pass"] = {"accurate": Tag.ACCURATE in event["marks"], "endLocation": end}
        else:
            primary = "hologram" if event["subEventId"] == Code.FOUL else "touch"
        rows.append(row | {"type": {"primary": primary, "secondary": []}})
    block = match | {"wyId": new_id, "seasonId": 99, "dateutc": "2030-01-01 12:00:00"}
    save(data / f"wyscout/api/match {new_id}.json", {"meta": [], "events": rows, "match": block})


def write_statsbomb(data, match_ids):
    """Without carries, lineup files or fidelity versions, as the oldest data comes."""
    listed = []
    for match_id in match_ids:
        match, sides, events = load(data, match_id)
        record = {
            "match_id": match_id,
            "match_date": match["dateutc"][:10],
            "match_week": match["gameweek"],
            "competition": {"competition_id": 1, "competition_name": "Pantry Premiership"},
            "season": {"season_id": 10},
        }
        rows = []
        for side in sides:
            at, team = side["side"], side["teamId"]
            record[f"{at}_team"] = {f"{at}_team_id": team, f"{at}_team_name": team_name(data, team)}
            record[f"{at}_score"] = side["score"]
            lineup = [{"player": {"id": p["playerId"]}} for p in side["formation"]["lineup"]]
            opening = {"period": 1, "timestamp": clock(0), "team": {"id": team}}
            rows.append(opening | {"type": {"name": "Starting XI"}, "tactics": {"lineup": lineup}})
        rows += map(_statsbomb_event, events)
        numbered = [row | {"index": n, "id": f"e{n}"} for n, row in enumerate(rows, 1)]
        save(data / f"statsbomb/events/{match_id}.json", numbered)
        listed.append(record)
    save(data / "statsbomb/matches/1/10.json", listed)


def _statsbomb_event(event):
    start, end = ([point["x"] * 1.2 + 0.5, point["y"] * 0.8 + 0.5] for point in event["positions"])
    if Tag.OWN_GOAL in event["marks"]:
        kind = {"type": {"name": "Own Goal Against"}}
    elif is_shot(event):
        outcome = {"name": "Goal" if Tag.GOAL in event["marks"] else "Off T"}
        kind = {
            "type": {"name": "Shot"},
            "shot": {"outcome": outcome, "end_location": [120, 40, 1]},
        }
    elif is_pass(event):
        failure = {} if Tag.ACCURATE in event["marks"] else {"outcome": {"name": "Incomplete"}}
        kind = {"type": {"name": "Pass"}, "pass": {"end_location": end, **failure}}
    else:
        kind = {"type": {"name": "Pressure"}}
    return kind | {
        "period": event["period"],
        "timestamp": clock(event["eventSec"]),
        "team": {"id": event["teamId"]},
        "player": {"id": event["playerId"], "name": f"Player {event['playerId']}"},
        "location": start,
    }


def write_spadl(data, match_id):
    """As a German spreadsheet saves it, with ids instead of names."""
    _, (home, away), events = load(data, match_id)
    rows = []
    for event in events:
        is_own_goal = Tag.OWN_GOAL in event["marks"]
        if is_own_goal or is_shot(event) or is_pass(event):
            start, end = event["positions"]
            points = [start["x"], 100 - start["y"], end["x"], 100 - end["y"]]
            metres = [value * scale for value, scale in zip(points, [1.05, 0.68] * 2, strict=True)]
            success = (Tag.GOAL if is_shot(event) else Tag.ACCURATE) in event["marks"]
            kind = [19, 3] if is_own_goal else [11 * is_shot(event), int(success)]
            who = [event["teamId"], float(event["playerId"])]
            rows.append(["g1", event["period"], event["eventSec"], *who, *metres, *kind])
    header = (
        "Game ID;Period_id;time_seconds;team_id;player_id;"
        "start_x;start_y;end_x;end_y;type_id;result_id"
    )
    (data / "spadl").mkdir(exist_ok=True)
    with (data / "spadl/ours.csv").open("w", encoding="utf-8-sig", newline="") as file:
        file.write(f"Our actions\r\n{header}\r\n")
        csv.writer(file, delimiter=";").writerows(
            [str(cell).replace(".", ",") for cell in row] for row in rows
        )
    (data / "spadl/matches.csv").write_text(
        "game_id,game_date,home_team_id,away_team_id,home_score,away_score\n"
        f"g1,25/12/2030,{home['teamId']},{away['teamId']},{home['score']},{away['score']}\n"
    )


def write_opta(data):
    """Five events: a pass, a deleted goal, an outfield block, an own goal and a goal."""
    feed = Element("SoccerFeed")
    document = SubElement(feed, "SoccerDocument", uID="f7", Type="Result")
    SubElement(SubElement(SubElement(document, "Competition"), "Round"), "Name").text = "Final"
    match_data = SubElement(document, "MatchData")
    SubElement(match_data, "Stat", Type="first_half_start").text = "20300101T120000+0000"
    for team, side, score in ((1, "Home", 2), (2, "Away", 0)):
        team_data = SubElement(
            match_data, "TeamData", Side=side, TeamRef=f"t{team}", Score=str(score), Formation="442"
        )
        lineup = {
            "PlayerRef": f"p{team}0",
            "ShirtNumber": "9",
            "Status": "Start",
            "Position": "Striker",
            "Formation_Place": "9",
        }
        SubElement(SubElement(team_data, "PlayerLineUp"), "MatchPlayer", lineup)
        club = SubElement(document, "Team", uID=f"t{team}")
        SubElement(club, "Name").text = f"Teapot {side}"
        name = SubElement(SubElement(club, "Player", uID=f"p{team}0"), "PersonName")
        SubElement(name, "First").text, SubElement(name, "Last").text = "Blip", f"Spout{team}"

    games = Element("Games")
    game = SubElement(
        games,
        "Game",
        id="7",
        competition_id="3",
        season_id="2030",
        matchday="1",
        game_date="2030-01-01T12:00:00",
    )
    script = [
        (32, 1, 0, {}),
        (1, 1, 50, {140: "70", 141: "50"}),
        (43, 1, 90, {}),
        (10, 2, 10, {94: ""}),
        (16, 2, 5, {28: ""}),
        (16, 1, 90, {102: "50", 103: "10"}),
        (30, 1, 0, {}),
    ]
    for number, (type_id, team, x, qualifiers) in enumerate(script):
        time = (datetime(2030, 1, 1, 12) + timedelta(minutes=number)).isoformat()
        values = {
            "id": number, "event_id": number, "type_id": type_id, "period_id": 1, "min": number,
            "sec": 0, "team_id": team, "player_id": f"{team}0", "outcome": 1, "x": x, "y": 50,
            "timestamp": f"{time}.000", "last_modified": time,
        }  # fmt: skip
        event = SubElement(game, "Event", {key: str(value) for key, value in values.items()})
        for qualifier, value in qualifiers.items():
            SubElement(event, "Q", qualifier_id=str(qualifier), value=value)
    (data / "opta").mkdir(exist_ok=True)
    ElementTree(feed).write(data / "opta/lineups.xml")
    ElementTree(games).write(data / "opta/events.xml")
