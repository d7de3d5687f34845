"""Settings are declared once, as annotated fields. Validation, forms, tooltips and flags all read them."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from fuzzyloom.messages import Message, UserError


@dataclass(frozen=True)
class About:
    """`help` says what raising the setting does. `unset` is what a form shows for None."""

    label: str
    help: str
    low: float | None = None
    high: float | None = None
    step: float = 1
    expert: bool = False
    unset: str = ""


@dataclass(frozen=True)
class Setting:
    name: str
    type: type
    default: Any
    about: About

    def check(self, value: Any) -> None:
        low, high = self.about.low, self.about.high
        if value is None and self.about.unset:
            return
        if issubclass(self.type, Enum) and value not in list(self.type):
            raise UserError.of(
                "bad-setting",
                "“{label}” must be one of: {choices}.",
                label=Message.of("setting", self.about.label),
                choices=", ".join(choice.value for choice in self.type),
            )
        if low is not None and high is not None and not low <= value <= high:
            raise UserError.of(
                "bad-setting",
                "“{label}” must be between {low} and {high}.",
                label=Message.of("setting", self.about.label),
                low=low,
                high=high,
            )


class Settings(Struct, frozen=True, kw_only=True):
    """A group of settings. Those whose fields are `Annotated` with `About` are checked when it is made."""

    def __post_init__(self) -> None:
        for setting in declared(type(self)).values():
            setting.check(getattr(self, setting.name))


@cache
def declared(group: type) -> dict[str, Setting]:
    hints = get_type_hints(group, include_extras=True)
    found = {}
    for field in structs.fields(group):
        if get_origin(hints[field.name]) is Annotated:
            annotation, about = get_args(hints[field.name])
            kind = next((option for option in get_args(annotation) if option is not NoneType), annotation)
            found[field.name] = Setting(field.name, kind, field.default, about)
    return found
