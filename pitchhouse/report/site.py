"""Renders the pages into a folder that opens from disk, with no server or network."""

import json
import shutil
import tempfile
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import jinja2
from tqdm import tqdm

from pitchhouse.errors import InputError
from pitchhouse.report.league_page import league_page
from pitchhouse.report.match_page import match_pages
from pitchhouse.report.model_page import model_page
from pitchhouse.report.player_page import player_pages
from pitchhouse.report.scope import Row, Scope, page_name, player_key

HERE = Path(__file__).parent
MARKER = ".pitchhouse-report"
# Any other provider is credited by its name.
CREDITS = {
    "wyscout": "Wyscout (public set: Pappalardo, Cintia, Rossi and others, 2019, CC BY 4.0)",
    "statsbomb": "StatsBomb",
    "statsperform": "Stats Perform",
    "spadl": "your own SPADL files",
}


def write_site(scope: Scope, folder: Path) -> Path:
    """Replaces an earlier report, and only once the new one is whole."""
    folder = folder.resolve()
    if folder.exists() and any(folder.iterdir()) and not (folder / MARKER).exists():
        raise InputError(f"{folder} holds other files, and is left alone. Name another with --out.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).touch()
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder) as name:
        draft = Path(name)
        _write_pages(scope, draft)
        plotly = find_spec("plotly")
        assert plotly is not None and plotly.origin is not None  # noqa: PT018
        shutil.copy(Path(plotly.origin).parent / "package_data" / "plotly.min.js", draft)
        shutil.copytree(HERE / "assets", draft, dirs_exist_ok=True)
        # The marker lists what we wrote, so that a user's own files here survive.
        for stale in (folder / MARKER).read_text().split():
            (folder / Path(stale).name).unlink(missing_ok=True)
        written = [path.replace(folder / path.name).name for path in list(draft.iterdir())]
        (folder / MARKER).write_text("\n".join(written))
    return folder / "index.html"


def _write_pages(scope: Scope, folder: Path) -> None:
    templates = _templates(scope)

    def write(template: str, name: str, content: Row) -> None:
        page = templates.get_template(f"{template}.html").render(content)
        (folder / name).write_text(page, encoding="utf-8")

    write("index", "index.html", {"seasons": scope.seasons})
    write("model", "model.html", model_page(scope))
    for season in tqdm(scope.seasons, unit="season", disable=None):
        league = league_page(scope, season)
        write("league", _season_page(season), league)
        for page in match_pages(scope, season, league["matches"]):
            write("match", page_name("match", page["match"]["match_id"]), page)
        for page in player_pages(scope, season, league["players"]):
            write("player", page_name("player", *player_key(page["player"])), page)


def _season_page(season: Row) -> str:
    return page_name("league", season["competition_id"], season["season_id"])


def _templates(scope: Scope) -> jinja2.Environment:
    def player_page(row: Row, season: Row) -> str | None:
        key = player_key(season | {"player_id": row["player_id"]})
        return page_name("player", *key) if key in scope.players else None

    def match_page(row: Row) -> str | None:
        return page_name("match", row["match_id"]) if row["match_id"] in scope.match_ids else None

    def number(value: Any, style: str = ".2f") -> str:
        return "" if value is None else format(value, style)

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_function"] = partial(json.dumps, default=str)
    templates.filters["number"] = number
    templates.globals |= {
        "season_page": _season_page,
        "player_page": player_page,
        "match_page": match_page,
        "credit": _credit(scope),
    }
    return templates


def _credit(scope: Scope) -> str:
    if scope.rows("from build_info where is_demo"):
        return "a simulated demo. Every club and player is invented"
    providers = scope.rows("select distinct provider from matches order by provider")
    credits = [CREDITS.get(row["provider"], row["provider"].title()) for row in providers]
    uses_spi = scope.rows("from spi_clubs limit 1")
    if scope.rows("from fixtures where match_id like 'results:%' limit 1"):
        credits.append("your results files")
    if scope.rows("from stored.model_version where starter is not null"):
        credits.append(f"models that build on data from {CREDITS['wyscout']}")
    return "; ".join(credits + ["team ratings by FiveThirtyEight"] * len(uses_spi))
