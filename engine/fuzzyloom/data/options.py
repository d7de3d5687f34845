"""How a file is to be read, and the question to ask when the file itself does not say."""

from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from fuzzyloom.messages import Message, UserError

DecimalMark: TypeAlias = Literal[".", ","]


class Kind(StrEnum):
    NUMBER = "number"
    CATEGORY = "category"
    DATE = "date"
    TEXT = "text"


class ReadOptions(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Every default means "work it out from the file"."""

    sheet: str | None = None
    encoding: str | None = None
    # One character. A space stands for any run of spaces, and "" for a file of one column.
    separator: str | None = None
    decimal: DecimalMark | None = None
    # Counted from 1, as a spreadsheet shows it; 0 says that the columns have no names.
    header_row: int | None = None
    units_row: bool | None = None
    day_first: bool | None = None
    keep_totals: bool = False
    # By column name. Names that the file lacks are passed over, so one set serves many files.
    kinds: dict[str, Kind] = {}


class Ambiguous(UserError):
    """The file can be read in two ways. Setting `field` of the options to one of `choices` settles it."""

    def __init__(self, message: Message, field: str, choices: tuple[tuple[Message, str | bool], ...]) -> None:
        super().__init__(message)
        self.field = field
        self.choices = choices

    def answer(self, options: ReadOptions, value: str | bool) -> ReadOptions:
        return structs.replace(options, **{self.field: value})
