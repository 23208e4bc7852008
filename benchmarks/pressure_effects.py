"""Checks the pressure effects' intervals. Usage: pressure_effects.py WAREHOUSE_FOLDER

First on real values whose tiers are shuffled so that no effect exists, then on simulated
leagues whose effects are known.
"""

import sys
from pathlib import Path

import duckdb
import pandas as pd

from pitchhouse.demo.planted import planted_league, recovery
from pitchhouse.players.pressure_effects import pressure_effects
from pitchhouse.players.shrinkage import Z_95

REPEATS = 5
PLANTED_SD = 0.003

REGULARS = """
select player_id, competition_id, season_id, position from player_ratings
join seasons using (competition_id, season_id)
where is_league and minutes >= 900 and position != 'Goalkeeper'
"""
# Each match takes another's sequence of tiers, stretched to its own number of actions.
SHUFFLED = """
with sized as (
    select match_id, competition_id, season_id, count(*) as size
    from actions join matches using (match_id) group by all
),
donors as (
    select *, lead({'id': match_id, 'size': size}) over shuffled as donor from sized
    window shuffled as (partition by competition_id, season_id order by hash(match_id, $seed))
),
tiers as (
    unpivot (select match_id, action_id, leverage_tier, tightness_tier from action_pressure)
    on leverage_tier, tightness_tier into name pressure_method value tier
)
select
    actions.match_id, competition_id, season_id, player_id, position, type_name, pressure_method,
    tier, count(*) as actions,
    sum(vaep_value) as vaep_value, sum(vaep_value ** 2) as vaep_square,
    sum(decision_value) as decision_value, sum(decision_value ** 2) as decision_square
from actions
join action_values using (match_id, action_id)
join players using (player_id)
join donors using (match_id)
join tiers on tiers.match_id = donor.id
    and tiers.action_id = actions.action_id * donor.size // size
where tier != 'medium'
group by all
"""
DETECTABLE = f"""
select position, median(low_value) as usual_value, 2.8 * median(gap_error) as one_season,
    one_season / sqrt(3) as three_seasons, count_if(effect_low > 0 or effect_high < 0) as found
from player_pressure_profiles semi join ({REGULARS}) using (player_id, competition_id, season_id)
where pressure_method = 'leverage' group by all order by all
"""


def false_alarms(session: duckdb.DuckDBPyConnection, seed: int) -> dict[str, float]:
    totals = session.sql(SHUFFLED, params={"seed": seed}).df()
    samples = totals[["match_id"]].drop_duplicates().assign(sample="all")
    effects = pressure_effects(session.from_df(totals), samples, "player_id").to_pandas()
    effects = effects.merge(session.sql(REGULARS).df())
    shares = {}
    for value, prefix in (("execution", ""), ("decision", "decision_")):
        low, high, gap, error = (
            effects[prefix + name]
            for name in ("effect_low", "effect_high", "adjusted_gap", "gap_error")
        )
        shares[f"{value}: intervals excluding 0"] = ((low > 0) | (high < 0)).mean()
        shares[f"{value}: unshrunk gaps beyond 1.96 errors"] = (gap.abs() > Z_95 * error).mean()
    return shares


def main(warehouse: Path) -> None:
    with duckdb.connect(warehouse / "pitchhouse.duckdb", read_only=True) as session:
        print(pd.DataFrame(false_alarms(session, seed) for seed in range(REPEATS)).mean())
        print("\nEffects that would be found four times in five, in goals per action")
        print(session.sql(DETECTABLE).df())
    for matches in (38, 114):
        runs = (recovery(*planted_league(40, matches, PLANTED_SD, seed)) for seed in range(REPEATS))
        print(f"\nPlanted effects, {matches} matches\n{pd.DataFrame(runs).mean()}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
