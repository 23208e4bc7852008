import csv
import io
import json
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import duckdb
import pyarrow.parquet as pq
import pytest

from pitchhouse.build.formats import FORMAT_VERSION
from pitchhouse.cli import main
from pitchhouse.ingest.fetch import WYSCOUT_FILES


@pytest.fixture
def server():
    """Serves `server.files` on loopback. Paths in `server.cut_off` break halfway."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            content = served.files.get(self.path)
            self.send_response(404 if content is None else 200)
            self.send_header("Content-Length", str(len(content or b"")))
            self.end_headers()
            self.wfile.write(content[:1] if self.path in served.cut_off else content or b"")

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.files, served.cut_off = {}, set()
        served.url = f"http://127.0.0.1:{served.server_port}"
        threading.Thread(target=served.serve_forever, daemon=True).start()
        yield served
        served.shutdown()


def files_in(folder):
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file()
    )


def zipped(name):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(name, "[]")
    return content.getvalue()


def test_fetch_wyscout_shows_the_terms_and_leaves_whole_files_or_none(server, tmp_path, capsys):
    for name, number in WYSCOUT_FILES.items():
        is_zip = name.endswith(".zip")
        server.files[f"/{number}"] = zipped(name.replace(".zip", "_A.json")) if is_zip else b"[]"
    command = ["fetch", "wyscout", "--data", str(tmp_path), "--base-url", server.url]

    server.cut_off = {f"/{WYSCOUT_FILES['events.zip']}"}
    with pytest.raises(SystemExit, match="could not be downloaded"):
        main(command)
    assert files_in(tmp_path) == []

    server.cut_off = set()
    main(command)
    assert "CC BY 4.0" in capsys.readouterr().out
    assert files_in(tmp_path / "wyscout") == [
        "competitions.json", "events_A.json", "matches_A.json", "players.json", "teams.json",
    ]  # fmt: skip

    (tmp_path / "wyscout/players.json").write_text('["ours"]')
    with pytest.raises(SystemExit, match=r"players\.json was not written by this command"):
        main(command)


def test_fetch_statsbomb_lists_seasons_and_resumes(server, tmp_path, capsys):
    offer = {"competition_id": 1, "season_id": 2, "competition_name": "Teacup", "season_name": "30"}
    server.files = {
        "/competitions.json": json.dumps([offer]).encode(),
        "/matches/1/2.json": b'[{"match_id": 7}, {"match_id": 8}]',
        **{f"/{kind}/{match}.json": b"[]" for kind in ("events", "lineups") for match in (7, 8)},
    }
    command = ["fetch", "statsbomb", "--data", str(tmp_path), "--base-url", server.url]
    main(command)
    assert "--competition 1 --season 2: Teacup 30" in capsys.readouterr().out
    assert files_in(tmp_path) == []

    command += ["--competition", "1", "--season", "2"]
    server.cut_off = {"/lineups/8.json"}
    with pytest.raises(SystemExit):
        main(command)
    assert files_in(tmp_path / "statsbomb/events") == ["7.json"]
    server.cut_off = {"/events/7.json"}
    main(command)
    assert files_in(tmp_path / "statsbomb/events") == ["7.json", "8.json"]
    assert "non-commercial" in capsys.readouterr().out


def test_export_writes_every_table_and_no_csv_cell_is_a_formula(tmp_path, monkeypatch):
    monkeypatch.setenv("PITCHHOUSE_WAREHOUSE", str(tmp_path))
    names = ["=1+1", " @sum(A1)", "-2+3", "\tx", "A. N'Dour-Plink"]
    with duckdb.connect(tmp_path / "pitchhouse.duckdb") as session:
        session.execute("create table players as select unnest(?) as name, -1 as value", [names])
        session.execute(f"create table warehouse_format as select {FORMAT_VERSION} format_version")
    out = tmp_path / "it's out"
    main(["export", "--out", str(out)])
    main(["export", "Players", "--format", "csv", "--out", str(out)])

    assert files_in(out) == ["players.csv", "players.parquet", "warehouse_format.parquet"]
    assert pq.read_table(out / "players.parquet")["name"].to_pylist() == names
    with (out / "players.csv").open(newline="") as file:
        _, *rows = csv.reader(file)
    assert rows == [[f"'{name}", "-1"] for name in names[:4]] + [[names[4], "-1"]]
    with pytest.raises(SystemExit, match="no table nope"):
        main(["export", "nope", "--out", str(out)])

    # It replaces what it wrote, and nothing that the user wrote or edited.
    with duckdb.connect(tmp_path / "pitchhouse.duckdb") as session:
        session.execute("delete from players")
    main(["export", "--out", str(out)])
    assert pq.read_table(out / "players.parquet").num_rows == 0
    for folder in (out, tmp_path):
        (folder / "players.csv").write_text("my shortlist")
        with pytest.raises(SystemExit, match=r"players\.csv was not written by this command"):
            main(["export", "--format", "csv", "--out", str(folder)])
        assert (folder / "players.csv").read_text() == "my shortlist"
        assert not (folder / "warehouse_format.csv").exists()


def test_commands_refuse_to_overwrite_or_to_guess(tmp_path, monkeypatch):
    main(["init", str(tmp_path)])
    with pytest.raises(SystemExit, match="already exists"):
        main(["init", str(tmp_path)])
    monkeypatch.setenv("PITCHHOUSE_WAREHOUSE", str(tmp_path))
    with pytest.raises(SystemExit, match="Run `dbt build` first"):
        main(["report"])


def test_fetch_results_updates_its_own_files(server, tmp_path):
    command = ["fetch", "results", "e0", "2425", "--data", str(tmp_path), "--base-url", server.url]
    for rows in (b"one round", b"two rounds"):
        server.files = {"/mmz4281/2425/E0.csv": rows, "/fixtures.csv": b"next round"}
        main(command)
        assert (tmp_path / "results/2425/E0.csv").read_bytes() == rows
    assert files_in(tmp_path) == ["results/2425/E0.csv", "results/fixtures.csv"]
    with pytest.raises(SystemExit, match="Name a league by its code"):
        main(["fetch", "results", "../E0", "--data", str(tmp_path), "--base-url", server.url])
