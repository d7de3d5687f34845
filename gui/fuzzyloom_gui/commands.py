"""Opening, saving and predicting: the commands that involve files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QApplication, QWidget

from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.reading import SUFFIXES
from fuzzyloom.data.table import Origin
from fuzzyloom.data.writing import write_table
from fuzzyloom.files import refuse_overwrite
from fuzzyloom.formats.imports import IMPORTS, is_model_file
from fuzzyloom.formats.project import Model, Project
from fuzzyloom.formats.project_file import SUFFIX, save_project
from fuzzyloom.jobs.opening import Opened, open_project, open_table
from fuzzyloom.jobs.predicting import predict_file
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import Monitor
from fuzzyloom_gui.dialogs import asking
from fuzzyloom_gui.dialogs.imported import tell_of_import
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.table_reader import TableReader
from fuzzyloom_gui.text import tr
from fuzzyloom_resources import EXAMPLES

_RECENT, _MOST_RECENT = "files/recent", 8
_AUTOMATIC = ReadOptions()


def recent_files() -> list[Path]:
    return [Path(name) for name in cast(list[str], QSettings().value(_RECENT, [], list))]


def _finish_typing() -> None:
    """A field takes its text on losing the focus. That must not come after a save, or in the next project."""
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()


class FileCommands(QObject):
    recent_changed = Signal()
    finished = Signal(str)

    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._reader = TableReader(window, document)
        self.saving = document.lane()  # its own lane, so that nothing else can supersede a save
        self.saving.busy_changed.connect(document.state_changed)

    def open(self) -> None:
        if path := asking.ask_open_path(
            self._window, tr("Open"), tr("Tables, projects and models"), (*SUFFIXES, SUFFIX, *IMPORTS)
        ):
            self.open_path(path)

    def open_path(self, path: Path) -> None:
        """The open work is given up only once the new file has been read."""
        is_project = path.suffix.lower() == SUFFIX

        def load(opened: Opened) -> None:
            if is_model_file(path):  # a new project, so that Save cannot write over the file
                self._document.load(Opened(opened.project), source=path)
                tell_of_import(self._window, self._document, opened.notes)
            else:
                self._document.load(opened, path if is_project else None)
            self._remember(path)

        def done(opened: Opened) -> None:
            self.when_safe(partial(load, opened))

        if is_project or is_model_file(path):
            self._document.foreground.submit(partial(open_project, path), done)
        else:
            self._reader.read(partial(open_table, Project()), path, done)

    def use_table(self) -> None:
        if path := asking.ask_open_path(self._window, tr("Use Another Table"), tr("Tables"), SUFFIXES):
            self._use(path)

    def paste(self) -> None:
        if text := self._reader.clipboard():
            self._reader.read(
                partial(open_table, Project()),
                text,
                lambda opened: self.when_safe(partial(self._document.load, opened)),
            )

    def change_reading(self) -> None:
        self._reader.reread(self._document.table, self._use)

    def change_prediction_reading(self) -> None:
        if self._document.predictions:
            self._reader.reread(self._document.predictions.table, self._predict)

    def design(self, start: Callable[[], FuzzySystem]) -> None:
        self.when_safe(lambda: self._document.load(Opened(Project(model=Model(system=start())))))

    def close_project(self) -> None:
        self.when_safe(lambda: self._document.load(Opened(Project())))

    def save(self, then: Callable[[], None] | None = None) -> None:
        if self._document.path:
            self._save_to(self._document.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], None] | None = None) -> None:
        kinds = {SUFFIX: tr("Fuzzyloom project")}
        if path := asking.ask_save_path(self._window, tr("Save Project"), self._document.name, kinds):
            self._save_to(path, then)

    def predict(self) -> None:
        path = asking.ask_open_path(self._window, tr("Choose the Rows to Predict"), tr("Tables"), SUFFIXES)
        if path:
            self._predict(path)

    def predict_pasted(self) -> None:
        if text := self._reader.clipboard():
            self._predict(text)

    def save_predictions(self) -> None:
        assert self._document.predictions
        table, own = self._document.predictions.table, self._document.table
        stem = tr("{name} predicted").format(name=table.path.stem if table.path else self._document.name)
        kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV file")}
        if path := asking.ask_save_path(self._window, tr("Save Predictions"), stem, kinds):

            def write(monitor: Monitor) -> None:
                refuse_overwrite(path, table.path, own.path if own else None)
                write_table(table, path, monitor)

            self._document.foreground.submit(write, lambda _: self._saved(path))

    def when_safe(self, go_on: Callable[[], None]) -> None:
        """Go on once unsaved work has been saved or knowingly given up."""
        _finish_typing()
        if not self._document.unsaved:
            go_on()
            return
        question = tr("Save the changes to “{name}”?").format(name=self._document.name)
        answer = asking.choose(self._window, question, [tr("Save"), tr("Don't Save")])
        if answer == 0:
            self.save(go_on)
        elif answer == 1:
            go_on()

    def _use(self, origin: Origin, options: ReadOptions = _AUTOMATIC) -> None:
        self._reader.read(
            partial(open_table, self._document.project), origin, self._document.use_table, options
        )

    def _predict(self, origin: Origin, options: ReadOptions = _AUTOMATIC) -> None:
        if self._document.model:
            self._reader.read(
                partial(predict_file, self._document.model), origin, self._document.show_predictions, options
            )

    def _save_to(self, path: Path, then: Callable[[], None] | None) -> None:
        _finish_typing()
        project, table, edition = self._document.project, self._document.table, self._document.edition

        def done(_: None) -> None:
            if self._document.edition == edition:
                self._document.mark_saved(project, path)
            self._remember(path)
            self._saved(path)
            if then:
                self.when_safe(then)  # the user may have edited during the save

        self.saving.submit(lambda _: save_project(project, path, table), done)

    def _saved(self, path: Path) -> None:
        self.finished.emit(tr("Saved “{file}”.").format(file=path.name))

    def _remember(self, path: Path) -> None:
        path = path.resolve()
        if all(path != example.path for example in EXAMPLES):
            paths = [path, *(other for other in recent_files() if other != path)]
            QSettings().setValue(_RECENT, [str(other) for other in paths[:_MOST_RECENT]])
            self.recent_changed.emit()
