import hashlib
import unicodedata

import msgspec
import numpy as np
import pytest

from fuzzyloom.data.options import Ambiguous, ReadOptions
from fuzzyloom.data.reading import read_table, read_text
from fuzzyloom.data.table import Kind
from fuzzyloom.messages import UserError

NAMES = "Sample,Day,Cement (kg/m³),Site,Strength\n"
ROWS = """\
007,2020-01-15,1540.5,North,79.99
008,2020-02-03,332.5,South,61.89
009,2020-03-21,198.6,North,-40.27
010,2020-04-04,266,South,41.05
011,2020-05-30,380,North,44.3
"""
CLEAN = NAMES + ROWS


def shown(table):
    return {column.name: [column.text(row) for row in range(table.rows)] for column in table.columns}


def notes(table):
    return {note.kind: str(note) for note in table.notes}


def column_of(*cells, name="x", **options):
    text = f"n\t{name}\n" + "".join(f"{row % 2}\t{cell}\n" for row, cell in enumerate(cells))
    return read_text(text, ReadOptions(**options)).columns[1]


def test_a_clean_file(tmp_path):
    path = tmp_path / "clean.csv"
    path.write_bytes(CLEAN.encode())
    table = read_table(path)
    assert [column.kind for column in table.columns] == ["text", "date", "number", "category", "number"]
    assert table.columns[0].labels == ("007", "008", "009", "010", "011")
    assert table.columns[1].values[0] == np.datetime64("2020-01-15")
    assert table.columns[2].values.tolist() == [1540.5, 332.5, 198.6, 266, 380]
    assert (table.columns[2].name, table.columns[2].unit) == ("Cement (kg/m³)", "kg/m³")
    assert (table.notes, table.checksum) == ((), hashlib.sha256(CLEAN.encode()).hexdigest())


SAVED = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "spaces after commas": CLEAN.replace(",", ", ").replace("North", '"North"'),
    "title": "Concrete tests, spring\n\n" + CLEAN,
    "export details": "Operator:,Lan\nExported,2020-06-01\nRows,5\n" + CLEAN,
    "group names": "About,,Mix,,Result\n" + CLEAN,
    "units row": NAMES + ",,kg/m³,,MPa\n" + ROWS,
    "units row of dashes": NAMES + ",,-,,-\n" + ROWS,
    "empty rows and columns": "".join(f",{line},,\n,,,\n" for line in CLEAN.splitlines()),
    "totals": CLEAN + "Total,,2717.6,,186.96\n",
    "totals with no label": CLEAN + ",,2717.6,,186.96\n",
    "statistics": CLEAN + "Mean,,543.5,,37.4\nMax,,1540.5,,79.99\n",
    "subtotal": CLEAN.replace("009,", "Subtotal,,1873,,141.88\n009,"),
    "footnote": CLEAN + "\nSource: the laboratory\n",
    "names repeated": CLEAN.replace("009,", NAMES + "009,"),
    "case and spaces": CLEAN.replace("380,North", "380, NORTH "),
    "Markdown": "".join(
        f"|{line}|\n" for line in (NAMES + "---,---,---,---,---\n" + ROWS).split("\n")
    ).replace(",", "|"),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_gives_the_clean_table(text):
    table = read_text(text)
    assert shown(table) == shown(read_text(CLEAN))
    assert shown(read_text(text, table.source.options)) == shown(table)


def test_the_table_says_how_it_was_read():
    table = read_text("Title\n\n" + (NAMES + ",,[kg/m³],,MPa\n" + ROWS + "Total,,1,,2\n").replace(",", ";"))
    assert table.source.options == ReadOptions(separator=";", decimal=".", header_row=3, units_row=True)
    assert table.source.skipped_rows == (1, 4, 10)
    assert table.source.first_rows[0] == (1, ("Title", "", "", "", ""))
    assert list(notes(table)) == ["skipped-title", "units-row", "skipped-totals"]
    assert table.columns[-1].unit == "MPa"


