"""The sheets: one to predict on, the rules and the words to read, and the lists that formulas point to."""

import io
import math
from collections.abc import Sequence
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from fuzzyloom.formats.program.translation import Answer, Part
from fuzzyloom.formats.project import Model
from fuzzyloom.formats.workbook.formulas import ROW
from fuzzyloom.formats.workbook.row import LISTS, Row
from fuzzyloom.messages import Message, show_number
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.sets import PARAMETERS, FuzzySet
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.names import titled
from fuzzyloom.version import __version__

FIRST_ROW = 5  # of the cases, counted from 0
_MOST_READY, _FEWEST_READY = 100, 3
_READY_CHARACTERS = 1_500_000  # of formulas in the rows that wait to be typed in
_RULE_WIDTH = 130

_HOW = Message.of("workbook", "Type or paste inputs into the yellow cells, one case in each row.")
_MORE = Message.of(
    "workbook", "For more rows, select the last one from its first answer to its flags, and fill down."
)
_ONLY_TO_READ = Message.of("workbook", "This sheet is for reading. Changing it does not change the answers.")
_PREDICT, _RULES = Message.of("workbook", "Predict"), Message.of("workbook", "Rules")
_WORDS, _FLAGS = Message.of("workbook", "Words"), Message.of("workbook", "flags")
_WORD_COLUMNS = (
    (Message.of("workbook", "Variable"), 32),
    (Message.of("workbook", "Word"), 22),
    (Message.of("workbook", "Shape"), 20),
    (Message.of("workbook", "Where"), 70),
)
_HINTS = {
    Part.PREDICTED: Message.of("workbook", "the answer"),
    Part.LOW: Message.of("workbook", "9 in 10 lie from"),
    Part.HIGH: Message.of("workbook", "… to"),
    Part.CONFIDENCE: Message.of("workbook", "how sure"),
}
_CHOOSE, _CARE = Message.of("workbook", "choose"), Message.of("workbook", "reasons to take care")
_LINE = {"border": 1, "border_color": "#D0D0D0"}
_HEADING = {"bold": True, "text_wrap": True, "valign": "vcenter", "bg_color": "#E4E9F0", **_LINE}


def workbook(model: Model, name: str, cases: Sequence[Sequence[Any]]) -> bytes:
    """With these cases typed in. A category is its label, and a blank is None."""
    row, stream = Row(model), io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(stream, options) as book:
        book.set_properties({"comments": f"Exported by Fuzzyloom {__version__}"})
        _Predict(book, row, name).fill(cases)
        _rules(book, model.system)
        _words(book, model.system)
        lists = book.add_worksheet(LISTS)
        for at, text in enumerate(row.texts):
            _put(lists, at, 0, text)
        lists.hide()
    return stream.getvalue()


