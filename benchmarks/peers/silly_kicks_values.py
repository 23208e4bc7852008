"""Raw Wyscout files to action values with silly-kicks, by the steps of its README.

It fits once and rates the matches it was fitted on, reusing their features: less work than
cross-fitting, so the comparison leans in its favour.
"""

import sys
from pathlib import Path

import pandas as pd
from silly_kicks.spadl import wyscout
from silly_kicks.vaep import VAEP
from wyscout_frames import read_matches


def main(folder: Path) -> None:
    model = VAEP(nb_prev_actions=3)
    matches, features, labels = [], [], []
    for game, events in read_matches(folder):
        actions, _ = wyscout.convert_to_actions(events, home_team_id=game.home_team_id)
        matches.append((game, actions))
        features.append(model.compute_features(game, actions))
        labels.append(model.compute_labels(game, actions))
    states = pd.concat(features, keys=range(len(features)))
    del features
    model.fit(states, pd.concat(labels), learner="xgboost", random_state=42)
    values = [
        model.rate(game, actions, states.loc[number])
        for number, (game, actions) in enumerate(matches)
    ]
    print(f"{sum(map(len, values))} actions valued")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
