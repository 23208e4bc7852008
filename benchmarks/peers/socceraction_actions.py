"""Writes socceraction's SPADL for the first matches of each Wyscout league file, as CSV."""

import sys
from itertools import islice
from pathlib import Path

import pandas as pd
from socceraction import spadl
from wyscout_frames import read_matches

LEAGUES = ("England", "France", "Germany", "Italy", "Spain")
MATCHES_PER_LEAGUE = 10


def main(folder: Path, output: Path) -> None:
    frames = []
    for league in LEAGUES:
        for game, events in islice(read_matches(folder, league), MATCHES_PER_LEAGUE):
            actions = spadl.wyscout.convert_to_actions(events, game.home_team_id)
            frames.append(spadl.add_names(spadl.play_left_to_right(actions, game.home_team_id)))
    pd.concat(frames).to_csv(output, index=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
