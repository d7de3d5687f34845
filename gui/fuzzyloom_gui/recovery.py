"""Autosave, and getting the work back after a crash."""

import os
import uuid
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer
from PySide6.QtWidgets import QWidget

from fuzzyloom.data.table import Table
from fuzzyloom.files import replacing
from fuzzyloom.formats.project import Project
from fuzzyloom.formats.project_file import SUFFIX, save_project
from fuzzyloom.jobs.opening import Opened, open_project
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor
from fuzzyloom_gui.dialogs import asking
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr

_AUTOSAVE_MS = 1500


def _folder() -> Path:
    return (
        Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))
        / "recovery"
    )


class _Copy:
    """A project's unsaved state, and where it belongs. The window that owns it holds its lock."""

    def __init__(self, path: Path) -> None:
        self.path, self._home = path, path.with_suffix(".home")
        self.lock = QLockFile(str(path.with_suffix(".lock")))
        self.lock.setStaleLockTime(0)  # stale only once its process is gone, however old

    @property
    def home(self) -> Path | None:
        return Path(os.fsdecode(self._home.read_bytes())) if self._home.exists() else None

    def write(self, project: Project, table: Table | None, home: Path | None, _: Monitor) -> None:
        with suppress(OSError):  # saving then says what is wrong with the folder
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        self.lock.tryLock(0)
        # Whenever this is cut short, one project's rules must not be left pointing at another's file.
        if self.home != home:
            self.remove()
            if home:
                with replacing(self._home) as stream:
                    stream.write(os.fsencode(home))
        save_project(project, self.path, table)

    def remove(self, _: Monitor | None = None) -> None:
        for path in (self.path, self._home):
            with suppress(OSError):
                path.unlink()


class Recovery(QObject):
    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._copy = _Copy(_folder() / f"{uuid.uuid4().hex}{SUFFIX}")
        self._written: Project | None = None
        self._complained = False
        self._lane = document.lane()
        self._soon = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._soon.timeout.connect(self.save_now)
        document.state_changed.connect(self._notice)

    def save_now(self) -> None:
        document = self._document
        if document.unsaved and document.project is not self._written:
            self._written = document.project
            home = document.path and document.path.resolve()
            self._lane.submit(
                partial(self._copy.write, document.project, document.table, home), _nothing, self._failed
            )

    def close(self) -> None:
        """The work has been saved, or knowingly given up."""
        self._soon.stop()
        self._document.state_changed.disconnect(self._notice)
        self._lane.close()
        self._copy.remove()
        self._copy.lock.unlock()

    def offer(self) -> bool:
        """Ask about the work of windows that never closed, newest first. True if some is being restored."""
        for path in sorted(_folder().glob(f"*{SUFFIX}"), key=os.path.getmtime, reverse=True):
            copy = _Copy(path)
            if not copy.lock.tryLock(0):
                continue
            question = (
                tr("Fuzzyloom closed before the changes to “{name}” were saved. Restore them?").format(
                    name=copy.home.stem
                )
                if copy.home
                else tr("Fuzzyloom closed before your work was saved. Restore it?")
            )
            answer = asking.choose(
                self._window, question, [tr("Restore"), tr("Discard")], tr("Ask Next Time")
            )
            if answer == 0:
                self._document.foreground.submit(partial(open_project, path), partial(self._restore, copy))
                return True
            if answer == 1:
                copy.remove()
            copy.lock.unlock()
        return False

    def _restore(self, copy: _Copy, opened: Opened) -> None:
        self._document.load(opened, copy.home, saved=False)
        self._copy.lock.unlock()
        self._copy, self._written = copy, self._document.project

    def _notice(self) -> None:
        if self._document.unsaved:
            if not self._soon.isActive():  # steady editing must not put it off for ever
                self._soon.start()
        elif self._written is not None:
            self._written = None
            self._lane.submit(self._copy.remove, _nothing)

    def _failed(self, error: UserError) -> None:
        if not self._complained:
            self._complained = True
            self._document.warned.emit(
                tr("Autosave is not working, so save often.") + " " + say(error.message)
            )


def _nothing(_: None) -> None:
    return
