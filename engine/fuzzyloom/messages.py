"""What the engine tells the user, as values, so that each front end can word and place it."""

from typing import Self, Union

from msgspec import Struct

from fuzzyloom.language import local

Argument = Union[str, int, float, "Message"]


class Message(Struct, frozen=True):
    """A kind, an English `str.format` template and its arguments.

    Users' text goes in the arguments and never in the template, so braces in it stay text.
    """

    kind: str
    template: str
    arguments: dict[str, Argument] = {}

    @classmethod
    def of(cls, kind: str, template: str, /, **arguments: Argument) -> Self:
        return cls(kind, template, arguments)

    def then(self, template: str, /, **arguments: Argument) -> "Message":
        """With a further sentence, which is translated on its own."""
        return Message.of(
            self.kind, "{first} {second}", first=self, second=Message(self.kind, template, arguments)
        )

    def __str__(self) -> str:
        return self.template.format_map({key: _show(value) for key, value in self.arguments.items()})


class UserError(ValueError):
    """A problem that the user can put right. Front ends show it without a traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    @classmethod
    def of(cls, kind: str, template: str, /, **arguments: Argument) -> Self:
        return cls(Message.of(kind, template, **arguments))


def show_number(value: float, digits: int = 4) -> str:
    """A number for reading: a few significant digits, and no exponent at everyday sizes."""
    if 10 ** (digits - 1) <= abs(value) < 1e12:
        return show_count(round(value)) if abs(value) >= 1e4 else f"{value:.0f}"  # a year is 1970, not 1,970
    return f"{value + 0.0:.{digits}g}"


def show_count(count: int) -> str:
    """Where a comma is the decimal mark, it cannot part the thousands."""
    return f"{count:,}".replace(",", local("1,000")[1:-3])


def _show(value: Argument) -> str:
    if isinstance(value, str | Message):
        return str(value)
    return show_number(value) if isinstance(value, float) else show_count(value)
