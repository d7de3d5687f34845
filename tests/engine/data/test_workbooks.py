import datetime
import re
import struct
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from xlsxwriter import Workbook

from fuzzyloom.data import limits
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.reading import read_table
from fuzzyloom.messages import UserError

ROWS = [["x", "y", "site"], [1.234, 2, "a"], [950, 4, "a"], [7, 6, "b"]]


def workbook(path, extra=lambda sheet: None, **sheets):
    with Workbook(path, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        extra(sheet)
    return path


def edited(path, member, change):
    with ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, change(text) if name.endswith(member) else text)
    return path


def ods(path, rows):
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content><table:table table:name="Tests">{rows}</table:table>'
            "</office:document-content>",
        )
    return path


def ods_row(*cells, down=1, across=1):
    values = (
        f'office:value-type="string"><text:p>{cell}</text:p>' if isinstance(cell, str)
        else f'office:value-type="float" office:value="{cell}">' if cell else ">"
        for cell in cells
    )  # fmt: skip
    row = "".join(
        f'<table:table-cell table:number-columns-repeated="{across}" {v}</table:table-cell>' for v in values
    )
    return f'<table:table-row table:number-rows-repeated="{down}">{row}</table:table-row>'


def refusal(path, **options):
    with pytest.raises(UserError) as caught:
        read_table(path, ReadOptions(**options))
    return caught.value.message.kind


def test_the_first_sheet_with_a_table_is_read_and_another_can_be_chosen(tmp_path):
    path = workbook(
        tmp_path / "a.xlsx", Notes=[["Read me"], ["Made", 2020]], Empty=[], Data=ROWS, New=ROWS[:2]
    )
    table = read_table(path)
    assert (table.source.options.sheet, table.source.sheets) == ("Data", ("Notes", "Empty", "Data", "New"))
    assert table.columns[0].values.tolist() == [1.234, 950, 7]
    assert read_table(path, ReadOptions(sheet="new")).rows == 1
    assert refusal(path, sheet="Old") == "no-such-sheet"
    assert refusal(path, sheet="Empty") == "empty-file"


def test_true_numbers_keep_their_point_among_texts_with_decimal_commas(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Data=[["x"], [1.234], ["2,5"], ["1.234"]])
    assert read_table(path).columns[0].values.tolist() == [1.234, 2.5, 1234]


def test_dates_booleans_errors_and_merged_cells_away_from_the_corner(tmp_path):
    def fill(sheet):
        sheet.write_row("C3", ["Batch", "When", "Passed", "x"])
        sheet.merge_range("C4:C5", "A")
        sheet.write_row("D4", [datetime.date(2020, 4, 3), True, 1.5])
        sheet.write_row("D5", [datetime.datetime(2020, 4, 4, 12, 30), False])
        sheet.write_formula("F5", "=1/0", None, "#DIV/0!")

    table = read_table(workbook(tmp_path / "a.xlsm", fill, Data=[]))
    assert [column.text(1) for column in table.columns] == ["A", "2020-04-04 12:30:00", "FALSE", "#DIV/0!"]
    assert [column.kind for column in table.columns] == ["category", "date", "category", "number"]
    assert table.source.options.header_row == 3


def test_the_old_excel_format_under_any_suffix(tmp_path):
    path = tmp_path / "renamed.csv"
    path.write_bytes(Path(__file__).with_name("old_format.xls").read_bytes())
    first = {column.name: column.text(0) for column in read_table(path).columns}
    assert first == {"Day": "2020-03-01", "Nhiệt độ": "1.234", "Site": "Huế"}


def test_ods_with_its_million_empty_rows(tmp_path):
    rows = ods_row("x", "y") + ods_row(1.5, 2, down=3) + ods_row(None, down=1_048_000, across=16_000)
    assert read_table(ods(tmp_path / "a.ods", rows)).columns[0].values.tolist() == [1.5] * 3


@pytest.mark.parametrize(
    ("down", "across", "kind"), [(10**9, 1, "too-many-rows"), (10**6, 900, "too-many-cells")]
)
def test_ods_that_repeats_itself_past_the_limits(tmp_path, down, across, kind):
    assert refusal(ods(tmp_path / "a.ods", ods_row(1, down=down, across=across))) == kind


@pytest.mark.parametrize(
    ("cell", "kind"), [("XFD1048576", "too-many-columns"), ("ZZ1048576", "too-many-cells")]
)
def test_a_distant_cell_is_refused_before_memory_is_set_aside(tmp_path, cell, kind):
    assert refusal(workbook(tmp_path / "a.xlsx", lambda sheet: sheet.write(cell, 1), Data=ROWS)) == kind


def test_a_distant_format_is_harmless(tmp_path):
    far = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    path = edited(
        workbook(tmp_path / "a.xlsx", Data=ROWS), "sheet1.xml", lambda xml: xml.replace("</sheetData>", far)
    )
    assert read_table(path).rows == 3


def test_cells_without_addresses_are_read_and_measured(tmp_path):
    path = edited(
        workbook(tmp_path / "a.xlsx", Data=ROWS), "sheet1.xml", lambda xml: re.sub(r' r="\w+"', "", xml)
    )
    assert read_table(path).rows == 3
    edited(path, "sheet1.xml", lambda xml: xml.replace("</row>", "<c><v>1</v></c>" * 2000 + "</row>"))
    assert refusal(path) == "too-many-columns"


def test_a_workbook_that_unpacks_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    padded = edited(workbook(tmp_path / "a.xlsx", Data=ROWS), "sheet1.xml", lambda xml: xml + " " * 2_000_000)
    assert refusal(padded) == "too-large"
    assert refusal(workbook(tmp_path / "b.xlsx", Data=[["long " * 6000]] * 50)) == "too-large"


def test_a_damaged_workbook_and_another_kind_of_archive(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Data=ROWS)
    assert refusal(edited(path, "sheet1.xml", lambda xml: xml[:-200])) == "damaged-workbook"
    with ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    assert refusal(path) == "not-a-table"


def test_old_format_sheets_that_spread_too_far(tmp_path):
    whole_sheet = b"\x00\x02\x0e\x00" + struct.pack("<IIHHH", 0, 65_536, 0, 256, 0)
    path = tmp_path / "a.xls"
    path.write_bytes(Path(__file__).with_name("old_format.xls").read_bytes() + 2 * whole_sheet)
    assert refusal(path) == "too-many-cells"
