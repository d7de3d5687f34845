"""Export: what each format is for, and what it would lose, before anything is written."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QDialog, QDialogButtonBox, QGridLayout, QRadioButton, QWidget

from fuzzyloom.files import refuse_overwrite
from fuzzyloom.formats.exports import EXPORTS, Export
from fuzzyloom.formats.project import Model
from fuzzyloom.jobs.exporting import export_model
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import Monitor
from fuzzyloom_gui.dialogs import asking
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column
from fuzzyloom_gui.widgets.notes import Notes

Task = Callable[[Monitor], object]


@dataclass(frozen=True)
class Entry:
    """One choice. `prepare` runs in the window's thread, and returns the task that writes the file."""

    suffix: str
    title: str
    purpose: str
    prepare: Callable[[Model, Path], Task]
    losses: Callable[[Model], list[Message]] = lambda _: []


def _from_table(suffix: str, export: Export) -> Entry:
    return Entry(
        suffix,
        say(export.title),
        say(export.purpose),
        lambda model, path: lambda _: export_model(model, path),
        lambda model: export.writer.losses(model),
    )


class ExportDialog(QDialog):
    exported = Signal(str)

    def __init__(self, parent: QWidget, document: Document, own: list[Entry]) -> None:
        """`own` are the formats that only the window can write. They come after the workbook."""
        super().__init__(parent)
        self.setWindowTitle(tr("Export"))
        self._document, self._lane = document, document.lane()
        self._entries = [_from_table(*pair) for pair in EXPORTS.items()]
        self._entries[1:1] = own
        self._group, grid = QButtonGroup(self), QGridLayout()
        self.choices: dict[str, QRadioButton] = {}
        for at, entry in enumerate(self._entries):
            button = self.choices[entry.suffix] = QRadioButton(f"{entry.title} ({entry.suffix})")
            button.setAccessibleDescription(entry.purpose)
            self._group.addButton(button, at)
            grid.addWidget(button, at, 0)
            grid.addWidget(label(entry.purpose, muted=True), at, 1)
        grid.setColumnStretch(1, 1)
        grid.setSpacing(10)
        self._group.button(0).setChecked(True)
        self.verdict, self.notes = label(bold=True), Notes(6, steady=True)
        self.notes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.export = box.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        box.accepted.connect(self._export)
        box.rejected.connect(self.reject)
        self._group.idToggled.connect(lambda _, chosen: self.review() if chosen else None)
        self.finished.connect(self._lane.cancel)
        document.model_changed.connect(self.reject)
        layout = column(grid, self.verdict, self.notes, None, box, margin=12)
        layout.insertSpacing(1, 12)
        self.setLayout(layout)
        self.export.setDefault(True)
        self.resize(760, 0)

    @property
    def _entry(self) -> Entry:
        return self._entries[self._group.checkedId()]

    def review(self) -> None:
        """Find out what the chosen format would lose."""
        model, entry = self._document.model, self._entry
        assert model
        self._show(tr("Checking…"), [], False)
        self._lane.submit(lambda _: entry.losses(model), self._allow, self._refuse)

    def _allow(self, losses: list[Message]) -> None:
        verdict = tr("Before you export:") if losses else tr("This format can hold the whole model.")
        self._show(verdict, [f"•  {say(loss)}" for loss in losses], True)

    def _refuse(self, error: UserError) -> None:
        self._show(tr("This model cannot be written in this format."), [say(error.message)], False)

    def _show(self, verdict: str, lines: list[str], allowed: bool) -> None:
        self.verdict.setText(verdict)
        self.notes.show_lines(lines or [""])
        self.export.setEnabled(allowed)

    def _export(self) -> None:
        document, entry = self._document, self._entry
        assert document.model
        stem = tr("{name} model").format(name=document.name)
        if path := asking.ask_save_path(self, tr("Export"), stem, {entry.suffix: entry.title}):
            self.accept()
            tables = (document.table, document.predictions.table if document.predictions else None)
            inputs = [document.path, document.source, *(table.path for table in tables if table)]
            done = tr("Exported “{file}”.").format(file=path.name)
            task = partial(_guarded, path, inputs, entry.prepare(document.model, path))
            document.foreground.submit(task, lambda _: self.exported.emit(done))


def _guarded(path: Path, inputs: list[Path | None], task: Task, monitor: Monitor) -> None:
    refuse_overwrite(path, *inputs)
    task(monitor)
