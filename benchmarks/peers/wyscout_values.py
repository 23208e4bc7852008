"""Raw Wyscout files to action values with a peer, by the steps of its README.

Usage: wyscout_values.py PEER WYSCOUT_FOLDER PROCESSES

It fits once and rates the matches it was fitted on, reusing their features: less work than
cross-fitting, so the comparison leans in its favour. The last line gives the seconds that had
passed when features and labels were ready.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib import import_module
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import pandas as pd
from threadpoolctl import threadpool_limits
from wyscout_frames import read_matches


@cache
def model_of(peer: str) -> Any:
    return import_module(f"{peer}.vaep").VAEP(nb_prev_actions=3)


def prepare(peer: str, match: tuple[pd.Series, pd.DataFrame]) -> tuple[Any, ...]:
    game, events = match
    converter, model = import_module(f"{peer}.spadl.wyscout"), model_of(peer)
    actions = converter.convert_to_actions(events, home_team_id=game.home_team_id)
    actions = actions[0] if isinstance(actions, tuple) else actions
    return game, actions, model.compute_features(game, actions), model.compute_labels(game, actions)


def rate(model: Any, match: tuple[pd.Series, pd.DataFrame, pd.DataFrame]) -> pd.DataFrame:
    return model.rate(*match)


def value_actions(peer: str, folder: Path, map_matches: Callable[..., Iterator[Any]]) -> None:
    started = time.perf_counter()
    model = model_of(peer)
    prepared = map_matches(partial(prepare, peer), read_matches(folder))
    games, actions, features, labels = zip(*prepared, strict=True)
    seconds_to_features = time.perf_counter() - started
    states = pd.concat(features, keys=range(len(features)))
    del features
    model.fit(states, pd.concat(labels), learner="xgboost")
    matches = ((games[n], actions[n], states.loc[n]) for n in range(len(games)))
    values = list(map_matches(partial(rate, model), matches))
    print(f"{sum(map(len, values))} actions valued\n{seconds_to_features}")


def main(peer: str, folder: Path, processes: int) -> None:
    if processes == 1:
        value_actions(peer, folder, map)
    else:
        with Pool(processes, use_one_thread) as pool:
            value_actions(peer, folder, partial(pool.imap, chunksize=10))


def use_one_thread() -> None:
    """The workers already fill the cores."""
    import_module("xgboost")
    threadpool_limits(1)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
