"""One scripted match, whose every action, card and minute is known."""

import random
from dataclasses import dataclass

HOME, AWAY = 1, 2
STARTERS = {team: [100 * team + shirt for shirt in range(1, 12)] for team in (HOME, AWAY)}
OFF, ON, CHANGE_MINUTE = 107, 112, 15
SCORE = {HOME: 2, AWAY: 1}


@dataclass
class Move:
    """Places are percentages, seen by the side that acts, with y running upward."""

    period: int
    second: int
    player: int
    kind: str
    result: str
    start: tuple
    end: tuple

    @property
    def team(self):
        return self.player // 100

    @property
    def match_second(self):
        return 2700 * (self.period - 1) + self.second

    @property
    def card(self):
        return self.result.removesuffix("_card") if self.result.endswith("_card") else None

    def metres(self, forward=True):
        points = [value if forward else 100 - value for value in (*self.start, *self.end)]
        return [value * scale for value, scale in zip(points, [1.05, 0.68] * 2, strict=True)]


def script():
    """Each attack is a few passes and an ending. The ball never moves unrecorded."""
    rng, moves = random.Random(7), []
    endings = {
        (1, 2): "goal", (1, 5): "yellow_card", (1, 9): "goal",
        (2, 3): "owngoal", (2, 20): "red_card",
    }  # fmt: skip
    for period in (1, 2):
        for attack, second in enumerate(range(0, 2700, 100)):
            team, other = (HOME, AWAY) if attack % 2 == period - 1 else (AWAY, HOME)
            ending = endings.get((period, attack), rng.choice(["miss", "tackle", "cross"]))
            ours = [p for p in STARTERS[team] if p % 100 not in (4, 7)]
            point = (50, 50)
            for step in range(3):
                end = (62 + 12 * step, rng.randrange(30, 70))
                moves.append(
                    Move(period, second + 3 * step, rng.choice(ours), "pass", "success", point, end)
                )
                point = end
            theirs = (100 - point[0], 100 - point[1])
            player, kind, result, start, end = {
                "goal": (ours[-1], "shot", "success", point, (100, 50)),
                "miss": (ours[-2], "shot", "fail", point, (100, 50)),
                "cross": (ours[-3], "cross", "fail", point, (95, 50)),
                "tackle": (100 * other + 3, "tackle", "success", theirs, theirs),
                "owngoal": (100 * other + 2, "bad_touch", "owngoal", theirs, (0, 50)),
            }.get(ending, (100 * other + 4, "foul", ending, theirs, theirs))
            moves.append(Move(period, second + 9, player, kind, result, start, end))
        moves.append(Move(period, 2700, 209, "pass", "fail", (30, 50), (45, 50)))
    return moves


MOVES = script()
