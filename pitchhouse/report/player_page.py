"""A player's season: his value by tier, by place and over time, and why his best actions scored."""

from collections.abc import Iterator

from pitchhouse.players import TIERS
from pitchhouse.players.shrinkage import Z_95
from pitchhouse.report.drawing import BLUE, RED, Chart, chart, column, line, on_pitch
from pitchhouse.report.scope import Row, Scope, grouped

BY_LEVERAGE = "where {season} and pressure_method = 'leverage'"
QUERIES = {
    "profile": f"from player_pressure_profiles {BY_LEVERAGE}",
    "zones": "from player_zones where {season}",
    "form": f"from player_form {BY_LEVERAGE} order by kickoff_at",
    # A goal's explanation is only that it went in.
    "best": """
        select actions.*, action_values.vaep_value, gam.vaep_value as gam_value,
            home_team_name, away_team_name
        from actions join action_values using (match_id, action_id)
        join gam_action_values as gam using (match_id, action_id)
        join matches using (match_id)
        where {season} and not is_goal_action
        qualify row_number() over (
            partition by player_id order by -action_values.vaep_value, match_id, action_id
        ) <= 3
        order by -action_values.vaep_value""",
}
# The ids are written out, as only a constant filter reaches through the view's windows.
REASONS = """
select action_id, target, meaning, label, value_contribution from action_explanations
where match_id = $match and action_id in ({actions})
qualify row_number() over (partition by action_id order by -abs(value_contribution), term) <= 3
order by -abs(value_contribution)
"""


def player_pages(scope: Scope, season: Row, players: list[Row]) -> Iterator[Row]:
    parts = {
        name: grouped(scope.in_season(season, sql), "player_id") for name, sql in QUERIES.items()
    }
    best = [row for player in players for row in parts["best"].get(player["player_id"], [])]
    for match_id, actions in grouped(best, "match_id").items():
        numbers = ", ".join(str(int(row["action_id"])) for row in actions)
        reasons = grouped(scope.rows(REASONS.format(actions=numbers), match=match_id), "action_id")
        for row in actions:
            row["reasons"] = reasons[row["action_id"]]

    for player in players:
        profile, zones, form, best = (part.get(player["player_id"], []) for part in parts.values())
        charts = [
            draw(rows) for draw, rows in ((_tiers, profile), (_zones, zones), (_form, form)) if rows
        ]
        yield {
            "season": season,
            "player": player,
            "profile": profile[0] if profile else None,
            "best": best,
            "charts": charts,
        }


def _tiers(profiles: list[Row]) -> Chart:
    [profile] = profiles
    points = {
        "x": [f"{tier}<br>{profile[f'{tier}_actions']} actions" for tier in TIERS],
        "y": [profile[f"{tier}_value"] for tier in TIERS],
        "error_y": {"array": [Z_95 * (profile[f"{tier}_error"] or 0) for tier in TIERS]},
        "mode": "markers",
        "marker": {"color": BLUE, "size": 11},
    }
    note = "Bars are 95% intervals. Where they overlap, the gap may well be chance."
    return chart("Value per action, by pressure tier", [points], "", "Goals per action", note)


def _zones(zones: list[Row]) -> Chart:
    values = column(zones, "vaep_per_90")
    reach = max(max(map(abs, values)), 0.01)
    cells = {
        "type": "heatmap",
        "x": column(zones, "centre_x"),
        "y": column(zones, "centre_y"),
        "z": values,
        "zmin": -reach,
        "zmax": reach,
        "colorscale": [[0, RED], [0.5, "#ffffff"], [1, BLUE]],
        "colorbar": {"thickness": 10, "len": 0.8, "outlinewidth": 0},
        "hovertemplate": "%{z:.3f} per 90<extra></extra>",
    }
    note = "Goals per 90 minutes, by where the action began. He attacks to the right."
    return on_pitch("Where he adds value", [cells], note)


def _form(form: list[Row]) -> Chart:
    dates = column(form, "kickoff_at")
    traces = [
        line(dates, column(form, name), label, number, mode="lines+markers")
        for number, (name, label) in enumerate(
            [("vaep_per_90", "All value"), ("finishing_per_90", "Of which finishing")]
        )
    ]
    note = "Each point covers his last ten appearances, so the first few swing most."
    return chart("Form", traces, "", "Goals per 90 minutes", note)
