import csv
import io
from datetime import date

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchhouse.errors import InputError
from pitchhouse.sheets import read_sheets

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
