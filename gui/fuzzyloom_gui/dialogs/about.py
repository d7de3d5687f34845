"""The About box: the version, whose work this builds on, and the licences."""

import re
from importlib.metadata import Distribution, distribution, distributions
from importlib.resources import files

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from fuzzyloom import __version__
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder, row
from fuzzyloom_resources import EXAMPLES, ICON

_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")


def show_about(parent: QWidget) -> None:
    dialog = AboutDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Fuzzyloom"))
        notices = bundled_notices() or package_notices()
        self.parts = QComboBox()
        self.parts.setAccessibleName(tr("Third-party software"))
        self.notice = _page(tr("Its licence"), "")
        self.parts.currentTextChanged.connect(lambda title: self.notice.setPlainText(notices[title]))
        self.parts.addItems(sorted(notices, key=str.casefold))

        self.tabs = QTabWidget()
        self.tabs.addTab(_summary(), tr("About"))
        credits = EXAMPLES[0].path.with_name("CREDITS").read_text(encoding="utf-8")
        licence = "\n\n".join(_licence_texts(distribution("fuzzyloom")))
        for title, text in ((tr("Licence"), licence), (tr("Examples"), credits)):
            self.tabs.addTab(_page(title, text), title)
        self.tabs.addTab(holder(column(self.parts, self.notice, margin=6)), tr("Third-Party Licences"))

        icon = QLabel(pixmap=QIcon(str(ICON)).pixmap(56))
        name = label(f"Fuzzyloom {__version__}", scale=1.6, bold=True)
        name.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        heading = column(name, label(tr("Readable fuzzy rules from tables."), muted=True))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(row(icon, (heading, 1)), (self.tabs, 1), buttons, margin=12))
        font = self.notice.fontMetrics()
        wanted = QSize(font.averageCharWidth() * 114, font.height() * 32)  # the texts come ready wrapped
        self.resize(wanted.boundedTo(self.screen().availableSize()))


def _summary() -> QWidget:
    paragraphs = (
        tr("Fuzzyloom builds on the methods of two theses:"),
        tr(
            "Phan Anh Phong (Hanoi, 2012): rules from fuzzy clustering and a genetic algorithm, "
            "and type-2 fuzzy systems with hedge algebras."
        ),
        tr(
            "Nguyễn Đức Hiển (Huế, 2019): readable rules from support vector machines, "
            "and their use in forecasting."
        ),
        tr(
            "Fuzzyloom is free software under the MIT licence, and comes with no warranty. "
            "It uses Qt and PySide6 under the GNU Lesser General Public License, version 3."
        ),
    )
    return holder(column(label("\n\n".join(paragraphs)), None, margin=12))


def _page(name: str, text: str) -> QPlainTextEdit:
    page = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    page.setAccessibleName(name)
    page.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    return page


def bundled_notices() -> dict[str, str]:
    """An installer's licences, native libraries included. A checkout has none."""
    folder = files("fuzzyloom_resources") / "licences"
    found = folder.iterdir() if folder.is_dir() else ()
    return {file.name.removesuffix(".txt"): file.read_text(encoding="utf-8") for file in found}


def package_notices() -> dict[str, str]:
    """The licence of every installed package that Fuzzyloom needs, directly or not."""
    notices, waiting = {}, [distribution("fuzzyloom")]
    while waiting:
        for requirement in waiting.pop().requires or ():
            if re.search(r"\bextra\s*==", requirement):
                continue
            # Finds nothing for a package that only another system needs.
            for package in distributions(name=re.split(r"[^\w.-]", requirement)[0]):
                if package.name not in notices:
                    notices[package.name] = package_notice(package)
                    waiting.append(package)
    return notices


def package_notice(package: Distribution) -> str:
    terms = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
    return "\n\n".join([f"{package.name} {package.version}", *(_licence_texts(package) or terms)])


def _licence_texts(package: Distribution) -> list[str]:
    found = (file for file in package.files or () if _LICENCE_FILE.search(file.as_posix()))
    nearest_first = sorted(found, key=lambda file: len(file.parts))
    return [file.read_binary().decode(errors="replace") for file in nearest_first]
