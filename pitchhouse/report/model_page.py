"""The models: what the GAM learnt, how well each predicts, and what was wrong with the data."""

import math

from pitchhouse.report.drawing import BLUE, GREY, RED, Chart, as_text, chart, column, line, titled
from pitchhouse.report.scope import Row, Scope, grouped

MAX_CATEGORIES, MAX_ISSUES = 12, 500
EXAMPLE = """
select actions.*, gam.p_scores, fold, home_team_name, away_team_name
from actions join gam_action_values as gam using (match_id, action_id)
join gam_inputs using (match_id, action_id) join matches using (match_id)
where match_id = $match
order by type_name != 'pass', -gam.vaep_value, action_id limit 1
"""
SHAPES = """
from gam_shapes
where target = 'scores' and fold = $fold and first_from is not null and second_feature is null
order by first_rank, bin
"""
CALIBRATIONS = {
    "scores": "scoring within the next actions",
    "concedes": "conceding within the next actions",
    "goal": "a shot going in",
    "result": "each result, during the match",
}


def model_page(scope: Scope) -> Row:
    [example] = scope.rows(EXAMPLE, match=min(scope.match_ids))
    marks = scope.rows(
        f"""from action_explanations
        where match_id = $match and action_id = {int(example["action_id"])}
            and target = 'scores'""",
        match=example["match_id"],
    )
    marks_by_term = grouped(marks, "term")
    shapes = grouped(scope.rows(SHAPES, fold=example["fold"]), "term")
    curves = grouped(scope.rows("from model_calibration order by model desc, predicted"), "target")
    return {
        "example": example,
        "shapes": [_shape(bins, marks_by_term[term][0]) for term, bins in shapes.items()],
        "calibration": [
            _calibration(name, curves[target]) for target, name in CALIBRATIONS.items()
        ],
        "metrics": scope.rows(
            "from model_metrics where test_set = 'all' order by target, feature_set, model, subset"
        ),
        "issue_counts": scope.rows(
            "select severity, kind, count(*) as issues from data_issues group by all order by all"
        ),
        "issues": scope.rows(
            f"from data_issues order by severity = 'info', severity limit {MAX_ISSUES}"
        ),
    }


def _shape(bins: list[Row], mark: Row) -> Chart:
    title = bins[0]["meaning"].capitalize()
    dot = {"mode": "markers", "marker": {"color": RED, "size": 11, "symbol": "diamond"}}
    if " to " in bins[0]["label"] and math.isinf(bins[0]["first_from"]):
        # The outer bins are open-ended, so each is drawn one typical step wide.
        edges = column(bins, "first_from")[1:] or [0]
        step = (edges[-1] - edges[0]) / len(edges) or 1
        value = edges[0] if mark["feature_value"] is None else mark["feature_value"]
        x = [min(edges[0] - step, value), *edges, max(edges[-1] + step, value)]
        scores = column(bins, "score")
        steps = line(x, [*scores, scores[-1]]) | {"line": {"color": BLUE, "shape": "hv"}}
        dot |= {"x": [mark["feature_value"]], "y": [mark["contribution"]]}
        return chart(title, [steps, dot], "", "Log-odds")

    # A goal's bar would flatten all the others.
    common = sorted(bins, key=lambda row: (row["label"] != mark["label"], -row["support"]))
    shown = sorted(
        [r for r in common if r["label"] != "goal"][:MAX_CATEGORIES], key=lambda r: r["score"]
    )
    labels = list(map(as_text, column(shown, "label")))
    bars = {"type": "bar", "orientation": "h", "y": labels, "x": column(shown, "score")}
    dot |= {"x": [mark["contribution"]], "y": [as_text(mark["label"] or "")]}
    return chart(title, [bars | {"marker": {"color": BLUE}}, dot], "Log-odds", {"dtick": 1})


def _calibration(outcome: str, points: list[Row]) -> Chart:
    ends = [min(column(points, "predicted")), max(column(points, "predicted"))]
    traces = [line(ends, ends, "Perfect") | {"line": {"color": GREY, "width": 1}}] + [
        line(
            column(rows, "predicted"), column(rows, "observed"), model, number, mode="lines+markers"
        )
        for number, (model, rows) in enumerate(grouped(points, "model").items())
    ]
    scale: Chart = (
        {"tickformat": ".0%"}
        if ends[0] > 0.004
        else {"type": "log", "tickformat": ".1~%", "dtick": 1}
    )
    return chart(
        f"Chance of {outcome}", traces, titled("Predicted", **scale), titled("Observed", **scale)
    )
