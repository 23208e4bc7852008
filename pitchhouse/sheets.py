"""Reads tables: CSV the way people save it from a spreadsheet, or Parquet."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from dateutil import parser as date_parser

from pitchhouse.errors import InputError

SEPARATORS = ",;\t|"
BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-"}
DAY_AND_MONTH = re.compile(r"(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+\d{2,4}\b")


@dataclass(frozen=True)
class _Sheet:
    path: Path
    line_numbers: list[int]
    cells: dict[str, list[str]]

    def parse(self, column: str, meaning: str, parser: Callable[[str], object]) -> list[object]:
        parsed: dict[str, object] = {}
        for line, text in zip(self.line_numbers, self.cells[column], strict=True):
            if text not in parsed:
                try:
                    parsed[text] = None if text.lower() in BLANKS else parser(text)
                except (ValueError, OverflowError):
                    raise InputError(
                        f"{self.path}, line {line}: {column} is {text!r}, which is not {meaning}."
                    ) from None
        return [parsed[text] for text in self.cells[column]]


def read_sheets(files: Mapping[str, str], schema: pa.Schema) -> pa.Table:
    """The schema's columns from each file (name to path), plus `file` and `line`.

    A field that is not nullable must be in the header and filled in on every row.
    """
    schema_out = pa.schema([("file", pa.string()), ("line", pa.int32()), *schema])
    tables = [schema_out.empty_table()]
    for name, path in files.items():
        sheet = _read_cells(Path(path), schema)
        columns = [_typed(sheet, field) for field in schema]
        names = [name] * len(sheet.line_numbers)
        tables.append(pa.table([names, sheet.line_numbers, *columns], schema=schema_out))
    return pa.concat_tables(tables)


def _read_cells(path: Path, schema: pa.Schema) -> _Sheet:
    try:
        if path.suffix.lower() == ".parquet":
            return _from_parquet(path, schema)
        text = path.read_text(encoding="utf-8-sig")
        return _under_header(path, text, schema)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from None
    except (OSError, csv.Error, pa.ArrowException) as error:
        raise InputError(f"{path} cannot be read: {error}") from None


def _from_parquet(path: Path, schema: pa.Schema) -> _Sheet:
    with pq.ParquetFile(path) as file:
        table = file.read()
    found = {_column_name(name): table[name] for name in table.column_names}
    if missing := [
        field.name for field in schema if not field.nullable and field.name not in found
    ]:
        raise InputError(f"{path} has no column named {missing[0]}.")
    blank = pa.nulls(table.num_rows)
    cells = {
        name: found.get(name, blank).cast(pa.string()).fill_null("").to_pylist()
        for name in schema.names
    }
    return _Sheet(path, list(range(1, table.num_rows + 1)), cells)


def _under_header(path: Path, text: str, schema: pa.Schema) -> _Sheet:
    required = {field.name for field in schema if not field.nullable}
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        headers = ([_column_name(cell) for cell in row] for row in reader)
        header = next((names for names in headers if required <= set(names)), None)
        if header is None:
            continue
        if repeated := [name for name in schema.names if header.count(name) > 1]:
            raise InputError(f"{path} has more than one column named {repeated[0]}.")
        sheet = _Sheet(path, [], {name: [] for name in schema.names})
        places = {name: header.index(name) if name in header else -1 for name in schema.names}
        first = places[min(required)]
        for row in reader:
            cells = (
                [" ".join(cell.split()) for cell in row] + [""] * (len(header) - len(row)) + [""]
            )
            if any(cells[len(header) :]):
                raise InputError(f"{path}, line {reader.line_num}: more cells than the header has.")
            # Files joined end to end repeat their header.
            if any(cells) and _column_name(cells[first]) != header[first]:
                sheet.line_numbers.append(reader.line_num)
                for name, place in places.items():
                    sheet.cells[name].append(cells[place])
        return sheet
    raise InputError(f"{path} has no header row with the columns {', '.join(sorted(required))}.")


def _column_name(cell: str) -> str:
    return "_".join(cell.lower().replace("-", " ").split())


def _typed(sheet: _Sheet, field: pa.Field) -> list[object]:
    if pa.types.is_temporal(field.type):
        day_first = _is_day_first(sheet.path, sheet.cells[field.name])
        values = sheet.parse(field.name, "a date", lambda text: _date(text, day_first))
    elif pa.types.is_integer(field.type):
        values = sheet.parse(field.name, "a whole number", _whole_number)
    elif pa.types.is_floating(field.type):
        values = sheet.parse(field.name, "a number", _number)
    else:
        values = sheet.parse(field.name, "text", str)
    if not field.nullable and None in values:
        line = sheet.line_numbers[values.index(None)]
        raise InputError(f"{sheet.path}, line {line}: {field.name} is empty.")
    return values


def _number(text: str) -> float:
    number = float(text.replace(",", "."))
    if not math.isfinite(number):
        raise ValueError(text)
    return number


def _whole_number(text: str) -> int:
    number = _number(text)
    if not number.is_integer() or abs(number) >= 2**31:
        raise ValueError(text)
    return int(number)


def _is_day_first(path: Path, dates: Iterable[str]) -> bool:
    """One date that can be read only one way settles the order for its whole column."""
    found = [match for text in set(dates) if (match := DAY_AND_MONTH.match(text))]
    day_first = any(int(match[1]) > 12 for match in found)
    month_first = any(int(match[2]) > 12 for match in found)
    unclear = sorted(match.string for match in found if int(match[1]) != int(match[2]))
    if unclear and day_first == month_first:
        raise InputError(
            f"{path}: in dates such as {unclear[0]!r} it is unclear which is the day and which "
            "the month. Write them as YYYY-MM-DD."
        )
    return day_first


def _date(text: str, day_first: bool) -> datetime:
    day_first = day_first and bool(DAY_AND_MONTH.match(text))
    # dateutil fills in missing parts from its default, so two defaults expose a partial date.
    first, second = (
        date_parser.parse(text, dayfirst=day_first, default=default, ignoretz=True)
        for default in map(date_parser.isoparse, ("2000-01-01", "2004-03-03"))
    )
    if first != second:
        raise ValueError(text)
    return first
