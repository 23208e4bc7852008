import re
import shutil

import duckdb
import pytest
from playwright.sync_api import sync_playwright

from pitchhouse.cli import main

HOSTILE = '<img src="//example.invalid/x" onerror="alert(1)"></script><b>Zzyzx'


@pytest.fixture
def report(demo, tmp_path, monkeypatch):
    """Writes a report of the demo, with a club and a player renamed to HTML."""
    shutil.copy(demo.published, tmp_path)
    with duckdb.connect(tmp_path / "pitchhouse.duckdb") as session:
        columns = session.sql(
            """select table_name, column_name from duckdb_columns()
            where column_name like '%team_name' or column_name = 'player_name'"""
        ).fetchall()
        for table, column in columns:
            id_column = column.replace("name", "id")
            session.execute(
                f"update {table} set {column} = ? "
                f"where {id_column} in ('wyscout:101', 'wyscout:10110')",
                [HOSTILE],
            )
    monkeypatch.setenv("PITCHHOUSE_WAREHOUSE", str(tmp_path))

    def write(*options):
        main(["report", "--out", str(tmp_path / "site"), *options])
        return tmp_path / "site"

    return write


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")
def test_every_kind_of_page_works_offline_and_names_stay_text(report):
    site = report("--competition", "pantry")
    problems = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.on(
            "console", lambda message: message.type == "error" and problems.append(message.text)
        )
        page.on("pageerror", problems.append)
        page.on("dialog", problems.append)
        page.on(
            "request",
            lambda sent: sent.url.startswith(("file:", "data:")) or problems.append(sent.url),
        )

        def charts_drawn():
            page.wait_for_load_state()
            for chart in page.locator(".chart").all():
                chart.scroll_into_view_if_needed()
                chart.locator("svg.main-svg").first.wait_for()
            assert page.locator("main img").count() == 0
            return page.locator(".chart").count()

        page.goto((site / "index.html").as_uri())
        page.get_by_text("Pantry League").click()
        assert charts_drawn() == 6
        assert HOSTILE in page.locator(".legendtext").all_text_contents()

        page.locator("#players").get_by_text("Minutes").click()
        minutes = list(map(int, page.locator("#players td:nth-child(7)").all_text_contents()))
        assert minutes == sorted(minutes, reverse=True)
        page.get_by_label("Search by player").fill("zzyzx forward")
        assert page.locator("#players tbody tr:visible").count() == 4

        page.locator("#players").get_by_role("link", name=HOSTILE).click()
        assert charts_drawn() == 3
        assert page.locator("h1").text_content() == HOSTILE
        assert page.locator(".card li").count() == 9

        page.locator(".card a").first.click()
        assert charts_drawn() == 3
        page.get_by_role("link", name="Models").click()
        assert charts_drawn() >= 12
    assert problems == []


def test_a_narrowed_report_has_no_dead_link_or_stale_page(report):
    site = report("--team", "crumpet")
    (site / "notes.txt").write_text("mine")
    assert len(list(site.glob("player-*"))) == 16
    report("--player", "wyscout:20110")
    assert [len(list(site.glob(f"{kind}-*"))) for kind in ("league", "player", "match")] == [
        1,
        1,
        14,
    ]
    links = {
        link
        for page in site.glob("*.html")
        for link in re.findall('href="(.*?html)"', page.read_text())
    }
    assert links == {page.name for page in site.glob("*.html")}
    assert (site / "notes.txt").exists()


def test_a_report_says_what_it_cannot_do(report, tmp_path):
    with pytest.raises(SystemExit, match="No team has the id or name 'Nowhere'"):
        report("--team", "Nowhere")
    with pytest.raises(SystemExit, match="holds other files"):
        report("--out", str(tmp_path))
