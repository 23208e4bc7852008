"""Models trained on the public Wyscout set, from which a small warehouse starts. See NOTICE."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from pitchhouse.build.dbt_types import Relation, Session
from pitchhouse.build.digests import file_digest, text_digest

SCHEMA = "pitchhouse_starter"
FOLDS = 2
DENSITY = (
    """provider_id_a0 as provider, sum(actions) * 60 / greatest(sum(seconds), 1) as per_minute"""
)


@dataclass(frozen=True)
class Starter:
    session: Session

    @classmethod
    def if_used(cls, session: Session, model_version: Relation) -> Starter | None:
        return cls(session) if model_version.filter("starter is not null").fetchall() else None

    def table(self, name: str) -> pa.Table:
        return self.session.table(f"{SCHEMA}.{name}").to_arrow_table()

    def rows(self, name: str, fold: int) -> list[dict[str, Any]]:
        """Those that a fold starts from. A public match keeps its fold, so they never saw it."""
        rows = [row for row in self.table(name).to_pylist() if row["fold"] == fold % FOLDS]
        return [row | {"fold": fold} for row in rows]

    def relative_densities(self, action_features: Relation) -> dict[int, float | None]:
        """Each provider's actions a minute over the starter's. None for the starter's provider."""
        [(known, usual)] = self.session.table(f"{SCHEMA}.density").fetchall()
        return {
            provider: None if provider == known else per_minute / usual
            for provider, per_minute in density_of(action_features).fetchall()
        }


def density_of(action_features: Relation) -> Relation:
    by_match = "provider_id_a0, count(*) as actions, max(seconds_played)::bigint as seconds"
    return action_features.aggregate(by_match, "provider_id_a0, match_id").aggregate(DENSITY)


def load_starter(session: Session) -> pa.Table:
    """Copies the tables to SCHEMA. Returns the matches that they were trained on."""
    files = sorted(Path(os.getenv("PITCHHOUSE_STARTER") or Path(__file__).parent).glob("*.parquet"))
    session.execute(f"drop schema if exists {SCHEMA} cascade; create schema {SCHEMA}")
    for file in files:
        session.from_arrow(pq.read_table(file)).create(f"{SCHEMA}.{file.stem}")
    digest = text_digest(*map(file_digest, files))
    return session.sql(
        f"""select training_matches.*, definition, '{digest}' as starter
        from {SCHEMA}.training_matches cross join {SCHEMA}.model_version"""
    ).to_arrow_table()
