"""The open project, its undo history and its change signals."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from fuzzyloom.analysis.leaks import NEAR_COPY
from fuzzyloom.data.roles import Profile, Roles
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Kept, Model, Project
from fuzzyloom.jobs.learning import learn_model
from fuzzyloom.jobs.opening import Opened
from fuzzyloom.jobs.predicting import Predicted
from fuzzyloom.jobs.retesting import cross_validate, measure_again, refit
from fuzzyloom.jobs.rows import Fit, fit_to
from fuzzyloom.jobs.tuning import tune_model
from fuzzyloom.learning.knowledge.kinds import DISAGREES
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.learning.team import usable_cores
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import Monitor, Progress, Step
from fuzzyloom.series.settings import ForecastSettings
from fuzzyloom_gui.focus import Focus
from fuzzyloom_gui.review import Review
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.views.forecast.state import Forecasting
from fuzzyloom_gui.workers import Chores, Lane


class _Swap(QUndoCommand):
    """Every undoable change is this one command: it swaps two snapshots. Those of one gesture merge."""

    def __init__(
        self, text: str, show: Callable[[Any], None], before: object, after: object, gesture: object = None
    ) -> None:
        super().__init__(text)
        self._show, self._before, self._after, self._gesture = show, before, after, gesture

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Swap) and other._gesture is self._gesture:
            self._after = other._after
            return True
        return False


class Document(QObject):
    opened = Signal()  # another project or table
    roles_changed = Signal()
    settings_changed = Signal()
    model_changed = Signal()
    kept_changed = Signal()
    fit_changed = Signal()
    history_changed = Signal()
    learning_started = Signal()
    learned = Signal()
    predicted = Signal()
    state_changed = Signal()  # anything that the title, status bar or actions show
    wanted = Signal(str)  # the name of a tab or dock to bring forward
    warned = Signal(str)
    informed = Signal(str)
    offered = Signal(str, str, object)  # a warning, and the title and slot of a button that may put it right

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = self._saved = Project()
        self.path: Path | None = None
        self.source: Path | None = None  # the file that the model was imported from
        self.edition = 0  # counts the projects opened, so that a late result can tell whose it is
        self.table: Table | None = None
        self.profiles: tuple[Profile, ...] = ()
        self.predictions: Predicted | None = None
        self.fit: Fit | None = None
        self.fit_problem: Message | None = None
        self.error_before: float | None = None  # the training error before the last edit
        self.cores = usable_cores()
        self.history = QUndoStack(self)
        self._live_steps: tuple[Step, ...] | None = None
        self._gesture: object = None
        self._continuing = False
        self._lanes: list[Lane] = []
        self.chores = Chores(self)
        self.foreground = self.lane()
        self.foreground.progressed.connect(self._follow)
        self.foreground.busy_changed.connect(self._settle)
        self._fitting = self.lane(patient=True)
        self.focus = Focus(self)
        self.review = Review(self)
        self.forecasting = Forecasting(self)

    @property
    def model(self) -> Model | None:
        return self.project.model

    @property
    def system(self) -> FuzzySystem | None:
        return self.model.system if self.model else None

    @property
    def current_fit(self) -> Fit | None:
        """`fit` lags an edit for a moment; this is None meanwhile."""
        return self.fit if self.fit and self.fit.predictor.system is self.system else None

    @property
    def awaits_first_fit(self) -> bool:
        return bool(self.model and self.table and not (self.fit or self.fit_problem))

    @property
    def learning_settings(self) -> LearnSettings:
        """The settings, with the current model if the user wants its words or locked rules kept."""
        settings = self.project.settings
        return replace(settings, knowledge=settings.knowledge.starting_from(self.system))

    @property
    def is_open(self) -> bool:
        return bool(self.table or self.model)

    @property
    def name(self) -> str:
        path = self.path or (self.table.path if self.table else self.source)
        return path.stem if path else tr("Untitled")

    @property
    def unsaved(self) -> bool:
        """A table that was only looked at is not work that could be lost."""
        return bool(self.model or self.path or self.project.kept) and self.project != self._saved

    @property
    def busy(self) -> bool:
        return self.chores.busy or any(lane.busy for lane in self._lanes)

    @property
    def learning(self) -> bool:
        return self._live_steps is not None

    @property
    def steps(self) -> tuple[Step, ...]:
        """The convergence of the run in progress, or else of the current model."""
        if self._live_steps is not None:
            return self._live_steps
        return self.model.run.history if self.model and self.model.run else ()

    def lane(self, patient: bool = False, delay: int = 0) -> Lane:
        """A lane that reports failures here and is joined on closing."""
        self._lanes.append(Lane(self, self.report, patient, delay))
        return self._lanes[-1]

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    def report(self, error: UserError) -> None:
        self.warned.emit(say(error.message))

    def load(
        self, opened: Opened, path: Path | None = None, saved: bool = True, source: Path | None = None
    ) -> None:
        """Replace everything."""
        self.source = source
        self.foreground.cancel()
        self.history.clear()
        self.edition += 1
        self.project = opened.project
        self.predictions = None
        self.mark_saved(opened.project if saved else Project(), path)
        self.use_table(opened)

    def use_table(self, opened: Opened) -> None:
        """Take another table, and keep the model."""
        self._fitting.cancel()
        self.table, self.profiles = opened.table, opened.profiles
        self.fit = self.fit_problem = self.error_before = self._live_steps = None
        self.project = replace(
            opened.project, model=self.model, kept=self.project.kept, settings=self.project.settings
        )
        self.opened.emit()
        for signal in (
            self.roles_changed,
            self.settings_changed,
            self.kept_changed,
            self.fit_changed,
            self.predicted,
        ):
            signal.emit()
        self._show(self.model)
        if opened.notes:
            self.informed.emit(say(*opened.notes))

    def mark_saved(self, project: Project, path: Path | None) -> None:
        self._saved, self.path = project, path
        self.state_changed.emit()

    def set_roles(self, roles: Roles) -> None:
        self._change(roles=roles)
        self.roles_changed.emit()

    def set_settings(self, settings: LearnSettings) -> None:
        self._change(settings=settings)
        self.settings_changed.emit()

    def set_forecast(self, forecast: ForecastSettings) -> None:
        self._change(forecast=forecast)
        self.settings_changed.emit()

    def set_include_data(self, include: bool) -> None:
        self._change(include_data=include)

    def edit(self, text: str, change: Callable[[FuzzySystem], FuzzySystem], gesture: object = None) -> bool:
        """Apply a pure edit as one undo step, shared with the last edit if that had the same `gesture`.

        An edit that the model refuses is reported instead.
        """
        if not self.model:  # a field reports what was typed as it vanishes, which Undo can cause
            return False
        try:
            system = change(self.model.system)
        except UserError as error:
            self.report(error)
            return False
        if system != self.model.system:
            self.put_model(text, self.model.with_system(system), gesture)
        return True

    def put_model(self, text: str, model: Model, gesture: object = None) -> None:
        self._continuing = gesture is not None and gesture is self._gesture
        self.history.push(_Swap(text, self._show, self.model, model, gesture))
        self._gesture, self._continuing = gesture, False

    def put_kept(self, text: str, kept: tuple[Kept, ...]) -> None:
        self.history.push(_Swap(text, self._show_kept, self.project.kept, kept))

    def learn(self) -> None:
        assert self.table and self.project.roles
        if self.forecasting.is_the_only_job:
            self.forecasting.learn()
            return
        self._live_steps = ()
        task = partial(learn_model, self.table, self.project.roles, self.learning_settings, cores=self.cores)
        self.foreground.submit(task, self._adopt)
        self.history_changed.emit()
        self.learning_started.emit()

    def fine_tune(self) -> None:
        model = self.model
        assert model and self.table

        def done(result: tuple[Model, tuple[Message, ...]]) -> None:
            if self.model is not model:
                self.warned.emit(tr("The model was edited meanwhile, so the tuning was not applied."))
                return
            if result[0] is not model:
                self.put_model(tr("Fine-tune"), result[0])
            self.informed.emit(say(*result[1]))

        self.foreground.submit(partial(tune_model, model, self.table, self.project.settings), done)

    def measure_again(self) -> None:
        self._revise(measure_again, self._show)

    def cross_validate(self) -> None:
        self._revise(partial(cross_validate, cores=self.cores), self._show)

    def refit(self) -> None:
        def show(model: Model) -> None:
            self.put_model(tr("Learn from Every Row"), model)
            self.learned.emit()

        self._revise(partial(refit, cores=self.cores), show)

    def _revise(self, task: Callable[[Model, Table, Monitor], Model], show: Callable[[Model], None]) -> None:
        model = self.model
        assert model and self.table

        def done(revised: Model) -> None:
            if self.model is model:
                show(revised)
                self.wanted.emit("accuracy")

        self.foreground.submit(partial(task, model, self.table), done)

    def show_predictions(self, predictions: Predicted) -> None:
        self.predictions = predictions
        self.predicted.emit()
        self.state_changed.emit()

    def _adopt(self, model: Model) -> None:
        self.put_model(tr("Learn"), model)
        self.learned.emit()
        notes = model.run.notes if model.run else ()
        if pressing := [note for note in notes if note.kind in (NEAR_COPY, DISAGREES)]:
            self.warned.emit(say(*pressing[:2]))

    def _show_kept(self, kept: tuple[Kept, ...]) -> None:
        self._change(kept=kept)
        self.kept_changed.emit()

    def _change(self, **fields: Any) -> None:
        self.project = replace(self.project, **fields)
        self.state_changed.emit()

    def _show(self, model: Model | None) -> None:
        if not self._continuing:  # a drag is compared with where it began
            self.error_before = self.fit.error if self.fit and model and model.edited else None
        self._change(model=model)
        if model and self.table:
            table = self.fit.table if self.fit else self.table  # spares an edit the lagging of a series
            self._fitting.submit(partial(fit_to, model, table), self._take_fit, self._lose_fit)
        else:
            self._fitting.cancel()
            self._take_fit(None)
        self.model_changed.emit()
        self.history_changed.emit()

    def _take_fit(self, fit: Fit | None, problem: Message | None = None) -> None:
        self.fit, self.fit_problem = fit, problem
        self.fit_changed.emit()
        self.state_changed.emit()

    def _lose_fit(self, error: UserError) -> None:
        self._take_fit(None, error.message)

    def _follow(self, progress: Progress) -> None:
        if self.learning and progress.history:
            self._live_steps = progress.history
            self.history_changed.emit()

    def _settle(self) -> None:
        if self.learning and not self.foreground.busy:
            self._live_steps = None
            self.history_changed.emit()
        self.state_changed.emit()
