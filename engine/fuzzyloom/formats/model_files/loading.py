"""From a path to a system, with every fault placed at its line."""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np

from fuzzyloom.data.delimited import find_encoding
from fuzzyloom.files import unreadable
from fuzzyloom.formats.model_files import remarks
from fuzzyloom.formats.model_files.draft import FAULT, Draft
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import Monitor

MEGABYTES, MOST_LINES = 50, 1_000_000


@np.errstate(all="ignore")  # absurd numbers end in a refusal, and need no warning first
def load(
    path: Path, read: Callable[[str, Draft], FuzzySystem], monitor: Monitor
) -> tuple[FuzzySystem, tuple[Message, ...]]:
    text, draft = _text(path), Draft(monitor)
    draft.lines = text.count("\n") + 1
    if draft.lines > MOST_LINES:
        template = "“{file}” has more than {limit} lines, the most that a model file can have."
        raise UserError.of("too-large", template, file=path.name, limit=MOST_LINES)
    try:
        system = remarks.restored(read(text, draft), text)
    except UserError as error:
        raise UserError.of(
            error.message.kind,
            "“{file}”, line {line}: {cause}",
            file=path.name,
            line=str(draft.line),
            cause=error.message,
        ) from error
    return system, draft.notes()


def _text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            raw = stream.read(MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(raw) > MEGABYTES * 2**20:
        template = "“{file}” is larger than {limit} MB, the most that a model file can be."
        raise UserError.of("too-large", template, file=path.name, limit=MEGABYTES)
    source = io.BytesIO(raw)
    try:
        encoding = find_encoding(source, path.name)
    except UserError:
        template = "“{file}” is not a text file, so it cannot be a model in this format."
        raise UserError.of(FAULT, template, file=path.name) from None
    return io.TextIOWrapper(source, encoding, errors="replace").read().lstrip("\ufeff")
