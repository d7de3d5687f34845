"""What the rows of data look like, which tells them from names, titles and notes."""

from fuzzyloom.data.dates import parse_date
from fuzzyloom.data.grid import BLANKS
from fuzzyloom.data.numerals import parse_number

Row = list[str]


def is_value(cell: str) -> bool:
    return bool(parse_number(cell) or parse_date(cell))


def is_word(cell: str) -> bool:
    """Text that could be a name. "<0.5" is not."""
    return cell not in BLANKS and not is_value(cell) and not parse_number(cell.lstrip("<>≤≥~= "))


def filled(row: Row) -> int:
    return sum(map(bool, row))


def first_text(row: Row) -> str:
    return next((cell.strip()[:60] for cell in row if cell), "")


class Body:
    """What the body of the table looks like, to tell other rows from it."""

    def __init__(self, head: list[Row]) -> None:
        rows = head[len(head) // 3 :][-20:]
        columns = list(zip(*rows, strict=True))
        self.width = sum(3 * filled(list(cells)) >= len(rows) for cells in columns)
        self.value_columns = [
            position
            for position, cells in enumerate(columns)
            if sum(map(is_value, cells)) >= max(1, sum(map(is_word, cells)))
        ]

    def words(self, row: Row) -> Row:
        """The texts that a row has where the body has numbers or dates."""
        return [row[position] for position in self.value_columns if is_word(row[position])]

    def values(self, row: Row) -> int:
        return sum(is_value(row[position]) for position in self.value_columns)

    def is_wide(self, row: Row) -> bool:
        return filled(row) > 0.6 * self.width

    def is_data(self, row: Row) -> bool:
        return self.values(row) > 0 and not self.words(row)

    def is_names(self, row: Row) -> bool:
        return bool(self.words(row)) or not self.values(row)
