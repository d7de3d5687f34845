"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from fuzzyloom.language import local
from fuzzyloom.messages import UserError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a scratch file beside `path`, which takes its place only once it is fully on disk."""
    target = path.resolve()
    scratch = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        if target.exists() and not os.access(target, os.W_OK):  # renaming over it would ignore this
            raise PermissionError(errno.EACCES, local("It is read-only"))
        with scratch.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, scratch)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(target)
    except OSError as error:
        raise UserError.of(
            "cannot-write",
            "“{file}” could not be saved: {reason}. Any earlier file of that name is unchanged.",
            file=str(path),
            reason=error.strerror or str(error),
        ) from error
    finally:
        if scratch.exists():
            scratch.unlink()


def refuse_overwrite(output: Path, *inputs: Path | None) -> None:
    if output.exists() and any(path and path.exists() and output.samefile(path) for path in inputs):
        template = "“{file}” is a file that is being read from. Choose another name, so that it is not lost."
        raise UserError.of("would-overwrite", template, file=output.name)


def unreadable(path: Path, error: OSError) -> UserError:
    return UserError.of(
        "cannot-read",
        "“{file}” could not be opened: {reason}.",
        file=str(path),
        reason=error.strerror or str(error),
    )
