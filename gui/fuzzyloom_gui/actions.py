"""Every command with its shortcut, and the menus and toolbar that show them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from fuzzyloom.formats.project import Kept
from fuzzyloom.model.designs import blank_design, greenhouse_fan
from fuzzyloom.names import unused_name
from fuzzyloom_gui import theme
from fuzzyloom_gui.commands import FileCommands, recent_files
from fuzzyloom_gui.dialogs.about import show_about
from fuzzyloom_gui.dialogs.asking import ask_name
from fuzzyloom_gui.dialogs.export import ExportDialog
from fuzzyloom_gui.dialogs.manual import Manual
from fuzzyloom_gui.dialogs.simplify import SimplifyDialog
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.language import language_menu
from fuzzyloom_gui.text import no_mnemonic, rule_count, tr
from fuzzyloom_gui.widgets.fields import choices_of

Key = QKeySequence.StandardKey
_THEME = "window/theme"


def saved_theme() -> theme.Theme:
    return next((choice for choice in theme.Theme if choice == QSettings().value(_THEME)), theme.Theme.SYSTEM)


class Actions(QObject):
    def __init__(self, window: QMainWindow, document: Document, files: FileCommands) -> None:
        super().__init__(window)
        self._window, self._document, self._files = window, document, files
        new = self._action
        self.open = new(tr("&Open…"), files.open, Key.Open, tr("Open a table or a project"))
        self.design = new(tr("&New Design"), partial(files.design, blank_design), Key.New)
        self.fan_example = new(tr("Greenhouse Fan"), partial(files.design, greenhouse_fan))
        self.use_table = new(
            tr("Use Another &Table…"), files.use_table, tip=tr("Keep the rules, and change the data")
        )
        self.paste = new(tr("Paste as a New &Table"), files.paste)
        self.predict_pasted = new(tr("Predict Pasted &Rows"), files.predict_pasted)
        self.reading = new(
            tr("&How the Table Is Read…"),
            files.change_reading,
            tip=tr("The sheet, the column names, decimal marks and more"),
        )
        self.prediction_reading = new(tr("How the File Is Read…"), files.change_prediction_reading)
        self.save = new(tr("&Save"), files.save, Key.Save, tr("Save the project"))
        self.save_as = new(tr("Save &As…"), files.save_as, "Ctrl+Shift+S")
        self.include_data = new(
            tr("&Include the Data When Saving"),
            lambda: document.set_include_data(self.include_data.isChecked()),
        )
        self.include_data.setCheckable(True)
        self.save_predictions = new(tr("Save &Predictions…"), files.save_predictions, "Ctrl+Shift+R")
        self.export = new(
            tr("&Export…"), self._export, "Ctrl+E", tr("Hand the model on to people or to other programs")
        )
        self.export_dialog: ExportDialog | None = None
        self.close = new(tr("&Close Project"), files.close_project, "Ctrl+W")
        self.quit = new(tr("&Quit"), window.close, "Ctrl+Q")
        self.undo, self.redo = (
            document.history.createUndoAction(self),
            document.history.createRedoAction(self),
        )
        for action, key, name in ((self.undo, Key.Undo, tr("Undo")), (self.redo, Key.Redo, tr("Redo"))):
            action.setShortcuts(key)
            action.setIconText(name)
        self.learn = new(tr("&Learn"), document.learn, "Ctrl+L", tr("Learn rules from the table"))
        self.stop = new(
            tr("&Stop"), document.foreground.stop, "Esc", tr("Stop, and keep the best rules so far")
        )
        self.forecast = new(
            tr("F&orecast"),
            document.forecasting.learn,
            "Ctrl+Shift+L",
            tr("Learn rules that carry the column to predict into the future"),
        )
        self.predict = new(tr("&Predict…"), files.predict, "Ctrl+R", tr("Predict the rows of another file"))
        self.simplify = new(tr("Si&mplify…"), self._simplify, "Ctrl+M")
        self.fine_tune = new(
            tr("&Fine-tune"),
            document.fine_tune,
            "Ctrl+T",
            tr("Fit the unlocked words and numbers to the table, and keep the rules"),
        )
        self.keep = new(tr("&Keep This Model…"), self._keep, "Ctrl+K")
        self.measure = new(tr("&Test the Edited Rules"), document.measure_again)
        self.cross_validate = new(
            tr("&Cross-validate"),
            document.cross_validate,
            tip=tr("Learn five times, each without a fifth of the rows, for a surer figure"),
        )
        self.refit = new(
            tr("Learn from &Every Row"),
            document.refit,
            tip=tr("Learn a model like this one again, with the held-out rows too"),
        )
        self.simplify_dialog: SimplifyDialog | None = None
        self.help = new(tr("&Manual"), self._help, "F1")
        self.manual: Manual | None = None
        self.about = new(tr("&About Fuzzyloom"), partial(show_about, window))
        self._icons = {
            "open": self.open,
            "learn": self.learn,
            "stop": self.stop,
            "predict": self.predict,
            "save": self.save,
            "undo": self.undo,
            "redo": self.redo,
        }
        self._recent = QMenu(tr("Open &Recent"), window)
        self._recent.aboutToShow.connect(self._list_recent)
        document.state_changed.connect(self._enable)
        self._enable()
        self.paint_icons()

    def install(self, view: list[list[QAction]]) -> None:
        """Build the menus and the toolbar. `view` are the window's own groups for the View menu."""
        saving = [self.save, self.save_as, self.include_data, self.save_predictions, self.export]
        menus = {
            tr("&File"): [
                [self.design, self.open, self._recent.menuAction()],
                [self.use_table, self.reading],
                saving,
                [self.close, self.quit],
            ],
            tr("&Edit"): [[self.undo, self.redo], [self.paste]],
            tr("&Model"): [
                [self.learn, self.forecast, self.stop],
                [self.cross_validate, self.refit],
                [self.fine_tune, self.simplify, self.measure, self.keep],
                [self.predict, self.predict_pasted],
            ],
            tr("&View"): [*view, [self._theme_menu().menuAction(), language_menu(self._window).menuAction()]],
            tr("&Help"): [[self.help], [self.about]],
        }
        for title, groups in menus.items():
            menu = self._window.menuBar().addMenu(title)
            menu.setToolTipsVisible(True)
            for group in groups:
                menu.addSeparator()
                menu.addActions(group)
        toolbar = self._window.addToolBar(tr("Toolbar"))
        toolbar.setObjectName("toolbar")
        toolbar.setMovable(False)
        toolbar.toggleViewAction().setVisible(False)
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.addActions(list(self._icons.values()))
        for action in (self.learn, self.save, self.undo):
            toolbar.insertSeparator(action)

    def paint_icons(self) -> None:
        for name, action in self._icons.items():
            action.setIcon(theme.icon(name))

    def _action(self, text: str, slot: Callable[[], object], keys: Key | str = "", tip: str = "") -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.setIconText(text.replace("&", "").removesuffix("…"))
        if tip:
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{tip} ({shortcut})" if shortcut else tip)
        action.triggered.connect(lambda: slot())
        return action

    def _enable(self) -> None:
        document = self._document
        idle = not document.foreground.busy
        for action in (self.save, self.save_as, self.close):
            action.setEnabled(document.is_open)
        self.use_table.setEnabled(document.is_open and idle)
        self.reading.setEnabled(idle and bool(document.table and document.table.source))
        self.prediction_reading.setEnabled(idle and bool(document.predictions))
        # With a project open, plain Paste belongs to whatever is being edited.
        self.paste.setShortcuts(
            [QKeySequence(keys) for keys in ("Ctrl+Shift+V", "Ctrl+V")[: 1 if document.is_open else 2]]
        )
        self.include_data.setEnabled(bool(document.table))
        self.include_data.setChecked(document.project.include_data)
        self.learn.setEnabled(idle and bool(document.table and document.project.roles))
        self.fine_tune.setEnabled(idle and bool(document.table and document.model))
        self.forecast.setEnabled(self.learn.isEnabled())
        self.stop.setEnabled(not idle)
        for action in (self.predict, self.predict_pasted, self.simplify, self.keep, self.export):
            action.setEnabled(idle and bool(document.model))
        for action in (self.predict, self.predict_pasted):
            action.setEnabled(action.isEnabled() and not document.forecasting.forecaster)
        untested = document.model and document.model.untested
        held_out = bool(document.fit and document.fit.sample.held_out.any())
        as_learned = bool(document.model and document.model.run and not document.model.edited)
        self.measure.setEnabled(idle and bool(untested) and held_out)
        self.cross_validate.setEnabled(idle and as_learned and bool(document.table))
        self.refit.setEnabled(idle and as_learned and held_out)
        self.save_predictions.setEnabled(idle and bool(document.predictions))

    def _help(self) -> None:
        """Open at the page for the job in hand."""
        model = self._document.model
        self.manual = self.manual or Manual(self._window)
        page = "learn" if not model else "edit-rules" if model.run else "design-by-hand"
        self.manual.show_page("forecast" if self._document.forecasting.forecaster else page)

    def _simplify(self) -> None:
        self.simplify_dialog = self.simplify_dialog or SimplifyDialog(self._window, self._document)
        self.simplify_dialog.preview()
        self.simplify_dialog.open()

    def _export(self) -> None:
        if not self.export_dialog:
            from fuzzyloom_gui.report.entries import report_entries  # the window starts faster without it

            self.export_dialog = ExportDialog(self._window, self._document, report_entries(self._document))
            self.export_dialog.exported.connect(self._files.finished)
        self.export_dialog.review()
        self.export_dialog.open()

    def _keep(self) -> None:
        document = self._document
        assert document.model
        taken = {kept.name for kept in document.project.kept}
        offered = unused_name(rule_count(len(document.model.system.rules)), taken)
        if (name := ask_name(self._window, tr("Keep This Model"), tr("A name for it:"), offered)) is not None:
            kept = Kept(unused_name(name.strip() or offered, taken), document.model.alone())
            document.put_kept(tr("Keep Model"), (*document.project.kept, kept))
            document.informed.emit(
                tr("“{name}” is kept. The Models tab compares it with later ones.").format(name=kept.name)
            )

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_files():
            self._recent.addAction(no_mnemonic(path.name)).triggered.connect(
                lambda _=False, path=path: self._files.open_path(path)
            )
        if self._recent.isEmpty():
            self._recent.addAction(tr("Nothing yet")).setEnabled(False)

    def _theme_menu(self) -> QMenu:
        menu, group = QMenu(tr("&Theme"), self._window), QActionGroup(self)
        for text, choice in choices_of(theme.Theme):
            action = group.addAction(self._action(text, partial(self._set_theme, choice)))
            action.setCheckable(True)
            action.setChecked(choice is saved_theme())
        menu.addActions(group.actions())
        return menu

    def _set_theme(self, choice: theme.Theme) -> None:
        QSettings().setValue(_THEME, choice.value)
        theme.apply_theme(choice)
        self.paint_icons()
