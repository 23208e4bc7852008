"""Reads tables: CSV the way people save it from a spreadsheet, or Parquet."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pitchhouse.errors import InputError
from pitchhouse.ingest import spellings

SEPARATORS = ",;\t|"
# As R, pandas, SQL and spreadsheets write a gap. Letter case counts, as Na and Nan are names.
GAPS = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "<NA>", "-"}
GAPS_IN_ANY_CASE = {gap.lower() for gap in GAPS}


@dataclass(frozen=True)
class _Sheet:
    path: Path
    schema: pa.Schema
    lines: pa.Array
    cells: dict[str, pa.Array]
    is_day_first: bool = False

    def typed(self, field: pa.Field) -> pa.Array:
        cells = self.cells[field.name]
        if pa.types.is_floating(cells.type):
            cells = pc.if_else(pc.is_nan(cells), None, cells)
        if _is_typed_as(cells, field.type):
            values = cells.cast(field.type)
        else:
            values = self._parsed(field, cells.cast(pa.string()).fill_null(""))
        if values.null_count and not field.nullable:
            line = self.lines.filter(values.is_null())[0]
            raise InputError(f"{self.path}, line {line}: {field.name} is empty.")
        return values

    def _parsed(self, field: pa.Field, cells: pa.Array) -> pa.Array:
        distinct = cells.dictionary_encode()
        texts = distinct.dictionary.to_pylist()
        meaning, parse = self._parser(field.type, texts)
        values = []
        for text in texts:
            is_gap = text in GAPS or (parse is not str and text.lower() in GAPS_IN_ANY_CASE)
            try:
                values.append(None if is_gap else parse(text))
            except ValueError as error:
                is_unclear = isinstance(error, spellings.UnclearError)
                raise InputError(
                    f"{self.path}, line {self.lines.filter(pc.equal(cells, text))[0]}: "
                    f"{field.name} is {text!r}, "
                    + (f"and {error}." if is_unclear else f"which is not {meaning}.")
                ) from None
        return pa.array(values, field.type).take(distinct.indices)

    def _parser(self, kind: pa.DataType, texts: list[str]) -> tuple[str, Callable[[str], object]]:
        if pa.types.is_string(kind):
            return "text", str
        if pa.types.is_temporal(kind):
            orders = [spellings.DAY_FIRST] if self.is_day_first else spellings.date_orders(texts)
            return "a date like the others in its column", partial(spellings.date, orders=orders)
        mark = spellings.decimal_mark(texts) or self._decimal_mark
        if pa.types.is_integer(kind):
            return "a whole number", partial(spellings.whole_number, mark=mark)
        return "a number", partial(spellings.number, mark=mark)

    @cached_property
    def _decimal_mark(self) -> str | None:
        columns = [self.cells[f.name] for f in self.schema if pa.types.is_floating(f.type)]
        texts = (column.drop_null().unique() for column in columns if column.type == pa.string())
        return spellings.decimal_mark(text for column in texts for text in column.to_pylist())


def read_sheets(files: Mapping[str, str], schema: pa.Schema) -> pa.Table:
    """The schema's columns from each file (name to path), plus `file` and `line`.

    A field that is not nullable must be in the header and filled in on every row. In a CSV,
    a field's metadata `names` lists headers that stand for it, best first. The schema's metadata
    `day_first` lists headers that mark a layout whose dates start with the day.
    """
    schema_out = pa.schema([("file", pa.string()), ("line", pa.int32()), *schema])
    tables = [schema_out.empty_table()]
    for name, path in files.items():
        try:
            sheet = (_from_parquet if is_parquet(Path(path)) else _from_csv)(Path(path), schema)
            columns = [sheet.typed(field) for field in schema]
        except UnicodeDecodeError:
            raise InputError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from None
        except (OSError, pa.ArrowException) as error:
            raise InputError(f"{path} cannot be read: {error}") from None
        names = pa.repeat(name, len(sheet.lines))
        tables.append(pa.table([names, sheet.lines, *columns], schema=schema_out))
    return pa.concat_tables(tables)


def is_parquet(path: Path) -> bool:
    return path.suffix.lower() == ".parquet"


def column_name(cell: str) -> str:
    return "_".join(cell.lower().replace("-", " ").split())


def _is_typed_as(cells: pa.Array, kind: pa.DataType) -> bool:
    """Parquet's numbers need no parsing. Any doubtful one takes the way that names its line."""
    if pa.types.is_floating(cells.type):
        return pa.types.is_floating(kind) and not pc.any(pc.is_inf(cells)).as_py()
    return bool(pa.types.is_integer(cells.type) and not pa.types.is_temporal(kind))


