"""Accuracy on Serie A as training matches grow. Usage: learning_curve.py WAREHOUSE_FOLDER"""

import sys
from pathlib import Path

import duckdb
import numpy as np

from pitchhouse.learning.feature_sets import Features
from pitchhouse.learning.metrics import binary_scores
from pitchhouse.valuation.action_models import predict, train

IS_TEST = "competition_id = 'wyscout:524'"
SIZES = (100, 200, 400, 800, 1500)
SEEDS = (0, 1)
TRAINING = f"""
select * replace (1 as fold) from int_training__sample
semi join (from matches where not {IS_TEST} order by hash(match_id, $seed) limit $size)
using (match_id)
order by match_id, action_id
"""
TEST = f"""
select *, 0 as fold from action_features join action_labels using (match_id, action_id)
semi join (from matches where {IS_TEST}) using (match_id)
where not is_goal_action
"""


def main(warehouse: Path) -> None:
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as session:
        columns = session.table("action_features").columns
        features = Features.among(columns, session.table("feature_list").to_arrow_table())
        test = session.sql(TEST).to_arrow_table()
        print("| Matches per model | NBS without goal actions | AUROC |\n|--:|--:|--:|")
        for size in SIZES:
            scores = []
            for seed in SEEDS:
                rows = session.sql(TRAINING, params={"seed": seed, "size": size}).to_arrow_table()
                models = train(rows, features, [0], "xgboost", seed, with_decisions=False)
                predicted = predict(models, test.to_batches())
                scores.append(
                    binary_scores(test["scores"].to_numpy(), predicted["p_scores"].to_numpy())
                )
            nbs, auroc = np.array([[s["nbs"], s["auroc"]] for s in scores]).mean(axis=0)
            print(f"| {size} | {nbs:.4f} | {auroc:.4f} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
