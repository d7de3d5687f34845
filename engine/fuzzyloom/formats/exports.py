"""The formats that a model can be exported to. The window and the command line both read this table."""

from dataclasses import dataclass
from importlib import import_module
from typing import Protocol, cast

from fuzzyloom.formats.project import Model
from fuzzyloom.messages import Message


class Writer(Protocol):
    """What a format's module provides."""

    def losses(self, model: Model) -> list[Message]:
        """What the file will lack. Raises `UserError` if the format cannot behave as the model does."""

    def write(self, model: Model, name: str) -> bytes:
        """The file, for a model that `losses` accepts. `name` is the file's name without its suffix."""


@dataclass(frozen=True)
class Export:
    title: Message
    purpose: Message
    module: str  # inside this package; imported on first use, so that the window starts without it

    @property
    def writer(self) -> Writer:
        return cast(Writer, import_module(f"{__package__}.{self.module}"))


EXPORTS = {
    ".xlsx": Export(
        Message.of("export", "Excel workbook"),
        Message.of("export", "For a colleague: type the inputs and read the answer. It needs no macros."),
        "workbook",
    ),
    ".py": Export(
        Message.of("export", "Python file"),
        Message.of("export", "For a script or a web service. It needs nothing but Python."),
        "code.python",
    ),
    ".c": Export(
        Message.of("export", "C code"),
        Message.of("export", "For a microcontroller such as an Arduino, or any program in C or C++."),
        "code.c",
    ),
    ".st": Export(
        Message.of("export", "Structured Text"),
        Message.of("export", "For a PLC: a function block in the language of IEC 61131-3."),
        "code.structured_text",
    ),
    ".fis": Export(
        Message.of("export", "MATLAB model"),
        Message.of("export", "For MATLAB's Fuzzy Logic Toolbox, Simulink or Octave."),
        "model_files.fis_writing",
    ),
    ".fll": Export(
        Message.of("export", "fuzzylite model"),
        Message.of("export", "For QtFuzzyLite and the fuzzylite libraries."),
        "model_files.fll_writing",
    ),
    ".fcl": Export(
        Message.of("export", "Fuzzy Control Language"),
        Message.of("export", "For jFuzzyLogic, or a PLC's tools that read IEC 61131-7."),
        "model_files.fcl_writing",
    ),
}
