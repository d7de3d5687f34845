"""The report's two entries in the Export dialog."""

from functools import partial
from pathlib import Path

from fuzzyloom.formats.project import Model
from fuzzyloom.messages import Message
from fuzzyloom_gui.dialogs.export import Entry, Task
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.report.content import write_report
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.workers import Errands

_SHOWS_DATA = Message.of(
    "report-data", "The report lists no rows, but its plots and summaries show how your data is spread."
)


def report_entries(document: Document) -> list[Entry]:
    errands = Errands(document)

    def prepare(_: Model, path: Path) -> Task:
        return partial(write_report, document.project, document.table, document.name, path, errands)

    def cautions(_: Model) -> list[Message]:
        return [_SHOWS_DATA] if document.table else []

    return [
        Entry(
            ".pdf",
            tr("Report"),
            tr("For a manager or a thesis: the verdict, the rules, plots and checks."),
            prepare,
            cautions,
        ),
        Entry(
            ".html",
            tr("Report as a web page"),
            tr("The same report, to open in a browser or copy from."),
            prepare,
            cautions,
        ),
    ]
