"""Invented leagues, clubs and players."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from random import Random

LEAGUES = {
    "Pantry League": [
        "Marmalade Rovers",
        "Crumpet City",
        "Gingersnap United",
        "Pickle Athletic",
        "Custard Wanderers",
        "Biscuit Town",
        "Turnip Albion",
        "Porridge Rangers",
    ],
    "Liga Nebulosa": [
        "Real Cometa",
        "Atlético Quásar",
        "Sporting Púlsar",
        "Dínamo Eclipse",
        "Inter Galáctico",
        "Racing Meteoro",
        "Unión Asteroide",
        "Deportivo Órbita",
    ],
}
FIRST_NAMES = "Blip Dabble Fizz Glim Jinx Klonk Mumble Noodle Plink Quib Snerd Twirl Wobble Zúm"
NAME_STARTS = (
    "Bumble Crinkle Doodle Fumble Giggle Hüffle Jumble Kerfuffle Muddle Nöodle Piffle Quibble "
    "Rumple Snuffle Toodle Waffle Yodel Zizzle"
)
NAME_ENDS = (
    "boot bonk chip cleat dink flick hoof kick lob meg net post punt shin sock spin stud toe"
)

# Role and usual place (percent of length and width) of eleven starters, then five substitutes.
SQUAD = [
    ("GK", 4, 50),
    *(("DF", 30 if y in (12, 88) else 22, y) for y in (12, 38, 62, 88)),
    *(("MD", 66 if y in (12, 88) else 52, y) for y in (12, 38, 62, 88)),
    *(("FW", 84, y) for y in (40, 60)),
    *((role, 0, 0) for role in ("DF", "MD", "MD", "FW", "FW")),
]


@dataclass(frozen=True)
class Player:
    id: int
    first_name: str
    last_name: str
    role: str
    birth_date: date
    skill: float


@dataclass(frozen=True)
class Club:
    id: int
    name: str
    strength: float
    squad: list[Player]


def invent_leagues(random: Random) -> dict[str, list[Club]]:
    """Each league's clubs, strongest first."""
    surnames = ["".join(parts) for parts in product(NAME_STARTS.split(), NAME_ENDS.split())]
    random.shuffle(surnames)
    leagues: dict[str, list[Club]] = {}
    for league_number, (league, names) in enumerate(LEAGUES.items(), 1):
        leagues[league] = []
        for rank, name in enumerate(names):
            club_id, strength = league_number * 100 + rank + 1, 1 - 2 * rank / (len(names) - 1)
            squad = [
                Player(
                    id=club_id * 100 + shirt,
                    first_name=random.choice(FIRST_NAMES.split()),
                    last_name=surnames.pop(),
                    role=role,
                    birth_date=date(1990, 1, 1) + timedelta(days=random.randrange(16 * 365)),
                    skill=random.gauss(strength, 0.6),
                )
                for shirt, (role, _, _) in enumerate(SQUAD, 1)
            ]
            leagues[league].append(Club(club_id, name, strength, squad))
    return leagues


def double_round_robin(clubs: list[Club]) -> list[list[tuple[Club, Club]]]:
    """Rounds of (home, away) pairs, by the circle method."""
    first_half = []
    for turn in range(len(clubs) - 1):
        circle = [clubs[0], *clubs[1 + turn :], *clubs[1 : 1 + turn]]
        pairs = [(circle[seat], circle[-1 - seat]) for seat in range(len(clubs) // 2)]
        first_half.append([(b, a) if turn % 2 else (a, b) for a, b in pairs])
    return first_half + [[(away, home) for home, away in pairs] for pairs in first_half]
