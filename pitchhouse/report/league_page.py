"""A season: its players, its races, and how pressure falls across it."""

from pitchhouse.players import TIERS
from pitchhouse.report.drawing import BLUE, Chart, chart, column, line, titled, upright
from pitchhouse.report.scope import Row, Scope, grouped, player_key

MAX_TEAMS_IN_RACE = 7


def league_page(scope: Scope, season: Row) -> Row:
    players = scope.in_season(season, "from player_ratings where {season} order by -stable_per_90")
    matches = scope.in_season(season, "from matches where {season} order by kickoff_at, match_id")
    outlook = scope.in_season(season, "from season_outlook where {season} order by as_of, round")
    races = [("Chance of the title", "p_champion"), ("Chance of direct relegation", "p_relegated")]
    return {
        "season": season,
        "players": [row for row in players if player_key(row) in scope.players],
        "widest": max(row["stable_high"] for row in players),
        "matches": [row for row in matches if row["match_id"] in scope.match_ids],
        "table": scope.in_season(
            season, "from league_tables where {season} and is_latest order by position"
        ),
        "races": [_race(outlook, *race) for race in races if outlook],
        "pressure": [_histogram(scope, season, method) for method in ("leverage", "tightness")],
        "clusters": _clusters(scope),
    }


def _race(outlook: list[Row], title: str, chance: str) -> Chart:
    teams = sorted(
        grouped(outlook, "team_id").values(), key=lambda rows: -sum(column(rows, chance))
    )
    traces = [
        line(
            column(rows, "as_of"),
            column(rows, chance),
            rows[0]["team_name"],
            number,
            customdata=column(rows, "round"),
            hovertemplate="Before round %{customdata}: %{y:.0%}",
        )
        for number, rows in enumerate(teams[:MAX_TEAMS_IN_RACE])
        if max(column(rows, chance)) >= 0.1
    ]
    y = {"tickformat": ".0%", "range": [-0.02, 1.02]}
    return chart(f"{title}, before each round", traces, "", y, showlegend=True)


def _histogram(scope: Scope, season: Row, method: str) -> Chart:
    of_method = f"where {{season}} and pressure_method = '{method}'"
    bins = scope.in_season(season, f"from pressure_histograms {of_method}")
    [cuts] = scope.in_season(season, f"from pressure_thresholds {of_method}")
    bars = {"type": "bar", "x": column(bins, "pressure"), "y": column(bins, "actions")}
    starts = (0, cuts["medium_from"], cuts["high_from"])
    labels = [
        {
            "x": x,
            "y": 1,
            "yref": "paper",
            "text": tier,
            "showarrow": False,
            "xanchor": "left",
            "xshift": 6,
        }
        for tier, x in zip(TIERS, starts, strict=True)
    ]
    return chart(
        f"Actions by pressure, measured by {method}",
        [bars | {"marker": {"color": BLUE}, "opacity": 0.75}],
        "Pressure",
        "Actions",
        "Dotted lines are where the tiers are cut.",
        shapes=[upright(x) for x in starts[1:]],
        annotations=labels,
        bargap=0.05,
    )


def _clusters(scope: Scope) -> list[Chart]:
    centres = scope.rows("from pressure_clusters where pressure_method = 'leverage'")
    elbow = scope.rows("from cluster_elbow where pressure_method = 'leverage' order by clusters")
    if not centres:
        return []
    profiles = [
        line(
            list(TIERS),
            [row[f"{tier}_value"] for tier in TIERS],
            f"{row['cluster_name']} ({row['players']})",
            number,
        )
        for number, row in enumerate(centres)
    ]
    curve = line(column(elbow, "clusters"), column(elbow, "inertia"), mode="lines+markers")
    return [
        chart(
            "Clusters of players by value under pressure",
            profiles,
            "Pressure tier, by leverage",
            "Value per action",
            "Over all competitions. Most of these differences are chance.",
        ),
        chart(
            "How much each further cluster explains",
            [curve],
            titled("Clusters", dtick=1),
            titled("Spread left within clusters", rangemode="tozero"),
            "The dotted line is the number in use.",
            shapes=[upright(len(centres))],
        ),
    ]
