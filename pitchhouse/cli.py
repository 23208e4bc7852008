"""The `pitchhouse` command. The main job needs no wrapper: it is `dbt build`."""

import argparse
import os
import sys
from pathlib import Path

import duckdb

from pitchhouse.build.warehouse import Warehouse
from pitchhouse.errors import InputError


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="pitchhouse", description=__doc__)
    commands = root.add_subparsers(dest="command", required=True)

    init = commands.add_parser("init", help="lay out a project in which `dbt build` runs")
    init.add_argument("folder", type=Path)

    report = commands.add_parser("report", help="write a static site from the warehouse")
    report.add_argument("--out", type=Path, default=Path("report"), help="default: report")
    for name in ("competition", "team", "player"):
        report.add_argument(
            f"--{name}", default="", help=f"only this {name}: its id, or part of its name"
        )

    export = commands.add_parser("export", help="write the marts as files")
    export.add_argument("tables", nargs="*", help="default: every table")
    export.add_argument("--format", choices=("parquet", "csv"), default="parquet")
    export.add_argument("--out", type=Path, default=Path("export"), help="default: export")

    models = commands.add_parser("export-models", help="write the trained models to one file")
    models.add_argument("file", type=Path, help="such as models.duckdb")

    fetch = commands.add_parser("fetch", help="download public data")
    sources = fetch.add_subparsers(dest="source", required=True)
    wyscout = sources.add_parser("wyscout", help="five leagues of 2017/18 and two tournaments")
    statsbomb = sources.add_parser("statsbomb", help="one season; with no ids, list those on offer")
    statsbomb.add_argument("--competition", type=int, help="its id")
    statsbomb.add_argument("--season", type=int, help="its id")
    results = sources.add_parser("results", help="a league's results, odds and coming fixtures")
    results.add_argument("league", help="Football-Data's code, such as E0 or SWE")
    results.add_argument(
        "seasons", nargs="*", help="such as 2324 2425; none for an all-seasons file"
    )
    for source in (wyscout, statsbomb, results):
        source.add_argument("--data", type=Path, default=Path("data"), help="default: data")
        source.add_argument("--base-url", help="a mirror to download from")
    return root


def run(arguments: argparse.Namespace) -> str:
    """Each command imports what it needs, so that the others start quickly."""
    warehouse = Warehouse(Path(os.environ.get("PITCHHOUSE_WAREHOUSE", "warehouse")))
    if arguments.command == "init":
        from pitchhouse.build.layout import lay_out

        lay_out(arguments.folder)
        return f"Made {arguments.folder}. In that folder, run: dbt build"
    if arguments.command == "fetch":
        from pitchhouse.ingest import fetch

        if arguments.source == "wyscout":
            return fetch.wyscout(arguments.data, arguments.base_url)
        if arguments.source == "results":
            wanted = arguments.league, arguments.seasons
            return fetch.results(arguments.data, *wanted, arguments.base_url)
        season = arguments.competition, arguments.season
        return fetch.statsbomb(arguments.data, *season, arguments.base_url)
    with warehouse.read() as session:
        if arguments.command == "export-models":
            from pitchhouse.build.stored_models import export_models

            export_models(session, arguments.file)
            return f"Wrote {arguments.file}. Put it in another warehouse's data/models to use it."
        if arguments.command == "export":
            from pitchhouse.build.export import export

            count = export(session, arguments.tables, arguments.format, arguments.out)
            return f"Wrote {count} files to {arguments.out}"
        from pitchhouse.report.scope import Scope
        from pitchhouse.report.site import write_site

        scope = Scope.of(session, arguments.competition, arguments.team, arguments.player)
        return f"Open {write_site(scope, arguments.out)}"


def main(argv: list[str] | None = None) -> None:
    try:
        print(run(parser().parse_args(argv)))
    except (InputError, OSError, duckdb.Error) as error:
        sys.exit(f"pitchhouse: {error}")