def test_options_overrule_the_file_and_survive_saving():
    options = ReadOptions(keep_totals=True, kinds={"sample": Kind.NUMBER, "Strength": Kind.CATEGORY})
    assert msgspec.json.decode(msgspec.json.encode(options), type=ReadOptions) == options
    table = read_text(CLEAN + "Total,,1,,2.50\n", options)
    assert table.columns[0].values[:2].tolist() == [7, 8]
    assert table.columns[-1].text(5) == "2.50"
    assert read_text(CLEAN, ReadOptions(header_row=0)).rows == 6
    assert read_text(CLEAN, ReadOptions(header_row=2)).columns[0].name == "007"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,a\n3,b\n", {"Column 1": ["1", "3"], "Column 2": ["a", "b"]}),
        ("x,x,,y\n1,2,3,4\n", {"x": ["1"], "x 2": ["2"], "Column 3": ["3"], "y": ["4"]}),
        (",x\n0,5\n1,7\n", {"Column 1": ["0", "1"], "x": ["5", "7"]}),
        ("Place,2019,2020\nA,5,1\nB,7,2\n", {"Place": ["A", "B"], "2019": ["5", "7"], "2020": ["1", "2"]}),
        ("x\n1,5\n2,25\n", {"x": ["1.5", "2.25"]}),
        ("Air temperature\n1.5\n2\n", {"Air temperature": ["1.5", "2"]}),
        ("  x   y\n 1.5  2\n10.5  3\n", {"x": ["1.5", "10.5"], "y": ["2", "3"]}),
        ("x,y\n1,4,5\n2,6,7\n",
         {"Column 1": ["1", "2"], "x": ["4", "6"], "y": ["5", "7"]}),
        ("Operator,Lan\n\nx,y\n1,2\n3,4\n", {"x": ["1", "3"], "y": ["2", "4"]}),
        ("x,y\n1,\n", {"x": ["1"], "y": [""]}),
        ("x,y,z\n1,,\n,5,\n", {"x": ["1", ""], "y": ["", "5"], "z": ["", ""]}),
        ("a,x\np,pending\nq,2\nr,3\n", {"a": ["p", "q", "r"], "x": ["pending", "2", "3"]}),
        ("a,b\nred,big\nblue,small\n", {"a": ["red", "blue"], "b": ["big", "small"]}),
        ("grade,x\nGood,9\nAverage,5\n", {"grade": ["Good", "Average"], "x": ["9", "5"]}),
        ("part,x\nTotal,9\nA,4\nTotal,5\n", {"part": ["Total", "A", "Total"], "x": ["9", "4", "5"]}),
        ("x,y\n1,2\n\n3,4\n", {"x": ["1", "3"], "y": ["2", "4"]}),
        ('x,y\n"a\n\nb",2\n5" pipe,4\n', {"x": ["a\n\nb", '5" pipe'], "y": ["2", "4"]}),
    ],
)  # fmt: skip
def test_names_and_rows_are_told_apart(text, expected):
    assert shown(read_text(text)) == expected


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1\xa0234,5", 1234.5), ("1'234.5", 1234.5),
        ("1,234,567", 1234567), ("1.234.567", 1234567), ("12,34,567.5", 1234567.5), ("0,125", 0.125),
        ("$1,200.50", 1200.5), ("12,5 €", 12.5), ("($12.5)", -12.5), ("12.5-", -12.5), ("−3", -3), ("+3", 3),
        ("12.3%", 0.123), ("1.5E+03", 1500), ("1,5e-3", 0.0015), (".5", 0.5), ("１２.５", 12.5),
    ],
)  # fmt: skip
def test_number_spellings(cell, value):
    assert column_of(cell, "1", "0").values.tolist() == [value, 1, 0]


