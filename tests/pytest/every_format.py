"""The scripted match as each provider and tool would save it."""

import json
import zipfile
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, ElementTree, SubElement

import pandas as pd
from one_match import AWAY, CHANGE_MINUTE, HOME, MOVES, OFF, ON, SCORE, STARTERS
from providers import clock, save


def kickoff(number):
    """Weeks apart, so that the copies are not taken for one match."""
    return datetime(2030, 1, 1, 12) + timedelta(weeks=number % 100)


def xml(path, tag, content):
    """Lists and objects become elements, and plain values attributes."""

    def fill(element, fields):
        for name, value in fields.items():
            if name == "@value":
                element.text = str(value)
            elif isinstance(value, list | dict):
                for item in value if isinstance(value, list) else [value]:
                    fill(SubElement(element, name), item)
            else:
                element.set(name, str(value))
        return element

    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(fill(Element(tag), content)).write(path)


def wyscout_events(number):
    codes = {"pass": 85, "cross": 80, "shot": 100, "tackle": 12, "bad_touch": 72, "foul": 20}
    tags = {"success": [1801, 703], "fail": [1802], "owngoal": [102]}
    tags |= {"yellow_card": [1702], "red_card": [1701]}
    for n, move in enumerate(MOVES):
        marks = [101] if (move.kind, move.result) == ("shot", "success") else tags[move.result]
        yield {
            "id": n, "matchId": number, "matchPeriod": f"{move.period}H", "eventSec": move.second,
            "teamId": move.team, "playerId": move.player, "subEventId": codes[move.kind],
            "tags": [{"id": tag} for tag in marks],
            "positions": [{"x": x, "y": 100 - y} for x, y in (move.start, move.end)],
        }  # fmt: skip


def wyscout_match(number):
    change = {"playerIn": ON, "playerOut": OFF, "minute": 46 + CHANGE_MINUTE}
    sides = {
        team: {"side": side, "teamId": team, "score": SCORE[team]}
        | {
            "formation": {
                "lineup": [{"playerId": player} for player in STARTERS[team]],
                "substitutions": [change] * (team == HOME),
            }
        }
        for team, side in ((HOME, "home"), (AWAY, "away"))
    }
    return {"wyId": number, "dateutc": str(kickoff(number)), "teamsData": sides}


def wyscout_zip(data, number):
    (data / "wyscout").mkdir(exist_ok=True)
    with zipfile.ZipFile(data / "wyscout/download.zip", "w") as archive:
        archive.writestr("season/events_x.json", json.dumps(list(wyscout_events(number))))
        archive.writestr("season/matches_x.json", json.dumps([wyscout_match(number)]))


def wyscout_lines_and_api_list(data, number):
    save(data / "wyscout/list.json", {"matches": [wyscout_match(number)]})
    (data / "wyscout/log.jsonl").write_text("\n".join(map(json.dumps, wyscout_events(number))))


def wyscout_v3(data, number):
    rows = []
    for n, move in enumerate(MOVES):
        start, end = ({"x": x, "y": 100 - y} for x, y in (move.start, move.end))
        went_well = move.result == "success"
        primary, secondary, detail = {
            "pass": ("pass", [], {"pass": {"accurate": went_well, "endLocation": end}}),
            "cross": ("pass", ["cross"], {"pass": {"accurate": went_well, "endLocation": end}}),
            "shot": ("shot", [], {"shot": {"isGoal": went_well}}),
            "tackle": ("duel", ["defensive_duel"], {"groundDuel": {"recoveredPossession": True}}),
            "bad_touch": ("own_goal", [], {}),
            "foul": ("infraction", ["foul", move.result], {}),
        }[move.kind]
        rows.append({
            "id": n, "matchId": number, "matchPeriod": f"{move.period}H", "location": start,
            "matchTimestamp": clock(move.match_second), "team": {"id": move.team},
            "player": {"id": move.player}, "type": {"primary": primary, "secondary": secondary},
            **detail,
        })  # fmt: skip
    save(data / f"wyscout/{number}.json", {"events": rows, "match": wyscout_match(number)})


