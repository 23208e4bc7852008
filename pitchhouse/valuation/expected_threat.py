"""Expected threat: the chance that possession in a cell of the pitch ends in a goal."""

import numpy as np
import pandas as pd
import pyarrow as pa

from pitchhouse.learning.arrays import as_columns, take
from pitchhouse.starter import Starter

# The starter's grid counts as this many of a warehouse's own moves and shots: about 200 matches'.
STARTER_ACTIONS = 400_000

SCHEMA = pa.schema(
    [
        *((name, pa.int32()) for name in ("fold", "cell")),
        *((name, pa.float64()) for name in ("p_shot", "p_goal", "p_move", "xt")),
    ]
)


def solve_grids(counts: pa.Table, folds: list[int], cells: int) -> pa.Table:
    """xT = P(goal now) + the sum over cells of P(moving there) * xT, from other folds' counts."""
    all_counts = as_columns(counts)
    parts = []
    for fold in folds:
        seen = take(all_counts, all_counts["fold"] != fold)
        start, actions, outcome = seen["start_cell"], seen["actions"], seen["outcome"]
        # One lost ball in every cell keeps an unvisited one defined, and the system solvable.
        totals = np.bincount(start, actions, cells) + 1
        p_goal, p_miss = (
            np.bincount(start, actions * (outcome == name), cells) / totals
            for name in ("goal", "miss")
        )
        moves = (
            np.bincount(
                start * cells + seen["end_cell"], actions * (outcome == "moved"), cells**2
            ).reshape(cells, cells)
            / totals[:, None]
        )
        xt = np.linalg.solve(np.eye(cells) - moves, p_goal).clip(0, 1)
        columns = [
            np.full(cells, fold),
            np.arange(cells),
            p_goal + p_miss,
            p_goal,
            moves.sum(axis=1),
            xt,
        ]
        parts.append(pa.table(columns, schema=SCHEMA))
    return pa.concat_tables(parts)


def blend_with(starter: Starter, grids: pa.Table, counts: pa.Table) -> pa.Table:
    own, seen = grids.to_pandas().set_index(["fold", "cell"]), as_columns(counts)
    folds = own.index.unique("fold")
    rows = [row for fold in folds for row in starter.rows("threat_cells", fold)]
    usual = pd.DataFrame(rows).set_index(["fold", "cell"])
    actions = pd.Series([seen["actions"][seen["fold"] != fold].sum() for fold in folds], folds)
    blended = usual + (own - usual).mul(actions / (actions + STARTER_ACTIONS), axis=0, level="fold")
    return pa.Table.from_pandas(blended.reset_index(), SCHEMA)
