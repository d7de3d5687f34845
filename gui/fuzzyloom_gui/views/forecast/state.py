"""The document's forecast, worked out again whenever the rules, the table or the horizon change."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from fuzzyloom.formats.project import Model
from fuzzyloom.jobs.forecast_learning import learn_forecast
from fuzzyloom.jobs.forecasting import Outlook, forecast
from fuzzyloom.messages import Message, UserError, show_number
from fuzzyloom.series.forecaster import Forecaster
from fuzzyloom.series.timing import Glance, glance
from fuzzyloom_gui.text import tr

if TYPE_CHECKING:
    from fuzzyloom_gui.document import Document


class Forecasting(QObject):
    changed = Signal()

    def __init__(self, document: "Document") -> None:
        super().__init__(document)
        self._document = document
        self.outlook: Outlook | None = None
        self.problem: Message | None = None
        self.glance = Glance()
        self.learning = self.current = self._asked = False
        self._horizon: int | None = None
        self._date: str | None = None
        self._shown: Forecaster | None = None
        self._lane = document.lane(delay=100)
        document.opened.connect(self._forget)
        document.roles_changed.connect(self._look)
        document.settings_changed.connect(self._follow_settings)
        document.model_changed.connect(self._refresh)
        document.foreground.busy_changed.connect(self._settle)

    @property
    def forecaster(self) -> Forecaster | None:
        return self._document.model.forecaster if self._document.model else None

    @property
    def offered(self) -> bool:
        return bool(self._document.table and (self.glance.is_series or self._asked or self.forecaster))

    @property
    def is_the_only_job(self) -> bool:
        """The table has nothing but the series and its times, so there are no other rules to learn.

        Evenly spaced numbers may as well be the doses of an experiment, so they do not count as times.
        """
        roles, times = self._document.project.roles, self.glance.time if self.glance.dated else ()
        return bool(self.offered and roles and set(roles.inputs) <= set(times))

    def learn(self) -> None:
        document, project = self._document, self._document.project
        assert document.table and project.roles
        task = partial(learn_forecast, document.table, project.roles, project.forecast, project.settings)
        document.foreground.submit(task, self._adopt)
        self.learning = self._asked = True
        document.state_changed.emit()

    def figures(self) -> list[str]:
        """For the status bar."""
        model, outlook = self._document.model, self.outlook
        if not (model and outlook and outlook.skill):
            return []
        template = (
            tr("before your edits: off by {error} in the back-test")
            if model.edited
            else tr("off by {error} in the back-test")
        )
        error = f"{show_number(outlook.skill.overall.mae, 3)} {outlook.series.unit}".strip()
        return [template.format(error=error)]

    def _adopt(self, model: Model) -> None:
        self._document.put_model(tr("Forecast"), model)
        self._document.learned.emit()
        self._document.wanted.emit("forecast")

    def _settle(self) -> None:
        if self.learning and not self._document.foreground.busy:
            self.learning = False
            self._document.state_changed.emit()

    def _forget(self) -> None:
        self._asked, self._shown, self.outlook = False, None, None

    def _look(self) -> None:
        table, project = self._document.table, self._document.project
        roles, self._date = project.roles, project.forecast.date
        self.glance = glance(table, roles.target, self._date) if table and roles else Glance()
        self._document.state_changed.emit()

    def _follow_settings(self) -> None:
        if self._document.project.forecast.date != self._date:
            self._look()
        if self._document.project.forecast.horizon != self._horizon:
            self._refresh()

    def _refresh(self) -> None:
        model, table = self._document.model, self._document.table
        self._horizon, self.current = self._document.project.forecast.horizon, False
        # While only an edit or the horizon is being worked out, the last picture stays up.
        if self._shown is not self.forecaster or not table:
            self._shown, self.outlook, self.problem = self.forecaster, None, None
        if model and model.forecaster and table:
            self._lane.submit(partial(forecast, model, table, self._horizon), self._take, self._lose)
        else:
            self._lane.cancel()
        self.changed.emit()

    def _take(self, outlook: Outlook | None, problem: Message | None = None) -> None:
        self.outlook, self.problem, self.current = outlook, problem, bool(outlook)
        self.changed.emit()
        self._document.state_changed.emit()

    def _lose(self, error: UserError) -> None:
        self._take(None, error.message)
