"""Plays one match, touch by touch, and records it as Wyscout would.

Places are percent of the pitch, in the direction of the side that has the ball.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import Any

from pitchhouse.demo.clubs import SQUAD, Club, Player

Point = tuple[float, float]
UNKNOWN: Point = (0, 0)
HOME_ADVANTAGE = 0.55


class Code(IntEnum):
    ATTACKING_DUEL, DEFENDING_DUEL, FOUL = 11, 12, 20
    CORNER, FREE_KICK, FREE_KICK_SHOT, GOAL_KICK, PENALTY, THROW_IN = 30, 31, 33, 34, 35, 36
    ACCELERATION, CLEARANCE, TOUCH = 70, 71, 72
    CROSS, HIGH_PASS, PASS, SAVE, SHOT = 80, 83, 85, 90, 100


class Tag(IntEnum):
    GOAL, OWN_GOAL, RIGHT_FOOT, HEAD, TAKE_ON, LOST, WON, HIGH = (
        101,
        102,
        402,
        403,
        503,
        701,
        703,
        801,
    )
    IN_GOAL, WIDE, INTERCEPTION, RED, YELLOW, SECOND_YELLOW = 1201, 1212, 1401, 1701, 1702, 1703
    ACCURATE, INACCURATE = 1801, 1802


@dataclass
class Side:
    club: Club
    edge: float
    # Keyed by the place in SQUAD that the player fills.
    on_pitch: dict[int, Player]
    bench: list[Player]
    changes_due: list[int]
    goals: int = 0
    booked: set[int] = field(default_factory=set)
    substitutions: list[dict[str, int]] = field(default_factory=list)


def mirror(point: Point) -> Point:
    return 100 - point[0], 100 - point[1]


def metres_to_goal(point: Point) -> float:
    return math.hypot((100 - point[0]) * 1.05, (point[1] - 50) * 0.68)


class Match:
    def __init__(self, match_id: int, home: Club, away: Club, random: Random) -> None:
        self.id, self.random = match_id, random
        self.home, self.away = self._side(home, HOME_ADVANTAGE), self._side(away, 0)
        self.attack, self.defence = self.home, self.away
        self.events: list[dict[str, Any]] = []
        self.period, self.seconds = 1, 0.0
        self.ball: Point = (50, 50)
        self.next_step: Callable[[], None] = self._kick_off

    def play(self) -> Match:
        for period, kicking_off, stoppage in ((1, self.home, 2), (2, self.away, 5)):
            if self.attack is not kicking_off:
                self._turn_over()
            self.period, self.seconds, self.next_step = period, 0.0, self._kick_off
            whistle = 60 * (45 + self.random.uniform(0.5, stoppage))
            while self.seconds < whistle:
                step, self.next_step = self.next_step, self._open_play
                step()
        return self

    def _side(self, club: Club, edge: float) -> Side:
        changes = sorted(self.random.sample(range(50, 88), self.random.choice([2, 3, 3, 3])))
        return Side(club, edge, dict(enumerate(club.squad[:11])), club.squad[11:], changes)

    def _open_play(self) -> None:
        (x, y), roll = self.ball, self.random.random()
        if roll < min(0.6, 1.15 * math.exp(-metres_to_goal(self.ball) / 7)):
            self._shoot(Code.SHOT, 0.38 * math.exp(-metres_to_goal(self.ball) / 7.5))
        elif x > 78 and abs(y - 50) > 24 and self._chance(0.35):
            self._cross(Code.CROSS)
        elif self._chance(0.008 if self._is_in_box() else 0.022):
            self._foul()
        elif self._chance(0.06):
            self._take_on()
        elif self._chance(0.07):
            end = self._somewhere(x + 11, y, 4, 6)
            self._record(Code.ACCELERATION, self.attack, self._carrier(), end, Tag.ACCURATE)
            self.ball = end
        else:
            self._pass(Code.HIGH_PASS if x < 65 and self._chance(0.12) else Code.PASS)

    def _pass(self, code: Code) -> None:
        (x, y), passer = self.ball, self._carrier()
        is_long = code in (Code.HIGH_PASS, Code.GOAL_KICK)
        target = self._somewhere(x + (30 if is_long else 10 - x / 8), 15 + 0.7 * y, 11, 22)
        odds = 3.1 - 1.5 * is_long - 2.2 * (target[0] / 100) ** 2 + 0.17 * self._edge(passer)
        is_complete = self._chance(1 / (1 + math.exp(-odds)))
        tags = [] if code == Code.GOAL_KICK else [Tag.ACCURATE if is_complete else Tag.INACCURATE]
        self._record(code, self.attack, passer, target, *tags)
        self.ball = target
        if is_complete:
            if self._chance(0.12):
                self.ball = self._somewhere(target[0] + 4, target[1], 3, 4)
            return
        self._turn_over()
        if self._chance(0.25):
            self.ball = (self.ball[0], 0 if self.ball[1] < 50 else 100)
            self._restart(lambda: self._pass(Code.THROW_IN), 14)
        elif self._chance(0.5):
            self._record(Code.TOUCH, self.attack, self._carrier(), self.ball, Tag.INTERCEPTION)

    def _cross(self, code: Code) -> None:
        crosser, target = self._carrier(), self._somewhere(91, 50, 3, 9)
        finds_head = self._chance(0.27 + 0.03 * self._edge(crosser))
        result = Tag.ACCURATE if finds_head else Tag.INACCURATE
        self._record(code, self.attack, crosser, target, Tag.HIGH, result)
        self.ball = target
        if finds_head:
            self._shoot(Code.SHOT, 0.29 * math.exp(-metres_to_goal(target) / 7.5), Tag.HEAD)
            return
        self._turn_over()
        defender = self._carrier()
        if self._chance(0.005):
            self._record(Code.TOUCH, self.attack, defender, UNKNOWN, Tag.OWN_GOAL)
            self._turn_over()
            self._score()
            return
        end = self._somewhere(30, 50, 8, 25)
        is_kept = self._chance(0.4)
        self._record(
            Code.CLEARANCE, self.attack, defender, end, Tag.ACCURATE if is_kept else Tag.INACCURATE
        )
        self.ball = end
        if not is_kept:
            self._turn_over()
            if self._chance(0.4):
                self._restart(self._corner, 25)

    def _take_on(self) -> None:
        runner, end = self._carrier(), self._somewhere(self.ball[0] + 7, self.ball[1], 3, 5)
        won, lost = (Tag.WON, Tag.ACCURATE), (Tag.LOST, Tag.INACCURATE)
        gets_past = self._chance(0.55 + 0.05 * self._edge(runner))
        self._record(
            Code.ATTACKING_DUEL,
            self.attack,
            runner,
            end,
            Tag.TAKE_ON,
            *(won if gets_past else lost),
        )
        self._record(
            Code.DEFENDING_DUEL,
            self.defence,
            self._marker(),
            mirror(end),
            *(lost if gets_past else won),
        )
        self.ball = end
        if not gets_past:
            self._turn_over()

    def _shoot(self, code: Code, chance: float, body_part: Tag = Tag.RIGHT_FOOT) -> None:
        shooter, keeper = self._carrier(), self.defence.on_pitch[0]
        is_goal = self._chance(chance * (1 + 0.08 * self._edge(shooter)))
        is_saved = not is_goal and self._chance(0.3)
        goal = [Tag.GOAL] if is_goal else []
        aim = [Tag.IN_GOAL, Tag.ACCURATE] if is_goal or is_saved else [Tag.WIDE, Tag.INACCURATE]
        self._record(code, self.attack, shooter, UNKNOWN, body_part, *goal, *aim)
        if is_goal or is_saved:
            result = Tag.ACCURATE if is_saved else Tag.INACCURATE
            self._record(Code.SAVE, self.defence, keeper, mirror(self.ball), *goal, result)
        if is_goal:
            self._score()
        elif self._chance(0.25):
            self._restart(self._corner, 25)
        else:
            self._turn_over()
            self.ball = (5, 50)
            self._restart(lambda: self._pass(Code.PASS if is_saved else Code.GOAL_KICK), 18)

    def _foul(self) -> None:
        offender, side, card = self._marker(), self.defence, []
        if self._chance(0.004):
            card = [Tag.RED]
        elif self._chance(0.04 if offender.id in side.booked else 0.16):
            card = [Tag.SECOND_YELLOW if offender.id in side.booked else Tag.YELLOW]
            side.booked.add(offender.id)
        self._record(Code.FOUL, side, offender, mirror(self.ball), *card)
        if card and card != [Tag.YELLOW]:
            side.on_pitch = {place: p for place, p in side.on_pitch.items() if p != offender}
        if self._is_in_box():
            self.ball = (90, 50)
            self._restart(lambda: self._shoot(Code.PENALTY, 0.75), 60)
        elif metres_to_goal(self.ball) < 28:
            self._restart(lambda: self._shoot(Code.FREE_KICK_SHOT, 0.07), 50)
        else:
            self._restart(lambda: self._pass(Code.FREE_KICK), 22)

    def _corner(self) -> None:
        self.ball = (100, self.random.choice([0, 100]))
        self._cross(Code.CORNER)

    def _kick_off(self) -> None:
        self.ball, target = (50, 50), self._somewhere(36, 50, 4, 12)
        self._record(Code.PASS, self.attack, self._carrier(), target, Tag.ACCURATE)
        self.ball = target

    def _score(self) -> None:
        self.attack.goals += 1
        self._turn_over()
        self._restart(self._kick_off, 50)

    def _restart(self, step: Callable[[], None], delay: float) -> None:
        self.seconds += delay
        self.next_step = step
        minute = int(45 * (self.period - 1) + min(self.seconds / 60, 44)) + 1
        for side in (self.home, self.away):
            if side.changes_due and minute >= side.changes_due[0]:
                self._substitute(side, minute)

    def _substitute(self, side: Side, minute: int) -> None:
        side.changes_due.pop(0)
        fresh = side.bench.pop(self.random.randrange(len(side.bench)))
        starters = side.club.squad[:11]
        places = [at for at, p in side.on_pitch.items() if p.role == fresh.role and p in starters]
        if places:
            place = self.random.choice(places)
            change = {"playerIn": fresh.id, "playerOut": side.on_pitch[place].id, "minute": minute}
            side.substitutions.append(change)
            side.on_pitch[place] = fresh

    def _turn_over(self) -> None:
        self.attack, self.defence, self.ball = self.defence, self.attack, mirror(self.ball)

    def _edge(self, player: Player) -> float:
        extra_players = len(self.attack.on_pitch) - len(self.defence.on_pitch)
        venue = self.attack.edge - self.defence.edge
        return player.skill - self.defence.club.strength + venue + extra_players

    def _carrier(self) -> Player:
        return self._nearest(self.attack, self.ball, with_keeper=self.ball[0] < 6)

    def _marker(self) -> Player:
        return self._nearest(self.defence, mirror(self.ball), with_keeper=False)

    def _nearest(self, side: Side, point: Point, with_keeper: bool) -> Player:
        if with_keeper and abs(point[1] - 50) < 10:
            return side.on_pitch[0]
        x, y = self._somewhere(*point, 9, 9)
        outfield = (place for place in side.on_pitch if place > 0)
        return side.on_pitch[min(outfield, key=lambda at: math.dist(SQUAD[at][1:], (x, y)))]

    def _is_in_box(self) -> bool:
        return self.ball[0] >= 85 and abs(self.ball[1] - 50) < 29

    def _somewhere(self, x: float, y: float, x_spread: float, y_spread: float) -> Point:
        gauss = self.random.gauss
        return min(max(gauss(x, x_spread), 2), 97), min(max(gauss(y, y_spread), 2), 98)

    def _chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def _record(self, code: Code, side: Side, player: Player, end: Point, *tags: Tag) -> None:
        start = self.ball if side is self.attack else mirror(self.ball)
        if code in (Code.GOAL_KICK, Code.SAVE):
            start = UNKNOWN
        self.seconds += self.random.uniform(1, 5.5)
        self.events.append(
            {
                "id": self.id * 10_000 + len(self.events),
                "matchId": self.id,
                "matchPeriod": f"{self.period}H",
                "eventSec": round(self.seconds, 3),
                "teamId": side.club.id,
                "playerId": player.id,
                "eventId": code // 10,
                "subEventId": code,
                "tags": [{"id": tag} for tag in tags],
                "positions": [{"x": round(x), "y": round(y)} for x, y in (start, end)],
            }
        )
