"""Writes the simulated leagues as the files that Wyscout and FiveThirtyEight ship."""

import csv
import json
import math
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

from pitchhouse.demo.clubs import Club, Player, double_round_robin, invent_leagues
from pitchhouse.demo.match import Match, Side

Record = dict[str, Any]
FIRST_KICKOFF = datetime(2025, 8, 16, 15)


def write_demo(folder: Path, seed: int = 0, rounds: int | None = None) -> None:
    """Two leagues' seasons, or their first `rounds`. Only the first has SPI rows."""
    random = Random(seed)
    leagues = invent_leagues(random)
    clubs = [club for league in leagues.values() for club in league]
    files: dict[str, list[Record]] = {
        "competitions": [
            {"wyId": number, "name": name, "format": "Domestic league", "type": "club"}
            for number, name in enumerate(leagues, 1)
        ],
        "teams": [{"wyId": club.id, "name": _escaped(club.name)} for club in clubs],
        "players": [_player(player) for club in clubs for player in club.squad],
    }
    spi_rows = []
    for number, (name, league) in enumerate(leagues.items(), 1):
        matches = files[f"matches_{name.replace(' ', '_')}"] = []
        events = files[f"events_{name.replace(' ', '_')}"] = []
        for gameweek, pairs in enumerate(double_round_robin(league)[:rounds], 1):
            kickoff = FIRST_KICKOFF + timedelta(weeks=gameweek - 1, days=number - 1)
            for home, away in pairs:
                match = Match(number * 1000 + len(matches) + 1, home, away, random).play()
                matches.append(_match(match, number, gameweek, kickoff))
                events += match.events
                if number == 1:
                    spi_rows.append(_spi_row(match, kickoff, random))

    for source in ("wyscout", "spi"):
        (folder / source).mkdir(parents=True, exist_ok=True)
    for name, records in files.items():
        (folder / "wyscout" / f"{name}.json").write_text(json.dumps(records))
    with (folder / "spi" / "spi_matches.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, spi_rows[0].keys())
        writer.writeheader()
        writer.writerows(spi_rows)


def _escaped(name: str) -> str:
    """Wyscout's public files hold accents as literal escapes."""
    return json.dumps(name)[1:-1]


def _player(player: Player) -> Record:
    return {
        "wyId": player.id,
        "shortName": _escaped(f"{player.first_name[0]}. {player.last_name}"),
        "firstName": _escaped(player.first_name),
        "lastName": _escaped(player.last_name),
        "birthDate": player.birth_date.isoformat(),
        "role": {"code2": player.role},
    }


def _match(match: Match, competition_id: int, gameweek: int, kickoff: datetime) -> Record:
    return {
        "wyId": match.id,
        "competitionId": competition_id,
        "seasonId": competition_id * 10,
        "gameweek": gameweek,
        "dateutc": str(kickoff),
        "status": "Played",
        "duration": "Regular",
        "teamsData": {
            side.club.id: _side(side, name)
            for name, side in (("home", match.home), ("away", match.away))
        },
    }


def _side(side: Side, name: str) -> Record:
    return {
        "teamId": side.club.id,
        "side": name,
        "score": side.goals,
        "formation": {
            "lineup": [{"playerId": player.id} for player in side.club.squad[:11]],
            "bench": [{"playerId": player.id} for player in side.club.squad[11:]],
            "substitutions": side.substitutions or "null",
        },
    }


def _spi_row(match: Match, kickoff: datetime, random: Random) -> Record:
    gap = match.home.club.strength - match.away.club.strength
    row: Record = {"date": kickoff.date()}
    for number, side, edge in (
        (1, match.home, 0.4 * gap + 0.15),
        (2, match.away, -0.4 * gap - 0.15),
    ):
        row |= {
            f"team{number}": _spi_name(side.club),
            f"spi{number}": round(60 + 20 * side.club.strength, 2),
            f"proj_score{number}": round(1.25 * math.exp(edge), 2),
            f"importance{number}": round(random.uniform(5, 40 + 50 * abs(side.club.strength)), 1),
            f"score{number}": side.goals,
        }
    return row


def _spi_name(club: Club) -> str:
    """Spelled unlike the provider's, as real ones are."""
    return f"FC {club.name.split()[0]}"
