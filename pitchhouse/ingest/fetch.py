"""Downloads public events and results. A file appears whole, or not at all."""

import json
import re
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pooch
from tqdm import tqdm

from pitchhouse.build.own_files import move_into
from pitchhouse.errors import InputError
from pitchhouse.ingest.file_checks import check_file

WYSCOUT_URL = "https://ndownloader.figshare.com/files"
WYSCOUT_FILES = {
    "competitions.json": 15073685,
    "teams.json": 15073697,
    "players.json": 15073721,
    "matches.zip": 14464622,
    "events.zip": 14464685,
}
WYSCOUT_TERMS = """Wyscout data, under the CC BY 4.0 licence. Credit it as:
Pappalardo, Cintia, Rossi and others, A public data set of spatio-temporal match events in
soccer competitions, Scientific Data 6:236 (2019)."""

STATSBOMB_URL = "https://raw.githubusercontent.com/statsbomb/open-data/master/data"
STATSBOMB_TERMS = """StatsBomb open data is for non-commercial analysis, and may not be passed on.
Name StatsBomb as the source, with its logo, in what you publish. Using the data means accepting
the agreement at https://github.com/statsbomb/open-data/blob/master/LICENSE.pdf"""

RESULTS_URL = "https://www.football-data.co.uk"
RESULTS_TERMS = "Results and odds are from Football-Data.co.uk, whose terms are on that site."


def wyscout(data: Path, base_url: str | None) -> str:
    print(WYSCOUT_TERMS)
    folder = data / "wyscout"
    with _staging(folder) as staging:
        for name, number in WYSCOUT_FILES.items():
            print(name)
            path = _download(f"{base_url or WYSCOUT_URL}/{number}", staging / name, show_bar=True)
            if path.suffix == ".zip":
                _unzip(path)
    return f"The files are in {folder}. Now run: dbt build"


def statsbomb(data: Path, competition: int | None, season: int | None, base_url: str | None) -> str:
    print(STATSBOMB_TERMS)
    folder, base_url = data / "statsbomb", base_url or STATSBOMB_URL
    with tempfile.TemporaryDirectory() as scratch:
        listing = _download(f"{base_url}/competitions.json", Path(scratch) / "competitions.json")
        offers = json.loads(listing.read_bytes())
    if (competition, season) not in {(o["competition_id"], o["season_id"]) for o in offers}:
        lines = "\n".join(
            "--competition {competition_id} --season {season_id}: "
            "{competition_name} {season_name}".format(**offer)
            for offer in offers
        )
        if competition is None and season is None:
            return f"\nName one of these:\n{lines}"
        raise InputError(f"That competition and season are not on offer. These are:\n{lines}")

    def get(*names: str) -> None:
        with _staging(folder) as staging:
            for name in names:
                _download(f"{base_url}/{name}", staging / name)

    match_list = f"matches/{competition}/{season}.json"
    get("competitions.json", match_list)
    for match in tqdm(json.loads((folder / match_list).read_bytes()), unit="match"):
        names = [f"{kind}/{int(match['match_id'])}.json" for kind in ("events", "lineups")]
        if not all((folder / name).exists() for name in names):
            get(*names)
    return f"The files are in {folder}. Now run: dbt build"


def results(data: Path, league: str, seasons: list[str], base_url: str | None) -> str:
    """Season files and the coming fixtures or, with no season, a league's all-seasons file."""
    print(RESULTS_TERMS)
    if not league.isalnum() or not all(re.fullmatch(r"\d{4}", season) for season in seasons):
        raise InputError("Name a league by its code, such as E0, and 2024/25 as 2425.")
    code, folder = league.upper(), data / "results"
    paths = {f"{season}/{code}.csv": f"mmz4281/{season}/{code}.csv" for season in seasons}
    paths |= {"fixtures.csv": "fixtures.csv"} if seasons else {f"{code}.csv": f"new/{code}.csv"}
    with _staging(folder) as staging:
        for name, path in paths.items():
            _download(f"{base_url or RESULTS_URL}/{path}", staging / name)
    return f"The files are in {folder}. Now run: dbt build"


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """A hidden folder, which builds ignore, whose files move into `folder` if all goes well."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".fetching-", dir=folder) as name:
        staging = Path(name)
        yield staging
        drafts = {
            f"{folder.name}/{path.relative_to(staging).as_posix()}": path
            for path in staging.rglob("*")
            if path.suffix in (".json", ".csv")
        }
        move_into(folder.parent, drafts, "--data")


def _download(url: str, path: Path, show_bar: bool = False) -> Path:
    pooch.get_logger().setLevel("WARNING")
    try:
        pooch.retrieve(url, None, path.name, path.parent, progressbar=show_bar)
    except (OSError, ValueError) as error:
        raise InputError(f"{url} could not be downloaded: {error}") from None
    check_file(path)
    return path


def _unzip(path: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            archive.extractall(path.parent)
    except zipfile.BadZipFile as error:
        raise InputError(f"The downloaded {path.name} is damaged: {error}") from None
