"""The part of the Learn dock that forecasts: how far ahead, and under a fold the automatic choices."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QToolButton, QWidget

from fuzzyloom.data.table import Kind
from fuzzyloom.jobs.forecast_learning import possible_drivers
from fuzzyloom.jobs.forecasting import usual_horizon
from fuzzyloom.messages import UserError
from fuzzyloom.series.settings import FURTHEST, ForecastSettings, parse_lags
from fuzzyloom.series.telling import choices
from fuzzyloom.series.wording import step_name
from fuzzyloom.settings import declared
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, say, tr
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.fields import ChoiceField, NumberField, TextField
from fuzzyloom_gui.widgets.form import Group, SettingsForm
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder, row


class ForecastBox(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.button = button("", self._press)
        self.button.setMinimumHeight(self.fontMetrics().height() * 2 + 4)
        self.button.setFont(label(bold=True).font())
        about = declared(ForecastSettings)["horizon"].about
        self.horizon, self._steps = NumberField(1, FURTHEST, whole=True), label(wrap=False)
        self.horizon.setAccessibleName(tr(about.label))
        self.horizon.setToolTip(literal(tr(about.help)))
        self.horizon.edited.connect(lambda: self._change(horizon=self.horizon.get()))
        self.chosen = label(muted=True)
        self.form = SettingsForm(
            Group(
                lambda: document.project.forecast,
                document.set_forecast,
                ("season", "logarithm", "differences", "regions"),
            ),
            Group(lambda: document.project.settings, document.set_settings, ("method", "max_rules")),
        )
        self.date = ChoiceField(tr("Time"))
        self.date.setToolTip(tr("The column that says when each row is."))
        self.date.edited.connect(lambda: self._change(date=self.date.get()))
        self.lags, self._problem = TextField(tr("Steps back")), label(bold=True)
        self.lags.setPlaceholderText(tr("Automatic"))
        self.lags.setToolTip(tr("How many steps back the rules may look, such as: 1, 2, 12"))
        self.lags.edited.connect(self._choose_lags)
        self._problem.hide()
        self.known, self._known_title = QListWidget(), label(tr("Known ahead"))
        self.known.setAccessibleName(tr("Columns that are known ahead"))
        self.known.setToolTip(
            literal(
                tr(
                    "Tick a column, such as a planned price, whose future values stand in rows at the end of "
                    "the table. The others count only through their past."
                )
            )
        )
        self.known.itemChanged.connect(self._choose_known)
        self.folded = holder(
            column(
                row(label(tr("Time"), wrap=False), (self.date, 1)),
                row(label(tr("Steps back"), wrap=False), (self.lags, 1)),
                self._problem,
                self.form,
                self._known_title,
                self.known,
            )
        )
        self.folded.hide()
        self.fold = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.fold.setText(tr("Forecast choices"))
        self.fold.setCheckable(True)
        self.fold.toggled.connect(self._unfold)
        self._unfold(False)
        how_far = row(label(tr("Look"), wrap=False), (self.horizon, 1), (self._steps, 1))
        self.setLayout(column(self.button, how_far, self.chosen, self.fold, self.folded))

    def refresh(self) -> None:
        document, state = self._document, self._document.forecasting
        table, roles, settings = document.table, document.project.roles, document.project.forecast
        self.setVisible(state.offered and bool(roles))
        if not (state.offered and table and roles):
            return
        self.button.setText(tr("Stop") if state.learning else tr("Forecast"))
        self.button.setEnabled(state.learning or not document.foreground.busy)
        spacing = state.forecaster.spacing if state.forecaster else state.glance.spacing
        self.horizon.put(settings.horizon or usual_horizon(spacing))
        self._steps.setText(tr("{steps} ahead").format(steps=say(step_name(spacing))))
        self.form.refresh()
        names = [
            c.name for c in table.columns if c.kind in (Kind.DATE, Kind.NUMBER) and c.name != roles.target
        ]
        if settings.date and settings.date not in names:  # chosen for an earlier table
            names.append(settings.date)
        self.date.offer([(tr("Automatic"), None), (tr("Row order"), ""), *zip(names, names, strict=True)])
        self.date.put(settings.date)
        self.lags.put(", ".join(map(str, settings.lags)))
        drivers = possible_drivers(table, roles, state.glance.time)
        self._list_drivers(drivers)
        lines = []
        if (forecaster := state.forecaster) and not state.learning:
            then = replace(forecaster.settings, horizon=None), forecaster.learning, forecaster.roles
            if then != (replace(settings, horizon=None), document.project.settings, roles):
                lines.append(tr("The choices or columns have changed. Press Forecast to use them."))
            lines.append(say(*choices(forecaster.recipe)))
        self.chosen.setText("\n".join(lines))
        self.chosen.setVisible(bool(lines))

    def _list_drivers(self, drivers: list[str]) -> None:
        with QSignalBlocker(self.known):
            if drivers != [item.text() for item in self._items()]:
                self.known.clear()
                self.known.addItems(drivers)
            for item in self._items():
                ticked = item.text() in self._document.project.forecast.known_ahead
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.known.setFixedHeight(self.known.sizeHintForRow(0) * min(len(drivers), 5) + 6)
        for widget in (self._known_title, self.known):
            widget.setVisible(bool(drivers))

    def _items(self) -> list[QListWidgetItem]:
        return [self.known.item(at) for at in range(self.known.count())]

    def _press(self) -> None:
        state = self._document.forecasting
        self._document.foreground.stop() if state.learning else state.learn()

    def _change(self, **fields: Any) -> None:
        self._document.set_forecast(replace(self._document.project.forecast, **fields))

    def _choose_lags(self) -> None:
        try:
            self._change(lags=parse_lags(self.lags.get()))
            self._problem.clear()
        except UserError as error:
            self._problem.setText(say(error.message))
        self._problem.setVisible(bool(self._problem.text()))

    def _choose_known(self) -> None:
        ticked = (item.text() for item in self._items() if item.checkState() == Qt.CheckState.Checked)
        self._change(known_ahead=tuple(ticked))

    def _unfold(self, shown: bool) -> None:
        self.fold.setArrowType(Qt.ArrowType.DownArrow if shown else Qt.ArrowType.RightArrow)
        self.folded.setVisible(shown)
