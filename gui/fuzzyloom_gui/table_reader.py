"""Reading a table with the user's help, where it needs any."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QApplication, QWidget

from fuzzyloom.data.options import Ambiguous, ReadOptions
from fuzzyloom.data.table import Origin, Table
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor
from fuzzyloom_gui.dialogs import asking
from fuzzyloom_gui.dialogs.reading import ReadingDialog
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr

Result = TypeVar("Result")

_AUTOMATIC = ReadOptions()
# Problems that other reading options may put right.
_MISREADINGS = {
    "long-row",
    "missing-column",
    "no-rows",
    "no-target",
    "not-a-table",
    "wrong-encoding",
    "wrong-kind",
}


class TableReader:
    def __init__(self, window: QWidget, document: Document) -> None:
        self._window, self._document = window, document

    def clipboard(self) -> str:
        text = QApplication.clipboard().text()
        if not text.strip():
            self._document.warned.emit(
                tr("There is nothing to paste. Copy the cells first, with their headings.")
            )
        return text if text.strip() else ""

    def read(
        self,
        task: Callable[[Origin, ReadOptions, Monitor], Result],
        origin: Origin,
        done: Callable[[Result], None],
        options: ReadOptions = _AUTOMATIC,
    ) -> None:
        """Read a table, and ask wherever it can be understood in two ways."""
        again = partial(self.read, task, origin, done)

        def failed(error: UserError) -> None:
            if isinstance(error, Ambiguous):
                answer = asking.choose(
                    self._window, say(error.message), [say(text) for text, _ in error.choices]
                )
                if answer is not None:
                    again(error.answer(options, error.choices[answer][1]))
            elif error.message.kind in _MISREADINGS:
                preview = partial(self._preview, origin, options, again)
                self._document.offered.emit(say(error.message), tr("Choose How to Read It…"), preview)
            else:
                self._document.report(error)

        self._document.foreground.submit(partial(task, origin, options), done, failed)

    def reread(self, table: Table | None, use: Callable[[Origin, ReadOptions], None]) -> None:
        if table and (source := table.source):
            self._preview(source.origin, source.asked, partial(use, source.origin))

    def _preview(self, origin: Origin, options: ReadOptions, chosen: Callable[[ReadOptions], None]) -> None:
        dialog = ReadingDialog(self._window, self._document, origin, options)
        dialog.chosen.connect(chosen)
        dialog.open()
