"""The parts that charts share. A chart is plain data, which Plotly draws in the browser."""

from html import escape
from typing import Any

from pitchhouse.report.scope import Row

Chart = dict[str, Any]

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
BLUE, ORANGE, GREEN, PINK, SKY, RED, GREY = (
    "#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#8A939B",
)  # fmt: skip
PALETTE = [BLUE, ORANGE, GREEN, PINK, SKY, RED, "#222222"]
DASHES = ["solid", "dash", "dot"]


def column(rows: list[Row], name: str) -> list[Any]:
    return [round(row[name], 5) if isinstance(row[name], float) else row[name] for row in rows]


def as_text(name: object) -> str:
    """Plotly reads some HTML tags in its labels."""
    return escape(str(name), quote=False)


def line(x: list[Any], y: list[Any], name: str = "", number: int = 0, **more: Any) -> Chart:
    """Lines differ in dash as well as colour."""
    style = {"color": PALETTE[number % len(PALETTE)], "dash": DASHES[number % len(DASHES)]}
    return {"x": x, "y": y, "name": as_text(name), "mode": "lines", "line": style, **more}


def chart(title: str, traces: list[Chart], x: Any, y: Any, note: str = "", **layout: Any) -> Chart:
    """`x` and `y` are an axis's title, or its settings."""
    axes = {
        f"{name}axis": {"automargin": True, "gridcolor": "#e8ebee", "zerolinecolor": "#b9c0c7"}
        | (axis if isinstance(axis, dict) else titled(axis))
        for name, axis in (("x", x), ("y", y))
    }
    frame = {
        "margin": {"l": 10, "r": 10, "t": 10, "b": 10},
        "font": {"family": "system-ui, sans-serif", "size": 12, "color": "#1d2730"},
        "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
        "showlegend": sum(bool(trace.get("name")) for trace in traces) > 1,
        "dragmode": False,
    }
    return {
        "title": title,
        "note": note,
        "figure": {"data": traces, "layout": frame | axes | layout},
    }


def titled(text: str, **settings: Any) -> Chart:
    return {"title": {"text": text, "standoff": 6}, **settings}


def upright(x: float, dash: str = "dot") -> Chart:
    style = {"color": "#1d2730", "width": 1, "dash": dash}
    return {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "line": style}


def on_pitch(title: str, traces: list[Chart], note: str, **layout: Any) -> Chart:
    boxes: list[tuple[float, ...]] = [(0, 0, 105, 68), (0, 0, 52.5, 68)]
    for depth, width in ((16.5, 40.32), (5.5, 18.32), (-1.5, 7.32)):
        boxes += [
            (end, 34 - width / 2, end + way * depth, 34 + width / 2)
            for end, way in ((0, 1), (105, -1))
        ]
    markings = [("rect", box) for box in boxes] + [("circle", (43.35, 24.85, 61.65, 43.15))]
    shapes = [
        {"type": kind, "line": {"color": GREY, "width": 1}}
        | dict(zip(("x0", "y0", "x1", "y1"), corners, strict=True))
        for kind, corners in markings
    ]
    x = {"visible": False, "range": [-3, 108], "constrain": "domain"}
    y = {"visible": False, "range": [-2, 70], "constrain": "domain", "scaleanchor": "x"}
    return chart(title, traces, x, y, note, shapes=shapes, **layout)
