"""The columns of a results file: Football-Data.co.uk's layouts, or a plain sheet."""

import pyarrow as pa

# The market's average if it is there, or else one bookmaker's. All are set before kick-off.
BOOKMAKERS = ("avg", "bbav", "avgc", "b365", "b365c", "ps", "psc", "wh")


def _field(name: str, kind: pa.DataType, names: str, nullable: bool = True) -> pa.Field:
    return pa.field(name, kind, nullable, {"names": names})


def _odds(name: str, letter: str) -> pa.Field:
    return _field(name, pa.float64(), " ".join(bookmaker + letter for bookmaker in BOOKMAKERS))


COLUMNS = pa.schema(
    [
        _field("date", pa.date32(), "match_date game_date", nullable=False),
        _field("home_team", pa.string(), "hometeam home ht", nullable=False),
        _field("away_team", pa.string(), "awayteam away at", nullable=False),
        _field("home_goals", pa.int32(), "fthg hg home_score"),
        _field("away_goals", pa.int32(), "ftag ag away_score"),
        _field("score", pa.string(), "result ft"),
        _field("league", pa.string(), "div division competition"),
        *((name, pa.string()) for name in ("country", "season", "time")),
        _odds("home_odds", "h"),
        _odds("draw_odds", "d"),
        _odds("away_odds", "a"),
    ],
    {"day_first": "div res psh"},
)
RATINGS = pa.schema(
    [
        _field("team", pa.string(), "team_id team_name club", nullable=False),
        _field("elo", pa.float64(), "rating", nullable=False),
        _field("date", pa.date32(), "from"),
    ]
)
