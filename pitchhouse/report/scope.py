"""Which seasons, matches and players a report covers."""

import hashlib
import re
from dataclasses import dataclass, field
from typing import Any

from pitchhouse.build.dbt_types import Session
from pitchhouse.errors import InputError

Row = dict[str, Any]

PLAYED = """
select distinct match_id, player_id, competition_id, season_id
from appearances join matches using (match_id)
where is_primary and competition_id in $competitions and team_id in $teams and player_id in $players
"""


@dataclass
class Scope:
    session: Session
    seasons: list[Row] = field(default_factory=list)
    match_ids: set[str] = field(default_factory=set)
    players: set[tuple[str, str, str]] = field(default_factory=set)

    @classmethod
    def of(cls, session: Session, competition: str, team: str, player: str) -> Scope:
        scope = cls(session)
        played = scope.rows(
            PLAYED,
            competitions=scope._find("seasons", "competition", competition),
            teams=scope._find("teams", "team", team),
            players=scope._find("players", "player", player),
        )
        if not played:
            raise InputError("No match fits all of those choices together.")
        scope.match_ids = {row["match_id"] for row in played}
        scope.players = {player_key(row) for row in played}
        covered = {key[1:] for key in scope.players}
        scope.seasons = [
            season
            for season in scope.rows("from seasons order by competition_name, starts_at")
            if (season["competition_id"], season["season_id"]) in covered
        ]
        return scope

    def rows(self, sql: str, **values: object) -> list[Row]:
        table: Any = self.session.sql(sql, params=values)
        return list(table.to_arrow_table().to_pylist())

    def in_season(self, season: Row, sql: str) -> list[Row]:
        """`{season}` in the SQL stands for the condition on competition and season."""
        return self.rows(
            sql.format(season="competition_id = $competition and season_id = $season"),
            competition=season["competition_id"],
            season=season["season_id"],
        )

    def _find(self, table: str, thing: str, wanted: str) -> list[str]:
        """Ids by an exact id or name or, failing that, by part of a name."""
        name = f"strip_accents(lower({thing}_name))"
        found = self.rows(
            f"""select {thing}_id as id,
                lower($wanted) = lower({thing}_id)
                or {name} = strip_accents(lower($wanted)) as exact
            from {table} where exact or contains({name}, strip_accents(lower($wanted)))
            qualify exact = bool_or(exact) over ()""",
            wanted=wanted,
        )
        if not found:
            raise InputError(f"No {thing} has the id or name {wanted!r}. See the {table} table.")
        return [row["id"] for row in found]


def player_key(row: Row) -> tuple[str, str, str]:
    return row["player_id"], row["competition_id"], row["season_id"]


def grouped(rows: list[Row], *keys: str) -> dict[Any, list[Row]]:
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        key = tuple(row[name] for name in keys)
        groups.setdefault(key if len(keys) > 1 else key[0], []).append(row)
    return groups


def page_name(kind: str, *ids: str) -> str:
    """Ids come from users' files, so only their letters and digits reach the path."""
    digest = hashlib.sha256(repr(ids).encode()).hexdigest()[:8]
    return f"{kind}-{re.sub('[^a-zA-Z0-9]+', '-', ids[0])[:40]}-{digest}.html"
