"""A match: how its result swung, the pressure on each side, and its best actions."""

from collections.abc import Iterator

from pitchhouse.report.drawing import (
    BLUE,
    GREY,
    ORANGE,
    Chart,
    as_text,
    chart,
    column,
    line,
    on_pitch,
    titled,
    upright,
)
from pitchhouse.report.scope import Row, Scope, grouped

IN_SEASON = "semi join (from matches where {season}) using (match_id)"
QUERIES = {
    "minutes": f"from win_probabilities {IN_SEASON} order by period_id, period_minute",
    "pressure": f"from minute_pressure {IN_SEASON} order by period_id, period_minute",
    "moments": f"""
        from (
            select *, if(is_own_goal, 'own goal', 'goal') as what from goals
            union all by name
            select *, replace(card, '_', ' ') || ' card' as what from cards
        ) {IN_SEASON} order by period_id, time_seconds""",
    "best": f"""
        from actions join action_values using (match_id, action_id) {IN_SEASON}
        qualify row_number() over (partition by match_id order by -vaep_value, action_id) <= 10
        order by -vaep_value""",
}
# The two timelines share a margin, so that their minutes line up.
ALIGNED = {"l": 44, "r": 10, "t": 10, "b": 10}
MARKERS = {
    "Goal": ("goal", "circle", "#ffffff"),
    "Yellow card": ("yellow card", "square", "#F0E442"),
    "Red card": ("red card", "x", "#D55E00"),
}


def match_pages(scope: Scope, season: Row, matches: list[Row]) -> Iterator[Row]:
    parts = {
        name: grouped(scope.in_season(season, sql), "match_id") for name, sql in QUERIES.items()
    }
    for match in matches:
        minutes, pressure, moments, best = (
            part.get(match["match_id"], []) for part in parts.values()
        )
        clock = _Clock(minutes)
        for row in moments + best:
            row["clock"] = clock.label(row)
        yield {
            "season": season,
            "match": match,
            "goals": [row for row in moments if row["what"].endswith("goal")],
            "best": best,
            "timeline": [
                _chances(match, minutes, moments, clock),
                _pressure(match, pressure, clock),
            ],
            "pitch": _best_actions(match, best),
        }


