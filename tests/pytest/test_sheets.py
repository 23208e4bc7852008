import csv
import io
from datetime import date

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchhouse.errors import InputError
from pitchhouse.ingest.sheets import read_sheets

SCHEMA = pa.schema(
    [
        pa.field("date", pa.date32(), nullable=False),
        pa.field("team_name", pa.string(), nullable=False),
        ("rating", pa.float64()),
        ("goals", pa.int32()),
    ]
)


def read(folder, content):
    path = folder / "sheet.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    table = read_sheets({"sheet.csv": str(path)}, SCHEMA).select(SCHEMA.names)
    return [tuple(row.values()) for row in table.to_pylist()]


@given(
    separator=st.sampled_from(",;\t|"),
    newline=st.sampled_from(["\n", "\r\n"]),
    above=st.sampled_from(["", "\ufeff", "Ratings, 2025\n\n"]),
    spelling=st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y %H:%M", "%d %b %Y"]),
    decimal_mark=st.sampled_from(".,"),
    header_case=st.sampled_from([str.lower, str.upper, str.title]),
    order=st.permutations(range(5)),
)
def test_any_way_of_saving_gives_the_same_rows(
    tmp_path_factory, separator, newline, above, spelling, decimal_mark, header_case, order
):
    expected = [(date(2025, 3, 4), "Bórt, FC", 71.25, 2), (date(2025, 3, 24), "O'Neil", 8.5, None)]
    rows = [
        [header_case(name) for name in ("date", "team name", "rating", "goals", "notes")],
        [""] * 5,
        *(
            [day.strftime(spelling), name, str(rating).replace(".", decimal_mark), goals, "x"]
            for day, name, rating, goals in expected
        ),
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=newline)
    writer.writerows([row[index] for index in order] for row in rows)
    assert read(tmp_path_factory.mktemp("sheet"), above + text.getvalue()) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("date,team_name\n03/04/2025,A", "unclear which is the day"),
        ("date,team_name\n13/04/2025,A\n04/13/2025,A", "unclear which is the day"),
        ("date,team_name\n24-08-17,A\n24-08-24,A", "unclear which is the day"),
        ("date,team_name\n24/08/17,A\n24/08/24,A", "unclear which is the day"),
        ("date,team_name\n240817,A", "which is not a date"),
        ("date,team_name\n13/04/2025,A\n14/04/2025,A\n04/15/2025,A", "line 4: date"),
        ('date,team_name,goals\n2025-03-04,A,"1,000"', "line 2: .* thousands or decimals"),
        ('date,team_name,goals\n2025-03-04,"A,1\n2025-03-05,B,2', "line 2: .* never closed"),
        ('date,team_name,goals\n2025-03-04,"A,1\n2025-03-05,B",2', "line 2: .* never closed"),
        ('date,team_name,goals\n2025-03-04,A,1\n2025-03-05,"B,2', "line 3: .* never closed"),
        ("date,team_name\nMarch 2025,A", "line 2: date is 'March 2025', which is not a date"),
        ("date,team_name,goals\n2025-03-04,A,1.5", "line 2: goals is '1.5'"),
        ("date,team_name\n\n2025-03-04,", "line 3: team_name is empty"),
        ("date,team_name,rating\n2025-03-04,A,71,25", "line 2: more cells"),
        ("day,club\n2025-03-04,A", "no header row with the columns date, team_name"),
        ("date,team_name\n2025-03-04,Bórt".encode("cp1252"), "not UTF-8"),
    ],
)
def test_what_cannot_be_read_safely_is_explained(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_parquet_gives_the_same_rows(tmp_path):
    columns = {"Date": [date(2025, 3, 4)], "team_name": ["A"], "goals": [2.0], "other": [[1]]}
    pq.write_table(pa.table(columns), tmp_path / "sheet.parquet")
    [row] = read_sheets({"sheet": str(tmp_path / "sheet.parquet")}, SCHEMA).to_pylist()
    assert [row[name] for name in SCHEMA.names] == [date(2025, 3, 4), "A", None, 2]


def test_a_non_breaking_space_is_a_space(tmp_path):
    assert read(tmp_path, "date,team_name\n2025-03-04,Real\u00a0Cometa")[0][1] == "Real Cometa"


@pytest.mark.parametrize(
    "dates",
    [
        ["Sat 03/08/2024", "Sat 17/08/2024"],
        ["Sat 03/08/2024"],
        ["8/3/24 3:00 PM", "8/17/24"],
        ["15:00 03.08.24", "17.08.24"],
        ["2024-08-03", "17/08/2024"],
        ["3rd August 2024", "Aug 17, 2024"],
        ["03-Aug-24"],
        ["20240803"],
    ],
)
def test_a_column_of_dates_is_read_one_way(tmp_path, dates):
    rows = read(tmp_path, "date;team_name\n" + "".join(f"{day};A\n" for day in dates))
    assert [row[0] for row in rows] == [date(2024, 8, 3), date(2024, 8, 17)][: len(dates)]


@pytest.mark.parametrize(
    ("rating", "goals", "expected"),
    [
        ("2.5", "1,000", (2.5, 1000)),
        ("2,5", "1.000", (2.5, 1000)),
        ("2,5", "1,000", (2.5, 1)),
        ("1,234.5", "1 000", (1234.5, 1000)),
        ("1.234,5", "n/a", (1234.5, None)),
        ("1.234", "1,000,000", (1.234, 10**6)),
    ],
)
def test_a_files_other_numbers_settle_what_a_mark_means(tmp_path, rating, goals, expected):
    [row] = read(tmp_path, f"date;team_name;rating;goals\n2025-03-04;A;{rating};{goals}")
    assert row[2:] == expected


@pytest.mark.parametrize("name", ["Na", "Nan", "Null"])
def test_a_name_is_not_taken_for_a_gap(tmp_path, name):
    assert read(tmp_path, f'date,team_name,notes\n2025-03-04,{name},"two\nlines"')[0][1] == name
