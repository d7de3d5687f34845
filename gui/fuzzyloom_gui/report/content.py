"""What the report says. It holds summaries and plots of the table, and none of its rows."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from enum import Enum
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
from fuzzyloom.data.encoding import column_for
from fuzzyloom.data.table import Table
from fuzzyloom.files import replacing
from fuzzyloom.formats.project import Model, Run
from fuzzyloom.jobs.rows import Fit, fit_to
from fuzzyloom.jobs.summary import summary
from fuzzyloom.messages import Message, UserError, show_count, show_number
from fuzzyloom.model.knowledge import NOTHING
from fuzzyloom.model.rules import Word
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor
from fuzzyloom.settings import Settings, declared
from fuzzyloom_gui.plots.fit import draw_diagonal, draw_rows
from fuzzyloom_gui.plots.importance import ImportancePlot
from fuzzyloom_gui.plots.plot import Plot
from fuzzyloom_gui.plots.sets import SetsPlot
from fuzzyloom_gui.plots.surface import SurfacePlot
from fuzzyloom_gui.report.page import Page
from fuzzyloom_gui.report.pictures import LOW, TALL, Kind, picture
from fuzzyloom_gui.text import rule_count, say, tr
from fuzzyloom_gui.widgets.fields import choice_label
from fuzzyloom_gui.workers import Errands

_MOST_RULES, _MOST_VARIABLES, _MOST_CLASSES = 300, 24, 12
_WRITING = Message.of("reporting", "Writing the report")


def write_report(
    model: Model, table: Table | None, title: str, path: Path, errands: Errands, monitor: Monitor
) -> None:
    page = _Report(model, table, title, errands, monitor).page
    content = page.pdf() if path.suffix.lower() == ".pdf" else page.html().encode()
    with replacing(path) as stream:
        stream.write(content)


class _Report:
    def __init__(
        self, model: Model, table: Table | None, title: str, errands: Errands, monitor: Monitor
    ) -> None:
        self._model, self._table, self._errands = model, table, errands
        self._system, self._predictor = model.system, model.predictor()
        self._monitor = Monitor(should_stop=monitor.should_stop)
        self._fit: Fit | None = None
        with suppress(UserError):  # the table may be about something else
            self._fit = fit_to(model, table, self._monitor) if table else None
        self._used = [v for v in inputs_by_use(self._system) if v.id in self._predictor.used]
        self.page = Page(title)
        made = tr("Made with Fuzzyloom {version} on {date}.")
        self.page.paragraph(made.format(version=__version__, date=date.today().isoformat()), small=True)
        sections = (
            self._result,
            self._data,
            self._rules,
            self._words,
            self._behaviour,
            self._checks,
            self._method,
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
        for position, line in enumerate(summary(model) if model.run else ()):
            page.paragraph(say(*line), bold=not position)
        names = model.scored_output.categories
        if model.scores and 0 < len(model.scores.confusion) <= _MOST_CLASSES:
            lines = [
                [name, *map(str, counts)] for name, counts in zip(names, model.scores.confusion, strict=True)
            ]
            page.table([tr("Actual class, against the predicted"), *names], lines)
        elif fit and not fit.output.is_category:
            untested = model.edited and not model.edited_scores

            def draw(plot: Plot) -> None:
                draw_diagonal(plot, model, fit)
                draw_rows(plot, fit, fit.sample.y, fit.predicted, None if untested else fit.sample.held_out)

            name = tr("Predicted against actual")
            page.picture(name, self._picture(partial(Plot, name), draw, TALL))

    def _data(self) -> None:
        table, page = self._table if self._fit else None, self.page
        page.heading(tr("Data") if table else tr("Variables"))
        if table:
            source = table.path.name if table.path else tr("Included data")
            page.paragraph(tr("{file}: {rows:,} rows").format(file=source, rows=table.rows))
        page.table(
            [
                tr("Variable"),
                tr("Role"),
                tr("Values"),
                *([tr("Typical"), tr("Blank cells")] if table else []),
            ],
            (self._describe(variable, table) for variable in (*self._system.outputs, *self._system.inputs)),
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
            draw = partial(SetsPlot.show_variable, variable=variable, values=values, selected=None, lit=())
            self.page.picture(variable.title, self._picture(SetsPlot, draw, LOW))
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

    def _method(self) -> None:
        system, run, page = self._system, self._model.run, self.page
        page.heading(tr("Method and settings"))
        if not run:
            page.paragraph(
                tr("These rules were not learned in Fuzzyloom: they were written by hand or imported.")
            )
        elif self._model.edited:
            page.paragraph(
                tr("These rules were edited after learning, so the settings alone will not give them.")
            )
        logic = [
            [tr("AND"), choice_label(system.conjunction)],
            [tr("OR"), choice_label(system.disjunction)],
            *(
                [tr("Answer for {name}").format(name=v.name), choice_label(v.defuzzifier)]
                for v in system.outputs
                if not v.is_category
            ),
        ]
        page.table([tr("Setting"), tr("Value")], [*(_settings(run) if run else ()), *logic], words=(0, 1))


def _settings(run: Run) -> list[list[str]]:
    """The general settings, and of each method's own those that were changed."""
    lines = [[tr("Method used"), choice_label(run.method)]]
    if run.roles.group:
        lines.append([tr("Keep together"), run.roles.group])
    parts = (getattr(run.settings, name) for name in run.settings.__struct_fields__)
    for group in (run.settings, *(part for part in parts if isinstance(part, Settings))):
        for setting in declared(type(group)).values():
            value = getattr(group, setting.name)
            if group is run.settings or value != setting.default:
                shown = (
                    tr(setting.about.unset)
                    if value is None
                    else choice_label(value)
                    if isinstance(value, Enum)
                    else str(value)
                )
                lines.append([tr(setting.about.label), shown])
    for fixed in run.settings.fcm.fixed:
        values = (
            tr("search") if value is None else str(value) for value in (fixed.clusters, fixed.fuzziness)
        )
        lines.append([tr("Clusters and fuzziness of {name}").format(name=fixed.name), ", ".join(values)])
    return [*lines, [tr("Other settings of learning"), tr("The defaults of this version")]]


def _meaning(variable: Variable, word: FuzzySet) -> str:
    """Where a word is fully true. A plot has no room for the names of words that lie close together."""
    left, right = (show_number(min(max(end, variable.low), variable.high)) for end in word.core)
    return f"{word.label}: " + (left if left == right else tr("{low} to {high}").format(low=left, high=right))