class _Clock:
    """Lays periods end to end, as their stoppage minutes overlap on the match clock."""

    def __init__(self, minutes: list[Row]) -> None:
        self.length = len(minutes)
        self.starts = {
            row["period_id"]: (place, row["clock_minute"])
            for place, row in enumerate(minutes)
            if row["period_minute"] == 0
        }

    def place(self, row: Row) -> float:
        minute = row["period_minute"] if "period_minute" in row else row["time_seconds"] / 60
        return float(round(self.starts[row["period_id"]][0] + minute, 2))

    def label(self, row: Row) -> str:
        start, minute = self.starts[row["period_id"]][1], int(row["time_seconds"] // 60) + 1
        regular = 45 if row["period_id"] <= 2 else 15
        return (
            f"{start + min(minute, regular)}{f'+{minute - regular}' if minute > regular else ''}'"
        )

    def axis(self) -> Chart:
        ticks = {
            place + step: minute + step
            for period, (place, minute) in self.starts.items()
            for step in ((0, 15, 30) if period <= 2 else (0,))
        }
        return titled(
            "Minute",
            tickvals=list(ticks),
            ticktext=list(ticks.values()),
            range=[0, self.length - 1],
        )

    def breaks(self) -> list[Chart]:
        return [upright(place) for place, _ in self.starts.values() if place]


def _chances(match: Row, minutes: list[Row], moments: list[Row], clock: _Clock) -> Chart:
    bands = [
        (f"{match['home_team_name']} win", "p_home_win", BLUE),
        ("Draw", "p_draw", "#d5dade"),
        (f"{match['away_team_name']} win", "p_away_win", ORANGE),
    ]
    traces: list[Chart] = [
        {
            "x": list(map(clock.place, minutes)),
            "y": column(minutes, chance),
            "name": as_text(name),
            "stackgroup": "result",
            "fillcolor": colour,
            "line": {"width": 0, "shape": "hv"},
            "hovertemplate": "%{y:.0%}",
        }
        for name, chance, colour in bands
    ]
    for name, (ending, symbol, colour) in MARKERS.items():
        rows = [r for r in moments if r["what"].replace("second yellow", "red").endswith(ending)]
        traces.append(
            {
                "x": list(map(clock.place, rows)),
                "y": [0.05 if row["team_id"] == match["home_team_id"] else 0.95 for row in rows],
                "text": [
                    as_text(f"{r['clock']} {r['player_name'] or ''}, {r['what']}") for r in rows
                ],
                "showlegend": False,
                "mode": "markers",
                "hoverinfo": "text",
                "cliponaxis": False,
                "marker": {
                    "symbol": symbol,
                    "color": colour,
                    "size": 12 if name == "Goal" else 9,
                    "line": {"width": 1.5, "color": "#1d2730"},
                },
            }
        )
    y = {"tickformat": ".0%", "range": [0, 1], "automargin": False}
    note = (
        "Circles are goals, squares yellow cards and crosses red cards: "
        "the home side's along the bottom, and the away side's along the top."
    )
    return chart(
        "Chance of each result",
        traces,
        clock.axis(),
        y,
        note,
        shapes=clock.breaks(),
        margin=ALIGNED,
    )


def _pressure(match: Row, pressure: list[Row], clock: _Clock) -> Chart:
    sides = grouped(pressure, "team_id")
    traces = [
        line(
            list(map(clock.place, rows)),
            column(rows, "leverage_pressure"),
            match[f"{side}_team_name"],
            number,
        )
        for number, side in enumerate(("home", "away"))
        if (rows := sides.get(match[f"{side}_team_id"]))
    ]
    y = {"rangemode": "tozero", "automargin": False}
    note = "What is at stake before the match, times how many points the next goal would swing."
    return chart(
        "Pressure on each side",
        traces,
        clock.axis(),
        y,
        note,
        shapes=clock.breaks(),
        margin=ALIGNED,
    )


def _best_actions(match: Row, best: list[Row]) -> Chart:
    traces, arrows = [], []
    for side, colour, symbol in (("home", BLUE, "circle"), ("away", ORANGE, "diamond")):
        own = {
            rank: row
            for rank, row in enumerate(best, 1)
            if row["team_id"] == match[f"{side}_team_id"]
        }
        points = [
            [
                size - row[f"{end}_{axis}"] if side == "away" else row[f"{end}_{axis}"]
                for end in ("start", "end")
                for axis, size in (("x", 105), ("y", 68))
            ]
            for row in own.values()
        ]
        traces.append(
            {
                "x": [point[0] for point in points],
                "y": [point[1] for point in points],
                "text": list(own),
                "hovertext": [
                    as_text(f"{r['player_name']}: {r['type_name']}") for r in own.values()
                ],
                "hoverinfo": "text",
                "name": as_text(match[f"{side}_team_name"]),
                "mode": "markers+text",
                "textfont": {"color": "#ffffff" if side == "home" else "#1d2730", "size": 11},
                "marker": {"color": colour, "symbol": symbol, "size": 18},
            }
        )
        arrows += [
            dict(zip(("ax", "ay", "x", "y"), point, strict=True))
            | {
                "axref": "x",
                "ayref": "y",
                "text": "",
                "arrowcolor": GREY,
                "arrowhead": 2,
                "arrowwidth": 1,
                "startstandoff": 9,
            }
            for point in points
        ]
    note = "Numbered as in the table. The home side attacks to the right."
    return on_pitch(
        "Where the ten most valuable actions happened", traces, note, annotations=arrows
    )