def statsbomb_events():
    def person(player):
        return {"id": player, "name": f"Blip {player}"}

    def row(period, second, team, kind, **more):
        side = {"id": team, "name": f"Teapot {team}"}
        when = {"period": period, "timestamp": clock(second)}
        return when | {"team": side, "type": {"name": kind}, **more}

    rows = [
        row(1, 0, team, "Starting XI", tactics={"lineup": [{"player": person(p)} for p in players]})
        for team, players in STARTERS.items()
    ]
    for move in MOVES:
        start, end = ([1.2 * x + 0.05, 0.8 * (100 - y) + 0.05] for x, y in (move.start, move.end))
        failure = {"outcome": {"name": "Incomplete"}} if move.result == "fail" else {}
        outcome = {"name": "Goal" if move.result == "success" else "Off T"}
        card = {"name": f"{move.card} card".title()}
        kind, detail = {
            "pass": ("Pass", {"pass": {"end_location": end, **failure}}),
            "cross": ("Pass", {"pass": {"end_location": end, "cross": True, **failure}}),
            "shot": ("Shot", {"shot": {"end_location": end, "outcome": outcome}}),
            "tackle": ("Duel", {"duel": {"type": {"name": "Tackle"}, "outcome": {"name": "Won"}}}),
            "bad_touch": ("Own Goal Against", {}),
            "foul": ("Foul Committed", {"foul_committed": {"card": card}}),
        }[move.kind]
        who = {"player": person(move.player), "location": start}
        rows.append(row(move.period, move.second, move.team, kind, **who, **detail))
    change = {"player": person(OFF), "substitution": {"replacement": person(ON)}}
    rows.append(row(2, 60 * CHANGE_MINUTE, HOME, "Substitution", **change))
    rows.sort(key=lambda row: (row["period"], row["timestamp"]))
    return [row | {"index": n, "id": f"e{n}"} for n, row in enumerate(rows, 1)]


def statsbomb(data, number):
    save(data / f"statsbomb/events/{number}.json", statsbomb_events())


def statsbombpy(suffix):
    def write(data, number):
        rows = [row | {"match_id": number} for row in statsbomb_events()]
        tactics = [row.pop("tactics", None) for row in rows]
        table = pd.json_normalize(rows, sep="_").assign(tactics=tactics)
        table = table.rename(columns=lambda name: name.removesuffix("_name"))
        save_table(table, data / f"statsbomb/flat {suffix}.{suffix}")

    return write


