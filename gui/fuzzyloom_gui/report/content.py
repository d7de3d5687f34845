"""What the report says. It holds summaries and plots of the table, and none of its rows."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from fuzzyloom import __version__
from fuzzyloom.analysis.checks import check
from fuzzyloom.analysis.evidence import rule_evidence
from fuzzyloom.analysis.importance import input_importance
from fuzzyloom.analysis.scores import error_text
from fuzzyloom.analysis.surface import response
from fuzzyloom.analysis.usage import inputs_by_use
from fuzzyloom.arrays import Floats
from fuzzyloom.data.encoding import column_for
from fuzzyloom.data.table import Table
from fuzzyloom.files import replacing
from fuzzyloom.formats.project import Project
from fuzzyloom.jobs.forecasting import forecast
from fuzzyloom.jobs.rows import Fit, fit_to
from fuzzyloom.jobs.summary import summary
from fuzzyloom.messages import Message, UserError, show_count, show_number
from fuzzyloom.model.kinds import is_banded
from fuzzyloom.model.knowledge import NOTHING
from fuzzyloom.model.rules import Word
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor
from fuzzyloom_gui.plots.fit import draw_diagonal, draw_rows
from fuzzyloom_gui.plots.footprint import FootprintPlot
from fuzzyloom_gui.plots.importance import ImportancePlot
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.plots.surface import SurfacePlot
from fuzzyloom_gui.report.method import describe_method
from fuzzyloom_gui.report.page import Page
from fuzzyloom_gui.report.pictures import LOW, TALL, Kind, picture
from fuzzyloom_gui.text import rule_count, say, tr
from fuzzyloom_gui.views.forecast.plots import SeriesPlot
from fuzzyloom_gui.views.forecast.tab import future_lines
from fuzzyloom_gui.workers import Errands

_MOST_RULES, _MOST_VARIABLES, _MOST_CLASSES = 300, 24, 12
_WRITING = Message.of("reporting", "Writing the report")


def write_report(
    project: Project, table: Table | None, title: str, path: Path, errands: Errands, monitor: Monitor
) -> None:
    page = _Report(project, table, title, errands, monitor).page
    content = page.pdf() if path.suffix.lower() == ".pdf" else page.html().encode()
    with replacing(path) as stream:
        stream.write(content)


class _Report:
    def __init__(
        self, project: Project, table: Table | None, title: str, errands: Errands, monitor: Monitor
    ) -> None:
        model = project.model
        assert model
        self._model, self._table, self._errands = model, table, errands
        self._horizon = project.forecast.horizon
        self._system, self._predictor = model.system, model.predictor()
        self._monitor = Monitor(should_stop=monitor.should_stop)
        self._fit: Fit | None = None
        with suppress(UserError):  # the table may be about something else
            self._fit = fit_to(model, table, self._monitor) if table else None
        self._used = [v for v in inputs_by_use(self._system) if v.id in self._predictor.used]
        self.page = Page(title)
        made = tr("Made with Fuzzyloom {version} on {date}.")
        self.page.paragraph(made.format(version=__version__, date=date.today().isoformat()), small=True)
        sections: tuple[Callable[[], None], ...] = (
            self._result,
            self._data,
            self._rules,
            self._words,
            self._behaviour,
            self._checks,
            partial(describe_method, model, self.page),
        )
        for done, section in enumerate(sections):
            monitor.checkpoint(done / len(sections), _WRITING)
            section()

    def _picture(self, make: Callable[[], Kind], draw: Callable[[Kind], object], size: QSize) -> QImage:
        return self._errands.run(partial(picture, make, draw, size), self._monitor)

    def _result(self) -> None:
        model, fit, page = self._model, self._fit, self.page
        page.heading(tr("Result"))
        page.paragraph(
            tr("A model of {rules} gives {outputs} from {inputs}.").format(
                rules=rule_count(len(self._system.rules)),
                outputs=", ".join(output.title for output in self._system.outputs),
                inputs=", ".join(v.title for v in self._used[:_MOST_VARIABLES])
                + "…" * (len(self._used) > _MOST_VARIABLES)
                or tr("no input"),
            )
        )
        if model.forecaster:
            self._forecast()
            return
        for position, line in enumerate(summary(model) if model.run else ()):
            page.paragraph(say(*line), bold=not position)
        names = model.scored_output.categories
        if model.scores and 0 < len(model.scores.confusion) <= _MOST_CLASSES:
            lines = [
                [name, *map(str, counts)] for name, counts in zip(names, model.scores.confusion, strict=True)
            ]
            page.table([tr("Actual class, against the predicted"), *names], lines)
        elif fit and not fit.output.is_category:
            untested = model.untested

            def draw(plot: Plot) -> None:
                draw_diagonal(plot, model, fit)
                draw_rows(plot, fit, fit.sample.y, fit.predicted, None if untested else fit.sample.held_out)

            name = tr("Predicted against actual")
            page.picture(name, self._picture(partial(Plot, name), draw, TALL))

    def _forecast(self) -> None:
        if not (self._table and self._fit):
            return
        outlook, page = forecast(self._model, self._table, self._horizon, self._monitor), self.page
        page.paragraph(say(*outlook.headline), bold=True)
        page.paragraph(say(*outlook.details, *outlook.notes))
        page.picture(tr("Forecast"), self._picture(SeriesPlot, lambda plot: plot.show_outlook(outlook), TALL))
        page.table(*future_lines(outlook), words=(0, 4))

    def _data(self) -> None:
        table, page = self._table if self._fit else None, self.page
        measured = table if not self._model.forecaster else None  # a forecast's variables are not its columns
        page.heading(tr("Data") if table else tr("Variables"))
        if table:
            source = table.path.name if table.path else tr("Included data")
            page.paragraph(tr("{file}: {rows:,} rows").format(file=source, rows=table.rows))
        page.table(
            [
                tr("Variable"),
                tr("Role"),
                tr("Values"),
                *([tr("Typical"), tr("Blank cells")] if measured else []),
            ],
            (
                self._describe(variable, measured)
                for variable in (*self._system.outputs, *self._system.inputs)
            ),
            words=(0, 1, 2),
        )
        page.bullets(
            map(say, (*(table.notes if table else ()), *(self._model.run.notes if self._model.run else ())))
        )

    def _describe(self, variable: Variable, table: Table | None) -> list[str]:
        role = (
            tr("Output")
            if variable in self._system.outputs
            else tr("Input")
            if variable.id in self._predictor.used
            else tr("Not used")
        )
        labels = variable.categories
        values = ", ".join(labels[:_MOST_CLASSES]) + "…" * (len(labels) > _MOST_CLASSES) or tr(
            "{low} to {high}"
        ).format(low=show_number(variable.low), high=show_number(variable.high))
        if not table:
            return [variable.title, role, values]
        column = column_for(table, variable)
        return [
            variable.title,
            role,
            values,
            variable.show(variable.fill),
            show_count(int(column.blank.sum())) if column else "–",
        ]

    def _rules(self) -> None:
        rules, sentences, fit, page = self._system.rules, Sentences(self._system), self._fit, self.page
        page.heading(tr("Rules"), new_page=bool(fit))
        lines = [
            [str(number), sentences.rule(rule)] for number, rule in enumerate(rules[:_MOST_RULES], start=1)
        ]
        if fit:
            evidence = rule_evidence(fit.predictor, fit.training, self._monitor)
            for line, rows, error in zip(lines, evidence.rows, evidence.error, strict=False):
                line += show_count(rows), error_text(fit.output, error) if rows else "–"
            page.paragraph(
                tr("Beside each rule are the training rows that it covers, and the error on them."),
                small=True,
            )
        page.table(["#", tr("Rule"), *([tr("Rows"), tr("Error")] if fit else [])], lines, words=(1,))
        if len(rules) > _MOST_RULES:
            page.paragraph(
                tr("Only the first {shown:,} of {count:,} rules are listed.").format(
                    shown=_MOST_RULES, count=len(rules)
                )
            )

    def _words(self) -> None:
        rules = self._system.rules
        named = {condition.input for rule in rules for condition in rule.conditions}
        named |= {part.output for rule in rules for part in rule.conclusions if isinstance(part, Word)}
        variables = [v for v in (*self._used, *self._system.outputs) if v.id in named and not v.is_category]
        if variables:
            self.page.heading(tr("What the words mean"), new_page=True)
        for variable in variables[:_MOST_VARIABLES]:
            values = self._fit.values_of(variable.id) if self._fit else np.empty(0)
            draw = partial(_draw_words, is_banded(self._system, variable), variable, values)
            self.page.picture(variable.title, self._picture(FootprintPlot, draw, LOW))
            meanings = "; ".join(_meaning(variable, word) for word in variable.sets)
            self.page.paragraph(f"{variable.title}. {meanings}", small=True)

    def _behaviour(self) -> None:
        predictor, fit, page = self._predictor, self._fit, self.page
        if not self._used:
            return
        page.heading(tr("How the answer depends on the inputs"))
        if fit:
            rises = input_importance(fit.predictor, fit.training, self._monitor)
            page.picture(
                tr("Inputs that matter"),
                self._picture(ImportancePlot, lambda plot: plot.show_rises(fit, rises), TALL),
            )
        first, *second = (
            predictor.premises.column[v.id] for v in sorted(self._used, key=lambda v: v.is_category)[:2]
        )
        columns = (first, second[0]) if second else (first,)
        base = np.array([variable.fill for variable in predictor.inputs])
        for position, output in enumerate(predictor.outputs[:_MOST_VARIABLES]):
            result = response(predictor, base, columns, position, self._monitor)
            draw = partial(
                SurfacePlot.show_response,
                predictor=predictor,
                columns=columns,
                position=position,
                result=result,
                rows=None,
            )
            page.picture(output.title, self._picture(SurfacePlot, draw, TALL))
        if len(self._used) > 2:
            page.paragraph(tr("The other inputs stay at their typical values."), small=True)

    def _checks(self) -> None:
        facts = self._model.run.settings.knowledge if self._model.run else NOTHING
        found = check(self._system, self._fit.training if self._fit else None, self._monitor, facts)
        self.page.heading(tr("Checks"), new_page=True)
        self.page.bullets(say(finding.message) for finding in found.findings)
        if not found.findings:
            self.page.paragraph(tr("No gaps, conflicts or unused words were found."))
        self.page.paragraph(say(*found.notes), small=True)


def _draw_words(banded: bool, variable: Variable, values: Floats, plot: FootprintPlot) -> None:
    plot.banded = banded
    plot.show_variable(variable, values, None, ())


def _meaning(variable: Variable, word: FuzzySet) -> str:
    """Where a word is fully true. A plot has no room for the names of words that lie close together."""
    left, right = (show_number(min(max(end, variable.low), variable.high)) for end in word.core)
    return f"{word.label}: " + (left if left == right else tr("{low} to {high}").format(low=left, high=right))
