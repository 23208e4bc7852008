"""Raw StatsBomb files to features and labels with a peer. Usage: ... PEER STATSBOMB_FOLDER"""

import json
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import pandas as pd


def read_events(path: Path) -> pd.DataFrame:
    """The columns that both converters need, and no others."""
    events = json.loads(path.read_bytes())
    frame = pd.DataFrame(
        {
            "game_id": int(path.stem),
            "event_id": event["id"],
            "period_id": event["period"],
            "timestamp": event["timestamp"],
            "team_id": event["team"]["id"],
            "player_id": event.get("player", {}).get("id"),
            "type_name": event["type"]["name"],
            "location": event.get("location"),
            "extra": event,
        }
        for event in events
    )
    return frame.assign(timestamp=pd.to_timedelta(frame["timestamp"]))


def main(peer: str, folder: Path) -> None:
    converter: Any = import_module(f"{peer}.spadl.statsbomb")
    model = import_module(f"{peer}.vaep").VAEP(nb_prev_actions=3)
    started = time.perf_counter()
    for listing in folder.glob("matches/*/*.json"):
        for match in json.loads(listing.read_bytes()):
            path = folder / "events" / f"{match['match_id']}.json"
            if path.exists():
                home = match["home_team"]["home_team_id"]
                game = pd.Series({"game_id": match["match_id"], "home_team_id": home})
                fidelity = int(match["metadata"].get("xy_fidelity_version", 1))
                actions = converter.convert_to_actions(
                    read_events(path),
                    home_team_id=home,
                    xy_fidelity_version=fidelity,
                    shot_fidelity_version=fidelity,
                )
                actions = actions[0] if isinstance(actions, tuple) else actions
                model.compute_features(game, actions)
                model.compute_labels(game, actions)
    print(time.perf_counter() - started)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