@pytest.mark.parametrize("cell", ["", "n/a", "NA", "?", "-", "#DIV/0!", "NaN", "inf", "-Infinity", "1e999"])
def test_marks_for_no_value_are_blank(cell):
    assert column_of("1.5", cell, "2").blank.tolist() == [False, True, False]


@pytest.mark.parametrize("cell", ["<0.5", "about 3", "10²", "1-2", "1,23,4", "1_000"])
def test_a_stray_cell_is_pointed_to_and_kept(cell):
    table = read_text(f"a\tx\np\t1.5\nq\t{cell}\nr\t2\n")
    assert table.columns[1].blank.tolist() == [False, True, False]
    assert table.columns[1].text(1) == cell
    assert f"“{cell}” in row 3" in notes(table)["stray-text"]


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        (["TRUE", "false"], "category"),
        (["2", "4", "5more"] * 4, "category"),
        (["None", "Some", "None", "Some"], "category"),
        (["1234567890123456789", "1234567890123456788"], "text"),
        (["aB1", "Ab1", "x2", "y3", "z4"], "text"),
        (["1.2.10", "1.3.11", "2.1.12"], "text"),
        (["<0.5", "<0.5", "<0.5", "0.7"], "number"),
        (["43845", "43846"], "number"),
    ],
)
def test_kinds(cells, kind):
    assert column_of(*cells).kind == kind


def test_percent_signs_in_a_column_counted_in_percent_change_nothing():
    assert column_of("12%", "15%", name="Water (%)").values.tolist() == [12, 15]
    assert column_of("12%", "15").values.tolist() == [12, 15]


@pytest.mark.parametrize(
    "cell",
    ["2020/1/31", "31/01/2020", "1/31/20", "31.01.2020", "31-Jan-20", "31 Jan 2020", "January 31st, 2020",
     "Fri, 31 Jan 2020", "31. Januar 2020", "2020年1月31日", "2020-01-31T00:00:00Z", "1/31/2020 12:00 AM",
     "43861", "20200131"],
)  # fmt: skip
def test_date_spellings(cell):
    assert column_of(cell, cell, name="Date").values[0] == np.datetime64("2020-01-31")


def test_times_months_and_quarters():
    cells = column_of("31/1/2020 1:05 PM", "2020-02", "Mar-20", "2020 Q2")
    assert [cells.text(row) for row in range(4)] == [
        "2020-01-31 13:05:00",
        "2020-02-01",
        "2020-03-01",
        "2020-04-01",
    ]


