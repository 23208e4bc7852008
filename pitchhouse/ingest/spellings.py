"""Numbers and dates as people spell them. What is in doubt is settled for a whole column."""

import calendar
import math
import re
from collections.abc import Iterable
from datetime import datetime

from dateutil import parser as date_parser

GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*(?!\1)([.,]\d+)?")
EITHER_MARK = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")

NUMERIC_DATE = re.compile(r"(?<![\d:./-])(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)(?![\d:])")
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "%d %m %y", "%m %d %y", "%y %m %d"
WEEKDAY = re.compile(rf"\b({'|'.join(calendar.day_abbr)})", re.I)
MONTH_NAME = re.compile("|".join(calendar.month_abbr[1:]), re.I)


class UnclearError(ValueError):
    """A value that can be read in two ways. The message says how to settle it."""


def decimal_mark(numbers: Iterable[str]) -> str | None:
    """The mark that these numbers show to be the decimal one, if they agree on it."""
    plain = "".join(_ungrouped(text) for text in numbers if not EITHER_MARK.fullmatch(text))
    marks = [mark for mark in ".," if mark in plain]
    return marks[0] if len(marks) == 1 else None


def number(text: str, mark: str | None) -> float:
    if not EITHER_MARK.fullmatch(text):
        text = _ungrouped(text)
    elif mark is None and "," in text:
        raise UnclearError("the comma may mark thousands or decimals. Write it without one")
    else:
        text = text.replace("." if mark == "," else ",", "")
    value = float(text.replace(",", "."))
    if not math.isfinite(value):
        raise ValueError(text)
    return value


def whole_number(text: str, mark: str | None) -> int:
    value = number(text, mark)
    if not value.is_integer() or abs(value) >= 2**31:
        raise ValueError(text)
    return int(value)


def _ungrouped(text: str) -> str:
    grouped = GROUPED.fullmatch(text)
    return text.replace(grouped[1], "") if grouped else text


def date_orders(dates: Iterable[str]) -> list[str]:
    """The orders of day, month and year that suit the most of a column's dates."""
    numeric = [text for text in dates if _numeric_date(text)]
    readings = {
        order: [found for text in numeric if (found := _read_date(text, order))]
        for order in (DAY_FIRST, MONTH_FIRST, YEAR_FIRST)
    }
    most = max(map(len, readings.values()))
    years = {
        order: len({found.year for found in dates_found})
        for order, dates_found in readings.items()
        if len(dates_found) == most
    }
    # A short year comes last by custom. Dashes, or a first number that hardly varies, cast doubt.
    year_first = years.pop(YEAR_FIRST, math.inf)
    has_dashes = any("-" in text for text in numeric)
    is_in_doubt = year_first < min(years.values(), default=math.inf) + has_dashes
    return [*years, YEAR_FIRST] if is_in_doubt else list(years)


def date(text: str, orders: list[str]) -> datetime:
    reading, *others = {_read_date(text, order) for order in orders}
    if others:
        raise UnclearError("it is unclear which is the day. Write dates as YYYY-MM-DD")
    if reading is None:
        raise ValueError(text)
    return reading


def _numeric_date(text: str) -> re.Match[str] | None:
    return None if MONTH_NAME.search(text) else NUMERIC_DATE.search(text)


def _read_date(text: str, order: str) -> datetime | None:
    """dateutil would choose an order for each date by itself, so it is given them year first."""
    try:
        if numbers := _numeric_date(text):
            layout = order.replace("%y", "%Y") if len(numbers[3]) == 4 else order
            day = datetime.strptime(" ".join(numbers.groups()), layout)
            text = text.replace(numbers[0], f"{day:%Y-%m-%d}")
        elif not (MONTH_NAME.search(text) or re.match(r"\D*\d{4}(\d{4}|\D)", text)):
            return None
        # It also fills in missing parts from its default, so two defaults expose a partial date.
        first, second = (
            date_parser.parse(text, default=default, tzinfos=lambda _, offset: offset)
            for default in map(date_parser.isoparse, ("2000-01-01", "2004-03-03"))
        )
    except ValueError, OverflowError:
        return None
    weekday = WEEKDAY.search(text)
    is_that_weekday = not weekday or weekday[1].title() == calendar.day_abbr[first.weekday()]
    return first if first == second and is_that_weekday else None
