"""Writes starter models from a build of the public Wyscout set. `make starter` runs it.

Usage: python -m pitchhouse.starter WAREHOUSE_FOLDER [OUTPUT_FOLDER]
"""

import sys
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from pitchhouse.players.stable_ratings import reference_players, with_parts
from pitchhouse.starter import FOLDS, density_of

TABLES = (
    *("model_version", "training_matches", "action_models", "gam_models", "shot_models"),
    *("win_models", "restart_values", "gam_restart_values", "threat_cells", "pass_rates"),
)
MAY_SHIP = f"""select bool_and(provider = 'wyscout' and starter is null and model_folds = {FOLDS})
    from training_matches, model_version"""


def write_starter(warehouse: Path, folder: Path) -> None:
    with duckdb.connect(warehouse / "build.duckdb", read_only=True) as session:
        if session.sql(MAY_SHIP).fetchall() != [(True,)]:
            sys.exit("Starter models must be trained afresh, on Wyscout's matches alone.")
        tables = {name: session.table(name).order("all").to_arrow_table() for name in TABLES}
        tables["density"] = density_of(session.table("action_features")).to_arrow_table()
        samples = session.table("int_players__samples").filter("sample = 'all'")
        leagues = samples.join(
            session.table("seasons").filter("is_league"), "competition_id, season_id"
        )
        appearances = session.table("int_players__appearances").join(leagues, "match_id")
        tables["players"] = pa.table(reference_players(with_parts(appearances)))
    folder.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        pq.write_table(table, folder / f"{name}.parquet", compression="zstd", compression_level=19)


if __name__ == "__main__":
    write_starter(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else Path(__file__).parent)