@pytest.mark.parametrize(
    ("text", "field", "value", "readings"),
    [
        ('a,x\np,7\nq,"1,234"\n', "decimal", "1,234", {".": "1234", ",": "1.234"}),
        ("a;x\np;950\nq;1.234\n", "decimal", "1.234", {".": "1.234", ",": "1234"}),
        (
            "a,x\np,01/01/2020\nq,03/04/2020\n",
            "day_first",
            "03/04/2020",
            {True: "2020-04-03", False: "2020-03-04"},
        ),
    ],
)
def test_a_truly_ambiguous_file_asks(text, field, value, readings):
    with pytest.raises(Ambiguous, match=f"row 3.*“{value}”") as caught:
        read_text(text)
    question = caught.value
    assert question.field == field
    answers = {choice: question.answer(ReadOptions(), choice) for _, choice in question.choices}
    assert {
        choice: shown(read_text(text, options))["x"][1] for choice, options in answers.items()
    } == readings


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("a,x\np,1.234\nq,950\n", "1.234"),
        ('a,x\n0.5,"1,234"\n', "1234"),
        ("a;x\n0,5;1.234\n", "1234"),
        ("a\tx\np\t1,234\nq\t2,5\n", "1.234"),
        ("a,x\n1,03/04/2020\n2,13/04/2020\n", "2020-04-03"),
        ("a,x\n04/13/2020,03/04/2020\n", "2020-03-04"),
        ("a,x\n1,10/01/2020\n2,11/01/2020\n3,12/01/2020\n4,01/01/2021\n", "2020-10-01"),
    ],
)
def test_the_rest_of_the_file_settles_the_question(text, first):
    assert shown(read_text(text))["x"][0] == first


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "Preis € 👩‍💻"), ("utf-8-sig", "Nhiệt độ"), ("utf-16", "Nhiệt độ"), ("utf-16-le", "Heat"),
        ("cp1252", "Cement (kg/m³)"), ("cp1252", "Température (°C)"), ("cp1250", "Wytrzymałość"),
        ("cp1251", "Температура"), ("cp1258", "Nhiê\u0323t đô\u0323"), ("cp932", "セメント強度"),
    ],
)  # fmt: skip
def test_encodings(tmp_path, encoding, name):
    path = tmp_path / "saved.csv"
    path.write_bytes((f"{name},y\r\n" + "1.5,2\r\n" * 500).encode(encoding))
    assert read_table(path).columns[0].name == unicodedata.normalize("NFC", name)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"", "empty-file"),
        (b" \n,,\n", "empty-file"),
        (b"x,y\n", "no-rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not-a-table"),
        (b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\n", "not-a-table"),
        (np.random.default_rng(0).bytes(5000), "not-a-table"),
        (b'{"x": [1, 2],\n "y": [3, 4]}', "not-a-table"),
        (
            b"Dear Lan,\nThe tests are done, and they look good.\nWe can talk about them on Monday.\n",
            "not-a-table",
        ),
        (b"PK\x03\x04 cut short", "damaged-workbook"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged-workbook"),
        (b"a,x\np,1\nq, r,2\ns,3\n", "long-row"),
        (b'a,x\n"p,1\nq,2\n', "open-quote"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_with_no_table_gets_a_plain_message(tmp_path, content, kind):
    path = tmp_path / "odd.csv"
    path.write_bytes(content)
    with pytest.raises(UserError, match=r"odd\.csv") as caught:
        read_table(path)
    assert caught.value.message.kind == kind


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        (ReadOptions(encoding="klingon"), "unknown-encoding"),
        (ReadOptions(encoding="ascii"), "wrong-encoding"),
        (ReadOptions(separator="ab"), "bad-separator"),
        (ReadOptions(header_row=99), "no-such-row"),
    ],
)
def test_a_wrong_option_gets_a_plain_message(tmp_path, options, kind):
    path = tmp_path / "clean.csv"
    path.write_bytes(CLEAN.encode())
    with pytest.raises(UserError) as caught:
        read_table(path, options)
    assert caught.value.message.kind == kind


@pytest.mark.parametrize(
    ("cells", "unit", "values"),
    [
        (("5.12 l", "4 l", "n/a", "-0.5 l"), "l", [5.12, 4, np.nan, -0.5]),
        (("30kg", "2,5kg", "7", "8 kg"), "kg", [30, 2.5, 7, 8]),
        (("20 °C", "21.5 °C", "19 °C"), "°C", [20, 21.5, 19]),
        (("2400 kg/m3", "2310 kg/m3"), "kg/m3", [2400, 2310]),
    ],
)
def test_a_unit_beside_each_number_becomes_the_unit_of_the_column(cells, unit, values):
    column = column_of(*cells)
    assert column.unit == unit
    np.testing.assert_array_equal(column.values, values)


@pytest.mark.parametrize("cells", [("5 m", "2 km", "7 m"), ("1A", "2A", "3A"), ("1st", "2nd", "3rd")])
def test_mixed_units_and_codes_stay_labels(cells):
    assert column_of(*cells).labels == cells


@pytest.mark.parametrize("numbers", [("0.5", "1.7", "12"), ("0,5", "1,7", "12,0")])
def test_one_column_with_units_keeps_its_name(numbers):
    [column] = read_text("Length\n" + "".join(f"{number} cm\n" for number in numbers)).columns
    assert (column.name, column.unit, column.values.tolist()) == ("Length", "cm", [0.5, 1.7, 12])
