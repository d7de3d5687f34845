"""The log of unexpected errors. It stays on the user's computer."""

import logging
import platform
from logging.handlers import RotatingFileHandler
from pathlib import Path

from click import get_app_dir

from fuzzyloom.messages import Message
from fuzzyloom.version import __version__


def record(error: BaseException) -> Message:
    """Write the traceback down, and give what to tell the user."""
    if isinstance(error, MemoryError):
        return Message.of("out-of-memory", "There is not enough memory for that. Try fewer rows or columns.")
    path = Path(get_app_dir("Fuzzyloom")) / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=1 << 20, backupCount=1, encoding="utf-8")
    except OSError:
        return Message.of("fault", "Something went wrong inside Fuzzyloom: {error}.", error=repr(error))
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log = logging.Logger("fuzzyloom")
    log.addHandler(handler)
    log.error("Fuzzyloom %s on %s", __version__, platform.platform(), exc_info=error)
    handler.close()
    template = "Something went wrong inside Fuzzyloom, through no fault of yours. The details are in {log}."
    return Message.of("fault", template, log=str(path))