def save_table(table, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".h5":
        table.to_hdf(path.with_name("spadl.h5"), key=path.stem)
    else:
        getattr(table, "to_" + path.suffix[1:].replace("xlsx", "excel"))(path)


def socceraction(suffix):
    """The away side plays toward x = 0, as socceraction has it."""

    def write(data, number):
        points = ("start_x", "start_y", "end_x", "end_y")
        tables = {
            "actions": [
                {"period_id": m.period, "time_seconds": m.second, "team_id": m.team}
                | {"player_id": m.player, "type_name": m.kind, "result_name": m.result}
                | dict(zip(points, m.metres(forward=m.team == HOME), strict=True))
                for m in MOVES
            ],
            "games": [{"home_team_id": HOME, "away_team_id": AWAY, "game_date": kickoff(number)}],
            "player_games": [
                {"team_id": player // 100, "player_id": player, "is_starter": player != ON}
                | {"minutes_played": {OFF: 60, ON: 30}.get(player, 90)}
                for player in (*STARTERS[HOME], *STARTERS[AWAY], ON)
            ],
            "teams": [{"team_id": team, "team_name": f"Teapot {team}"} for team in STARTERS],
        }
        for name, rows in tables.items():
            table = pd.DataFrame(rows).assign(**{} if name == "teams" else {"game_id": number})
            save_table(table, data / f"spadl/{suffix}/{name}.{suffix}")

    return write


def opta_events():
    """Type, period, second of the match, team, player, outcome, place and qualifiers."""
    rows = [
        (34, 16, 0, team, 0, 1, (0, 0), {30: ", ".join(map(str, ids)), 131: ", ".join("1" * 11)})
        for team, ids in STARTERS.items()
    ]
    types = {"pass": 1, "cross": 1, "shot": 13, "tackle": 7, "bad_touch": 16, "foul": 4}
    for move in MOVES:
        is_goal = (move.kind, move.result) == ("shot", "success")
        marks = {"cross": {2: ""}, "bad_touch": {28: ""}}.get(move.kind, {})
        if move.kind in ("pass", "cross"):
            marks |= dict(zip((140, 141), move.end, strict=True))
        who = (move.period, move.match_second, move.team, move.player)
        outcome = int(move.result == "success")
        rows.append((16 if is_goal else types[move.kind], *who, outcome, move.start, marks))
        if move.card:
            rows.append((17, *who, 1, (0, 0), {31 if move.card == "yellow" else 33: ""}))
    for type_id, player in ((19, ON), (18, OFF)):
        rows.append((type_id, 2, 60 * (45 + CHANGE_MINUTE), HOME, player, 1, (0, 0), {}))
    return rows


def opta_rows(names, qualifiers, qualifier_id):
    return [
        dict(zip(names.split(), (n, kind, period, *divmod(at, 60), *who, *xy), strict=True))
        | {qualifiers: [{qualifier_id: key, "value": value} for key, value in marks.items()]}
        for n, (kind, period, at, *who, xy, marks) in enumerate(opta_events())
    ]


def f24(suffix):
    """Without its F7."""

    def write(data, number):
        names = "id type_id period_id min sec team_id player_id outcome x y"
        game = {"id": number, "game_date": kickoff(number).isoformat()}
        game |= {"home_team_id": HOME, "away_team_id": AWAY}
        content = {"Game": game | {"Event": opta_rows(names, "Q", "qualifier_id")}}
        path = data / f"opta/f24.{suffix}"
        xml(path, "Games", content) if suffix == "xml" else save(path, [{"Games": content}])

    return write


def ma3(suffix):
    def write(data, number):
        names = "id typeId periodId timeMin timeSec contestantId playerId outcome x y"
        sides = [{"id": HOME, "position": "home"}, {"id": AWAY, "position": "away"}]
        content = {
            "matchInfo": {"id": number, "date": f"{kickoff(number):%F}Z", "contestant": sides},
            "liveData": {"event": opta_rows(names, "qualifier", "qualifierId")},
        }
        path = data / f"statsperform/ma3.{suffix}"
        xml(path, "matchEvents", content) if suffix == "xml" else save(path, {"match": [content]})

    return write


def whoscored(data, number):
    names = "id type period minute second teamId playerId outcomeType x y"
    events = opta_rows(names, "qualifiers", "type")
    for event in events:
        event |= {name: {"value": event[name]} for name in ("type", "period", "outcomeType")}
        event["qualifiers"] = [q | {"type": {"value": q["type"]}} for q in event["qualifiers"]]
    page = {"playerIdNameDictionary": {}, "startTime": kickoff(number).isoformat()}
    page |= {"home": {"teamId": HOME}, "away": {"teamId": AWAY}, "events": events}
    save(data / f"whoscored/{number}.json", page)


def sportec(data, number):
    """The sides change ends, and the cards and the substitution are listed last."""

    def event(period, second, body, x=52.5, y=34):
        when = kickoff(number) + timedelta(hours=period - 1, seconds=second)
        place = {"X-Position": x, "Y-Position": y}
        return {"MatchId": number, "EventTime": f"{when.isoformat()}+00:00", **place, **body}

    events, late = [], []
    for move in MOVES:
        who, left = {"Team": move.team, "Player": move.player}, move.period
        play = who | {"Evaluation": "successful" if move.result == "success" else "unsuccessful"}
        shot = "SuccessfulShot" if move.result == "success" else "ShotWide"
        duel = {"Type": "ground", "WinnerRole": "withoutBallControl", "PossessionChange": "true"}
        body = {
            "pass": {"Play": play | {"Pass": {}}},
            "cross": {"Play": play | {"Cross": {}}},
            "shot": {"ShotAtGoal": who | {shot: {}}},
            "tackle": {"TacklingGame": duel | {"Winner": move.player, "WinnerTeam": move.team}},
            "bad_touch": {"OwnGoal": who},
            "foul": {"Foul": {"Fouler": move.player, "TeamFouler": move.team}},
        }[move.kind]
        if move.second == 0:
            section = ("firstHalf", "secondHalf")[move.period - 1]
            body = {
                "KickOff": {"GameSection": section, "TeamLeft": left, "TeamRight": 3 - left} | body
            }
        events.append(event(move.period, move.second, body, *move.metres(move.team == left)[:2]))
        if move.card:
            late.append(
                event(move.period, move.second, {"Caution": who | {"CardColor": move.card}})
            )
    change = {"Team": HOME, "PlayerOut": OFF, "PlayerIn": ON}
    late.append(event(2, 60 * CHANGE_MINUTE, {"Substitution": change}))
    xml(data / "sportec/events.xml", "PutDataRequest", {"Event": events + late})
    teams = [
        {"TeamId": team, "Role": role}
        | {"Players": {"Player": [{"PersonId": p, "Starting": "true"} for p in STARTERS[team]]}}
        for team, role in ((HOME, "home"), (AWAY, "guest"))
    ]
    general = {"MatchId": number, "KickoffTime": kickoff(number).isoformat(), "Result": "2:1"}
    match = {"General": general, "Teams": {"Team": teams}}
    xml(data / "sportec/match.xml", "PutDataRequest", {"MatchInformation": match})


WRITERS = [
    *(("wyscout", write) for write in (wyscout_zip, wyscout_lines_and_api_list, wyscout_v3)),
    ("statsbomb", statsbomb),
    *(("statsbomb", statsbombpy(suffix)) for suffix in ("csv", "parquet", "json", "xlsx")),
    *(("spadl", socceraction(suffix)) for suffix in ("csv", "parquet", "json", "xlsx", "h5")),
    *(("opta", f24(suffix)) for suffix in ("xml", "json")),
    *(("statsperform", ma3(suffix)) for suffix in ("xml", "json")),
    ("whoscored", whoscored),
    ("sportec", sportec),
]


def write_every_format(data):
    """Returns the id of each copy."""
    for number, (_, write) in enumerate(WRITERS, 70001):
        write(data, number)
    return [f"{provider}:{number}" for number, (provider, _) in enumerate(WRITERS, 70001)]