class _Predict:
    def __init__(self, book: Workbook, row: Row, name: str) -> None:
        self._book, self._row = book, row
        self._sheet = sheet = _sheet(book, _PREDICT, name, _HOW, _MORE)
        headings = [
            *((v.title, _CHOOSE if v.is_category else _range(v)) for v in row.inputs),
            *((_title(answer), _HINTS[answer.part]) for answer in row.answers),
            *((column.title, "") for column in row.working),
            (str(_FLAGS), _CARE),
        ]
        heading = book.add_format(_HEADING | {"align": "center"})
        hint = book.add_format({"font_color": "#595959", "font_size": 9, "align": "center", **_LINE})
        for column, (title, below) in enumerate(headings):
            _put(sheet, FIRST_ROW - 2, column, title, heading)
            _put(sheet, FIRST_ROW - 1, column, str(below), hint)
        longest = max(len(title) for title, _ in headings[: row.first_working])
        sheet.set_row(FIRST_ROW - 2, 15 * min(1 + math.ceil(longest / 15), 6))
        sheet.set_column(0, row.first_working - 1, 15)
        if row.working:
            sheet.set_column(row.first_working, row.flag_column - 1, 15, None, {"hidden": True, "level": 1})
        sheet.set_column(row.flag_column, row.flag_column, 40, None, {"collapsed": True})
        sheet.freeze_panes(FIRST_ROW, 0)
        sheet.set_selection(FIRST_ROW, 0, FIRST_ROW, 0)
        for column, variable in enumerate(row.inputs):
            if variable.is_category:
                choices = {"validate": "list", "source": f"={row.ranges[variable.id]}", "show_error": False}
                sheet.data_validation(FIRST_ROW, column, sheet.xls_rowmax - 1, column, choices)

    def fill(self, cases: Sequence[Sequence[Any]]) -> None:
        book, sheet, row = self._book, self._sheet, self._row
        typed = book.add_format({"bg_color": "#FFF9DB", "align": "right", **_LINE})
        styles = [
            *(book.add_format(_answer_style(answer)) for answer in row.answers),
            *[None] * len(row.working),
            book.add_format({"font_color": "#9C4A00", **_LINE}),
        ]
        ready = min(max(_READY_CHARACTERS // sum(map(len, row.formulas)), _FEWEST_READY), _MOST_READY)
        empty = [None] * len(row.inputs)
        filled = [(case, row.values(case)) for case in cases]
        for at, (case, values) in enumerate(filled + [(empty, row.values(empty))] * (ready - 1), FIRST_ROW):
            for column, cell in enumerate(case):
                _put(sheet, at, column, cell, typed)
            for column, (formula, style, value) in enumerate(
                zip(row.formulas, styles, values, strict=True), len(case)
            ):
                # XlsxWriter would store a class called #N/A as an error.
                stored = f"{value} " if str(value).startswith("#") else value
                sheet.write_formula(at, column, formula.replace(ROW, str(at + 1)), style, stored)


def _title(answer: Answer) -> str:
    return answer.title if answer.output.is_category else titled(answer.title, answer.output.unit)


def _answer_style(answer: Answer) -> dict[str, Any]:
    decimals = min(max(3 - math.floor(math.log10(answer.output.span)), 0), 20)
    number = "0%" if answer.output.is_category else f"{0:.{decimals}f}"
    return {"num_format": number, "bold": answer.part is Part.PREDICTED, "align": "right", **_LINE}


def _range(variable: Variable) -> str:
    return str(Message.of("workbook", "{low} to {high}", low=float(variable.low), high=float(variable.high)))


def _rules(book: Workbook, system: FuzzySystem) -> None:
    sheet, sentences = _sheet(book, _RULES, str(_RULES), _ONLY_TO_READ), Sentences(system)
    plain = book.add_format({"text_wrap": True, "valign": "vcenter", "indent": 1, **_LINE})
    centred = book.add_format({"align": "center", "valign": "vcenter", **_LINE})
    sheet.set_column(0, 0, 6)
    sheet.set_column(1, 1, _RULE_WIDTH)
    for number, rule in enumerate(system.rules, 1):
        text = " ".join(sentences.rule(rule).split())
        sheet.set_row(number + 2, 4 + 15 * math.ceil(len(text) / (0.95 * _RULE_WIDTH)))
        _put(sheet, number + 2, 0, number, centred)
        _put(sheet, number + 2, 1, text, plain)


def _words(book: Workbook, system: FuzzySystem) -> None:
    sheet = _sheet(book, _WORDS, str(_WORDS), _ONLY_TO_READ)
    heading, plain = book.add_format(_HEADING), book.add_format(_LINE)
    for column, (title, width) in enumerate(_WORD_COLUMNS):
        sheet.set_column(column, column, width)
        _put(sheet, 3, column, str(title), heading)
    every = ((variable, word) for variable in system.variables for word in variable.sets)
    for at, (variable, word) in enumerate(every, 4):
        for column, text in enumerate((variable.title, word.label, word.shape.value, _where(variable, word))):
            _put(sheet, at, column, text, plain)


def _where(variable: Variable, word: FuzzySet) -> str:
    if variable.is_category:
        return ", ".join(map(variable.show, word.parameters))
    if word.shape not in PARAMETERS:
        return "; ".join(map(show_number, word.parameters))
    named = zip(PARAMETERS[word.shape], word.parameters, strict=True)
    return "; ".join(f"{name} {show_number(number)}" for name, number in named)


def _sheet(book: Workbook, name: Message, title: str, *notes: Message) -> Worksheet:
    sheet = book.add_worksheet(str(name))
    sheet.hide_gridlines(2)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    _put(sheet, 0, 0, title, book.add_format({"bold": True, "font_size": 14}))
    for at, note in enumerate(notes, 1):
        _put(sheet, at, 0, str(note), book.add_format({"font_color": "#595959"}))
    return sheet


def _put(sheet: Worksheet, row: int, column: int, cell: str | float | None, style: object = None) -> None:
    """Text stays text. XlsxWriter would take {=…} for a formula, and <r>…</r> for its own markup."""
    if isinstance(cell, str):
        sheet.write_string(row, column, f"{cell} " if cell.endswith("</r>") else cell, style)
    else:
        sheet.write(row, column, cell, style)
