"""Reading a grid: one input's words across the top, another's down the side, and conclusions inside."""

from collections.abc import Iterable
from itertools import islice, permutations

from fuzzyloom.formats.rule_text.cursor import END, Cursor
from fuzzyloom.formats.rule_text.lexicon import Lexicon
from fuzzyloom.formats.rule_text.reading import Parsed
from fuzzyloom.formats.rule_text.rows import Column, RowReader
from fuzzyloom.formats.rule_text.table import Cell, Row
from fuzzyloom.messages import Message
from fuzzyloom.progress import Monitor

_SAMPLE = 30  # cells enough to tell which variable they belong to
_LONGEST_CORNER = 1000
_UNCLEAR = Message.of(
    "rule-unclear-grid",
    "These words fit several variables. In the top left cell, name the input down the side, the input across "
    "the top and the output, like this: speed \\ load \\ power.",
)


def read_grid(reader: RowReader, rows: list[Row], monitor: Monitor) -> Parsed | None:
    """None if the cells are not laid out as a grid."""
    lexicon = reader.lexicon
    (corner, *top), body = rows[0], rows[1:]
    inputs, outputs = list(lexicon.inputs.shown), list(lexicon.outputs.shown)
    if not body or reader.fits(inputs[0], corner):
        return None
    named = _named(lexicon, corner.text)
    if corner.text and not named and all(map(reader.fits, [*inputs[1:], *outputs], top)):
        return None  # a row whose first word is misspelt
    sides = _fitting(reader, inputs, (row[0] for row in body))
    tops = _fitting(reader, inputs, top)
    pairs = [(side, across) for side in sides for across in tops if side != across]
    if not pairs:
        return None
    if axes := tuple(id for id in named if id in inputs)[:2]:
        # The words overrule the order of the names, where they fit only one way round.
        either = [pair for pair in pairs if set(axes) <= set(pair)]
        pairs = [pair for pair in either if pair[: len(axes)] == axes] or either
    elif set(pairs) == set(permutations(pairs[0])):
        pairs = pairs[:1]
    if len(outputs) > 1:
        inside = (cell for row in body for cell in row[1:])
        outputs = [id for id in named if id in outputs] or _fitting(reader, outputs, inside)
    if len(pairs) != 1 or len(outputs) != 1:
        return Parsed(problems=(corner.problem(_UNCLEAR),))
    (side, across), output = pairs[0], outputs[0]
    rules: list[list[tuple[Column, Cell]]] = []
    for first, *cells in body:
        for at, cell in enumerate(cells):
            if reader.value(output, cell.text) is None:
                continue
            if first.text and at < len(top) and top[at].text:
                rules.append([(side, first), (across, top[at]), (output, cell)])
            else:
                rules.append([(None, cell)])
    return reader.read(rules, monitor)


def _fitting(reader: RowReader, variables: list[int], cells: Iterable[Cell]) -> list[int]:
    """The variables that read the most of these cells, and at least half."""
    sample = list(islice((cell for cell in cells if cell.text), _SAMPLE))
    scores = [sum(reader.fits(id, cell) for cell in sample) for id in variables]
    best = max(*scores, len(sample) / 2, 1)
    return [id for id, score in zip(variables, scores, strict=True) if score == best]


def _named(lexicon: Lexicon, corner: str) -> list[int]:
    cursor = Cursor(corner[:_LONGEST_CORNER])
    named: list[int] = []
    while cursor.key != END:
        found = lexicon.either.ahead(cursor)
        named += found.ids if found else ()
        cursor.move(found.end if found else cursor.end)
    return named
