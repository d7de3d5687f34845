import contextlib
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzyloom.data import delimited, limits
from fuzzyloom.data.reading import read_table, read_text
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor, Stopped

USUAL = ["12", "-3.25", "north", "2020-01-31"]
ODD = ["", "NA", "n/a", "007", '"007"', "1.000", "<0.5", "inf", "1234567890123456789", '"a;b,,c"',
       '"two\nlines"',
       '5" pipe', "NAME", " 7 ", "-999999999999937", '"1,5"']  # fmt: skip


def outcome(text):
    try:
        table = read_text(text)
    except UserError as error:
        return str(error)
    # A blank in a column of numbers may or may not remember that it was spelled NA.
    return table.notes, [
        (column.name, column.kind, [column.text(row).replace("NA", "") for row in range(table.rows)])
        for column in table.columns
    ]


@given(
    st.lists(st.sampled_from(USUAL), min_size=1, max_size=4),
    st.lists(st.tuples(st.integers(20, 79), st.integers(0, 4), st.sampled_from(ODD)), max_size=4),
    st.sampled_from([(",", "."), (";", ","), ("\t", ".")]),
)
def test_reading_in_bulk_changes_nothing(usual, odd, style):
    separator, mark = style
    rows = [[cell.replace(".", mark) for cell in usual] for _ in range(80)]
    for row, column, cell in odd:
        rows[row][column : column + 1] = [cell][: len(usual) - column] if column < len(usual) else []
        if column == 4:
            rows[row] = [""] * len(usual)
    text = "\n".join(separator.join(row) for row in [list("abcd"[: len(usual)]), *rows])
    slowly = outcome(text)
    with mock.patch.multiple(delimited, _FIRST_BLOCK=15 * len(separator.join(usual)), _BLOCK=60):
        assert outcome(text) == slowly


@given(st.text(st.sampled_from('ab1209,;\t\n\r" .-/:%()²\0'), max_size=60) | st.text(max_size=40))
def test_any_text_gives_an_even_table_or_a_plain_message(text):
    with contextlib.suppress(UserError):
        table = read_text(text)
        assert {len(column.values) for column in table.columns} == {table.rows}
        assert len({column.name for column in table.columns}) == len(table.columns)


def test_a_long_file_reports_progress_and_stops():
    text = "x,y\n" + "1.5,2\n" * 200_000
    fractions = []
    table = read_text(text, monitor=Monitor(lambda progress: fractions.append(progress.fraction)))
    assert np.array_equal(table.columns[0].values, np.full(200_000, 1.5))
    assert fractions == sorted(fractions) and len(set(fractions)) > 4 and fractions[-1] <= 1
    fractions.clear()
    with pytest.raises(Stopped):
        read_text(text, monitor=Monitor(fractions.append, lambda: len(fractions) > 1))


def test_a_late_accent_decides_the_encoding(tmp_path):
    path = tmp_path / "late.csv"
    path.write_bytes(("x,site\n" + "1,Bern\n" * 100_000 + "2,Zürich\n").encode("cp1252"))
    assert read_table(path).columns[1].labels == ("Bern", "Zürich")


def test_the_row_limit_is_exact():
    text = "x,y\n" + "1,2\n" * limits.MAX_ROWS
    assert read_text(text).rows == 2_000_000
    with pytest.raises(UserError, match="2,000,000 rows"):
        read_text(text + "1,2\n")


def test_the_column_limit_counts_only_columns_with_something_in_them():
    assert len(read_text(("7," * 1000 + "," * 50 + "\n") * 2).columns) == 1000
    with pytest.raises(UserError, match="1,000 columns"):
        read_text(("7," * 1001 + "\n") * 2)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    path = tmp_path / "huge.csv"
    with path.open("wb") as stream:
        stream.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(UserError, match="500 MB"):
        read_table(path)


@pytest.mark.parametrize(("last", "code"), [("new", 20_000), ("S7", 7), ("", -1)])
def test_a_long_column_of_identifiers_stores_each_once(last, code):
    text = "id,x\n" + "".join(f"S{row},1\n" for row in range(20_000)) + f"{last},1\n"
    column = read_text(text).columns[0]
    assert (column.kind, column.text(123), column.values[-1]) == ("text", "S123", code)
