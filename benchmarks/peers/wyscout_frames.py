"""Public Wyscout files as the per-match frames that both peers' converters take."""

import json
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

PERIODS = {"1H": 1, "2H": 2, "E1": 3, "E2": 4, "P": 5}
COLUMNS = {
    "id": "event_id",
    "matchId": "game_id",
    "teamId": "team_id",
    "playerId": "player_id",
    "eventId": "type_id",
    "subEventId": "subtype_id",
}


def read_matches(folder: Path, pattern: str = "*") -> Iterator[tuple[pd.Series, pd.DataFrame]]:
    """Yield each match and its events, parsing every file once."""
    for path in sorted(folder.glob(f"events_{pattern}.json")):
        listed = json.loads(path.with_name(path.name.replace("events", "matches")).read_bytes())
        home_teams = {
            match["wyId"]: side["teamId"]
            for match in listed
            for side in match["teamsData"].values()
            if side["side"] == "home"
        }
        events = pd.DataFrame(json.loads(path.read_bytes())).rename(columns=COLUMNS)
        events["period_id"] = events["matchPeriod"].map(PERIODS)
        events["milliseconds"] = events["eventSec"] * 1000
        events["subtype_id"] = pd.to_numeric(events["subtype_id"]).fillna(0).astype(int)
        events = events[[*COLUMNS.values(), "period_id", "milliseconds", "positions", "tags"]]
        for game_id, frame in events.groupby("game_id"):
            game = pd.Series({"game_id": game_id, "home_team_id": home_teams[game_id]})
            yield game, frame.reset_index(drop=True)
