import csv
import io
from zipfile import ZipFile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.reading import read_table, read_text
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.data.writing import write_csv, write_table
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor, Stopped

OWN = """\
ID,Long ID,Nhiệt độ,When,Site,Note
007,1234567890123456789,-1.5,2020-01-31,Huế,"a, ""b""
c"
008,1234567890123456780,<0.5,1899-12-01,HUẾ,NA
009,1234567890123456781,n/a,,Huế,x & <y>
010,1234567890123456782,0.30000000000000004,2020-02-01T10:00:00.25+07:00,Huế,_x0041_
"""
FORMULAS = "=SUM(A1),x\n=1+1,-2\n@cmd,-3e-5\n+A1,4\n-A1,5\n"


def as_csv(table):
    stream = io.BytesIO()
    write_csv(table, stream)
    return stream.getvalue().decode()


def test_a_file_comes_back_with_nothing_lost():
    text = OWN.replace("2020-01-31", "2020-01-31 00:00:00").replace("1899-12-01", "1899-12-01 00:00:00")
    assert as_csv(read_text(OWN)) == text


@pytest.mark.parametrize("suffix", [".csv", ".XLSX"])
@pytest.mark.parametrize("text", [OWN, FORMULAS])
def test_a_saved_table_reads_back_the_same(tmp_path, suffix, text):
    path = tmp_path / f"out{suffix}"
    write_table(read_text(text), path)
    assert as_csv(read_table(path)) == as_csv(read_text(text))


def test_excel_is_told_that_the_text_is_utf8(tmp_path):
    write_table(read_text(OWN), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfID,")


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    table = read_text(FORMULAS)
    rows = list(csv.reader(io.StringIO(as_csv(table))))
    assert [row[0] for row in rows] == ["'=SUM(A1)", "'=1+1", "'@cmd", "'+A1", "'-A1"]
    assert [float(row[1]) for row in rows[1:]] == [-2, -3e-5, 4, 5]
    path = tmp_path / "out.xlsx"
    write_table(table, path)
    assert CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()[
        :2
    ] == [
        ["=SUM(A1)", "x"],
        ["=1+1", -2],
    ]
    with ZipFile(path) as archive:
        assert b"<f>" not in archive.read("xl/worksheets/sheet1.xml")


@given(
    st.lists(
        st.tuples(
            st.floats(allow_infinity=False),
            st.integers(-2 * 10**9, 4 * 10**9),
            st.text('ạb=+@,;"\t\n <&_', max_size=6).map(lambda text: text.strip() + "z"),
        ),
        min_size=1,
        max_size=8,
    ),
    st.sampled_from([".csv", ".xlsx"]),
)
def test_any_table_survives_saving(tmp_path, rows, suffix):
    numbers, seconds, labels = zip(*rows, strict=True)
    table = Table(
        (
            Column("x", Kind.NUMBER, np.array(numbers)),
            Column("when", Kind.DATE, np.array(seconds, "datetime64[s]")),
            Column("note", Kind.TEXT, np.arange(len(rows), dtype=np.int32), labels),
        )
    )
    write_table(table, tmp_path / f"out{suffix}")
    x, when, note = read_table(tmp_path / f"out{suffix}", ReadOptions(kinds={"note": Kind.TEXT})).columns
    np.testing.assert_array_equal(x.values, numbers)
    np.testing.assert_array_equal(when.values, table.columns[1].values)
    assert tuple(note.text(row) for row in range(len(rows))) == labels


def test_a_table_too_long_for_a_sheet_is_offered_as_csv(tmp_path):
    with pytest.raises(UserError, match="CSV"):
        write_table(Table((Column("x", Kind.NUMBER, np.zeros(1_048_576)),)), tmp_path / "out.xlsx")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_stop_leaves_the_old_file_whole(tmp_path, name):
    (tmp_path / name).write_text("old")
    with pytest.raises(Stopped):
        write_table(read_text(OWN), tmp_path / name, Monitor(should_stop=lambda: True))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
