"""The report's account of how the rules were made, for someone who wants to make them again."""

from collections.abc import Iterator
from enum import Enum

from fuzzyloom.formats.project import Model
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.messages import show_number
from fuzzyloom.series.telling import choices
from fuzzyloom.settings import Settings, declared
from fuzzyloom_gui.report.page import Page
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.fields import choice_label

Line = tuple[str, str]


def describe_method(model: Model, page: Page) -> None:
    system, run, forecaster = model.system, model.run, model.forecaster
    page.heading(tr("Method and settings"))
    lines: list[Line] = []
    if run:
        lines += (tr("Method used"), choice_label(run.method)), *_values(run.settings), *_extras(run.settings)
        lines += [(tr("Keep together"), run.roles.group)] if run.roles.group else []
        lines.append((tr("Other settings of learning"), tr("The defaults of this version")))
    elif forecaster:
        page.paragraph(say(*choices(forecaster.recipe)))
        lines += *_values(forecaster.settings), (tr("Seed"), str(forecaster.learning.seed))
    else:
        page.paragraph(
            tr("These rules were not learned in Fuzzyloom: they were written by hand or imported.")
        )
    if model.edited and (run or forecaster):
        page.paragraph(
            tr("These rules were edited after learning, so the settings alone will not give them.")
        )
    lines += (
        (tr("Kind of model"), choice_label(system.kind)),
        (tr("AND"), choice_label(system.conjunction)),
        (tr("OR"), choice_label(system.disjunction)),
    )
    numbers = (output for output in system.outputs if not output.is_category)
    lines += [(tr("Answer for {name}").format(name=v.name), choice_label(v.defuzzifier)) for v in numbers]
    page.table([tr("Setting"), tr("Value")], lines, words=(0, 1))


def _values(group: Settings, changed_only: bool = False) -> Iterator[Line]:
    for setting in declared(type(group)).values():
        value = getattr(group, setting.name)
        if not changed_only or value != setting.default:
            shown = choice_label(value) if isinstance(value, Enum) else str(value)
            yield tr(setting.about.label), tr(setting.about.unset) if value is None else shown


def _extras(settings: LearnSettings) -> Iterator[Line]:
    """What the user changed in a method's own settings, and what they told learning."""
    for group in (settings.fcm, settings.ga, settings.svm):
        yield from _values(group, changed_only=True)
    for fixed in settings.fcm.fixed:
        values = (
            tr("search") if value is None else str(value) for value in (fixed.clusters, fixed.fuzziness)
        )
        yield tr("Clusters and fuzziness of {name}").format(name=fixed.name), ", ".join(values)
    known = settings.knowledge
    told = {
        tr("rises with"): ", ".join(known.rises_with),
        tr("falls with"): ", ".join(known.falls_with),
        tr("is never below"): "" if known.at_least is None else show_number(known.at_least),
        tr("is never above"): "" if known.at_most is None else show_number(known.at_most),
        tr("Trusted examples"): str(len(known.examples) or ""),
        tr("Rules to start from"): str(len(known.start.rules)) if known.start else "",
    }
    yield from ((f"{tr('What I know')}: {what}", value) for what, value in told.items() if value)
