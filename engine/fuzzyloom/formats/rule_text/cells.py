"""Rules to and from a spreadsheet, through the clipboard."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain, repeat

from fuzzyloom.data.writing import keep_as_text
from fuzzyloom.formats.rule_text.grid import read_grid
from fuzzyloom.formats.rule_text.keywords import pattern
from fuzzyloom.formats.rule_text.lexicon import lexicon_of
from fuzzyloom.formats.rule_text.reading import Parsed, parse_rules
from fuzzyloom.formats.rule_text.rows import Column, Extra, RowReader, read_header
from fuzzyloom.formats.rule_text.spelling import exact_number
from fuzzyloom.formats.rule_text.table import Row, split_rows
from fuzzyloom.formats.rule_text.writing import ExactSentences
from fuzzyloom.language import local
from fuzzyloom.model.rules import Connective
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor

# Spreadsheets drop straight quotes from around a cell, and leave these alone.
_MARKS = "“”"
# Words that a spreadsheet would turn into a date or another number, such as 1-2, 007 and 5%.
_CHANGED_BY_SPREADSHEETS = re.compile(r"(?!-?(?:0|[1-9][0-9]{0,8})$)[-+]?[0-9.][-0-9.,/:%eE+ ]*$")
_SENTENCE = r"(?i)\b<IF>\b.*\b<THEN>\b|\b<ALWAYS>\b.+\b<is>\b"


def parse_pasted(system: FuzzySystem, text: str, monitor: Monitor = SILENT) -> Parsed:
    """Rows of cells with or without headings, a grid, or sentences. Only Stop raises."""
    rows = list(split_rows(text)) if "\t" in text else []
    if not rows:
        return parse_rules(system, text, monitor)
    reader = RowReader(lexicon_of(system))

    def read(columns: list[Column], body: list[Row], joint: Connective = Connective.AND) -> Parsed:
        cells = [list(zip(chain(columns, repeat(None)), row, strict=False)) for row in body]
        return reader.read(cells, monitor, joint)

    if header := read_header(reader.lexicon, rows[0]):
        columns, joint, problems = header
        # Without one of its columns, a rule would say something else.
        return Parsed(problems=tuple(problems)) if problems else read(columns, rows[1:], joint)
    columns = [*(variable.id for variable in system.variables), Extra.WEIGHT]
    first = read(columns, rows[:10])
    if not first.rules and any(
        pattern(_SENTENCE).search(" ".join(c.text for c in row)[:2000]) for row in rows[:10]
    ):
        return parse_rules(system, text, monitor)
    if first.problems or _heads_a_grid(system, reader, rows):
        return read_grid(reader, rows, monitor) or read(columns, rows)
    return read(columns, rows)


def _heads_a_grid(system: FuzzySystem, reader: RowReader, rows: list[Row]) -> bool:
    """When the variables share their words, a small grid reads as rows too. It lists each word once."""
    (corner, *top), side = rows[0], [row[0] for row in rows[1:]]
    return not corner.text and all(
        any(
            len({cell.text for cell in cells if reader.fits(v.id, cell)}) == len(cells) == len(v.sets)
            for v in system.inputs
        )
        for cells in (top, side)
    )


def write_cells(system: FuzzySystem, positions: Iterable[int]) -> str:
    """A heading row and a row for each of these rules. The last columns appear only where they matter."""
    rules = [system.rules[position] for position in positions]
    lexicon = lexicon_of(system)
    sentences = ExactSentences(system, _MARKS, _CHANGED_BY_SPREADSHEETS.match)
    condition = cache(lambda part: keep_as_text(sentences.condition(part)))
    conclusion = cache(lambda part: keep_as_text(sentences.conclusion(part)))
    header = [
        f"{local('AND' if at else opening)} {names.spell(id, (), _MARKS)}"
        for opening, names in (("IF", lexicon.inputs), ("THEN", lexicon.outputs))
        for at, id in enumerate(names.shown)
    ]
    rows = []
    for rule in rules:
        cells = dict.fromkeys(lexicon.variables, "")
        cells |= {part.input: condition(part) for part in rule.conditions}
        cells |= {part.output: conclusion(part) for part in rule.conclusions}
        rows.append(list(cells.values()))
    for extra, usual, values in (
        (Extra.WEIGHT, "1", [exact_number(rule.weight) for rule in rules]),
        (Extra.JOINT, "AND", ["OR" if rule.is_or else "AND" for rule in rules]),
        (Extra.SWITCH, "yes", ["yes" if rule.enabled else "no" for rule in rules]),
        (Extra.LOCK, "no", ["yes" if rule.locked else "no" for rule in rules]),
    ):
        if any(value != usual for value in values):
            for row, value in zip([header, *rows], [extra.value, *values], strict=True):
                row.append(local(value))
    return "".join("\t".join(row) + "\n" for row in [header, *rows])