def _from_parquet(path: Path, schema: pa.Schema) -> _Sheet:
    with pq.ParquetFile(path) as file:
        found = {column_name(name): name for name in file.schema_arrow.names}
        if missing := [f.name for f in schema if not f.nullable and f.name not in found]:
            raise InputError(f"{path} has no column named {missing[0]}.")
        table = file.read([found[name] for name in schema.names if name in found])
    blank = pa.nulls(table.num_rows)
    cells = {
        name: table[found[name]].combine_chunks() if name in found else blank
        for name in schema.names
    }
    return _Sheet(path, schema, pa.arange(1, table.num_rows + 1), cells)


def _from_csv(path: Path, schema: pa.Schema) -> _Sheet:
    text = path.read_text(encoding="utf-8-sig")
    required = {field.name for field in schema if not field.nullable}
    closest: set[str] = set()
    for separator in SEPARATORS:
        rows = _rows(path, text, separator)
        for _, row in rows:
            header = _by_field_names([column_name(cell) for cell in row], schema)
            if required <= set(header):
                sheet = _under_header(path, schema, header, row, rows, separator)
                marks = (schema.metadata or {}).get(b"day_first", b"").decode().split()
                return replace(sheet, is_day_first=bool(set(marks) & set(map(column_name, row))))
            closest = max(closest, required & set(header), key=len)
    missing = ", ".join(sorted(required - closest))
    raise InputError(f"{path} has no header row with the columns {missing}.")


def _by_field_names(header: list[str], schema: pa.Schema) -> list[str]:
    renamed = {}
    for field in schema:
        names = [field.name, *(field.metadata or {}).get(b"names", b"").decode().split()]
        renamed[next((name for name in names if name in header), field.name)] = field.name
    return [renamed.get(name, name) for name in header]


def _rows(path: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each with its first line. One more, empty row gives a last open quote one to swallow."""
    padded = io.StringIO(f"{text}\n{separator * 1000}")
    reader = csv.reader(padded, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        raise _open_quote(path, line) from None


def _under_header(
    path: Path,
    schema: pa.Schema,
    header: list[str],
    header_cells: list[str],
    rows: Iterator[tuple[int, list[str]]],
    separator: str,
) -> _Sheet:
    if repeated := [name for name in schema.names if header.count(name) > 1]:
        raise InputError(f"{path} has more than one column named {repeated[0]}.")
    key = next(header.index(field.name) for field in schema if not field.nullable)
    lines, kept = [], []
    for line, row in rows:
        # A note may run over lines, but does not hold a whole row.
        if any("\n" in cell and cell.count(separator) >= max(len(header) - 1, 1) for cell in row):
            raise _open_quote(path, line)
        cells = [" ".join(cell.split()) for cell in row] + [""] * (len(header) - len(row))
        if any(cells[len(header) :]):
            raise InputError(f"{path}, line {line}: more cells than the header has.")
        # Files joined end to end repeat their header.
        if any(cells) and column_name(cells[key]) != column_name(header_cells[key]):
            lines.append(line)
            kept.append(cells)
    places = {name: place for place, name in enumerate(header)}
    columns = {
        name: pa.array([cells[places[name]] if name in places else "" for cells in kept], "string")
        for name in schema.names
    }
    return _Sheet(path, schema, pa.array(lines, pa.int32()), columns)


def _open_quote(path: Path, line: int) -> InputError:
    return InputError(f'{path}, line {line}: a cell opens with a quote (") that is never closed.')
