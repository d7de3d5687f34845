"""The Forecast tab: the verdict, the picture, the future rows and the error of each horizon."""

import math

from PySide6.QtWidgets import QHeaderView, QTabWidget

from fuzzyloom.data.writing import write_table
from fuzzyloom.files import refuse_overwrite
from fuzzyloom.jobs.forecasting import Outlook
from fuzzyloom.messages import show_number
from fuzzyloom.progress import Monitor
from fuzzyloom.series.history import time_text
from fuzzyloom.series.skill import Errors
from fuzzyloom.series.wording import step_name
from fuzzyloom_gui.dialogs import asking
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.views.forecast.plots import HorizonPlot, SeriesPlot
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.figures import Figures
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.notes import Notes
from fuzzyloom_gui.widgets.panel import Panel

_Mode = QHeaderView.ResizeMode


class ForecastTab(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.forecasting.changed)
        self._saving = document.lane()
        self.headline, self.details, self.notes = label(bold=True, scale=1.1), label(), Notes(2)
        self.save = button(tr("Save Future Rows…"), self._save)
        self.plot, self.by_horizon = SeriesPlot(), HorizonPlot()
        self.future, self.figures = Figures(tr("Future rows")), Figures(tr("Back-test figures"))
        self.figures.setToolTip(
            tr(
                "MAE is the mean absolute error. NMSE is the mean squared error over the variance.\n"
                "Direction is how often the rules said rightly whether it would go up or down."
            )
        )
        self.figures.horizontalHeader().setSectionResizeMode(_Mode.ResizeToContents)
        self.more = QTabWidget(documentMode=True)
        self.more.addTab(self.future, tr("Future"))
        self.more.addTab(self.by_horizon, tr("Error by step"))
        self.more.addTab(self.figures, tr("Figures"))
        top = row((self.headline, 1), self.save)
        self.set_content(
            column(top, self.details, self.notes, (row((self.plot, 5), (self.more, 3)), 1), margin=6)
        )

    def refresh(self) -> str | None:
        state = self.document.forecasting
        outlook, forecaster = state.outlook, state.forecaster
        if state.problem:
            return say(state.problem)
        if not self.document.table:
            return tr("A forecast starts from the series' latest values. Choose File > Use Another Table.")
        if not (outlook and forecaster):
            return tr("Working out the forecast…")
        self.headline.setText(say(*outlook.headline))
        self.details.setText(say(*outlook.details))
        self.notes.show_lines([say(*outlook.notes)] if outlook.notes else [])
        self.save.setEnabled(state.current)
        self.plot.show_outlook(outlook)
        self._show_future(outlook)
        for page in (1, 2):
            self.more.setTabVisible(page, bool(outlook.skill))
        if skill := outlook.skill:
            steps, seasonal = say(step_name(forecaster.spacing)), forecaster.recipe.transform.period > 1
            self.by_horizon.show_skill(skill, steps, outlook.series.unit, seasonal)
            headings = [tr("Ahead"), tr("MAE"), tr("NMSE"), tr("Direction"), tr("In band"), tr("Last value")]
            lines = [[str(step), *_cells(errors)] for step, errors in enumerate(skill.horizons, 1)]
            self.figures.show_lines(
                [*headings, tr("Linear"), *[tr("Last season")] * seasonal],
                [line[: 7 + seasonal] for line in ([tr("All"), *_cells(skill.overall)], *lines)],
            )
        return None

    def _show_future(self, outlook: Outlook) -> None:
        self.future.show_lines(*future_lines(outlook))
        header = self.future.horizontalHeader()
        header.setSectionResizeMode(
            _Mode.ResizeToContents if outlook.future.columns[-1].labels else _Mode.Stretch
        )
        header.setSectionResizeMode(0, _Mode.ResizeToContents)

    def _save(self) -> None:
        document = self.document
        outlook, table = document.forecasting.outlook, document.table
        assert outlook and table
        stem = tr("{name} forecast").format(name=document.name)
        kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV file")}
        if path := asking.ask_save_path(self, tr("Save Future Rows"), stem, kinds):

            def write(monitor: Monitor) -> None:
                refuse_overwrite(path, table.path)
                write_table(outlook.future, path, monitor)

            saved = tr("Saved “{file}”.").format(file=path.name)
            self._saving.submit(write, lambda _: document.informed.emit(saved))


def future_lines(outlook: Outlook) -> tuple[list[str], list[list[str]]]:
    times, *figures, flags = outlook.future.columns
    lines = [
        [
            time_text(times.values, at),
            *(_number(found.values[at], 4) for found in figures),
            flags.text(at),
        ]
        for at in range(outlook.future.rows)
    ]
    shown = 5 if flags.labels else 4
    headings = [times.name, tr("Forecast"), tr("Low"), tr("High"), tr("Take care")]
    return headings[:shown], [line[:shown] for line in lines]


def _cells(errors: Errors) -> list[str]:
    shares = ("–" if math.isnan(share) else f"{share:.0%}" for share in (errors.directions, errors.coverage))
    others = map(_number, (errors.naive_mae, errors.linear_mae, errors.seasonal_naive_mae))
    return [_number(errors.mae), _number(errors.nmse), *shares, *others]


def _number(value: float, digits: int = 3) -> str:
    return show_number(value, digits) if math.isfinite(value) else "–"
