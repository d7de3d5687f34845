"""The manual, from the pages that ship with the product. It opens nothing outside them."""

import re
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QFont, QImage, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QTextBrowser, QWidget

from fuzzyloom_gui import theme
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_resources import MANUAL

# Tasks come first. Pages for developers can be reached by links, but are not listed.
PAGES = (
    *("learn", "edit-rules", "knowledge", "forecast", "design-by-hand", "export", "model-files"),
    *("window", "tables", "rule-text", "checks", "inference", "projects", "languages", "scripting"),
    "install",
    *("methods/compact", "methods/fcm-ga", "methods/svm-if", "methods/type-2", "methods/forecasting"),
    "benchmarks",
)
_PICTURE_WIDTH = 760


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _Page(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        image = QImage(self.source().resolved(QUrl(name)).toLocalFile())
        sharpness = self.devicePixelRatioF()
        if image.width() > _PICTURE_WIDTH:
            image = image.scaledToWidth(
                round(_PICTURE_WIDTH * sharpness), Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(sharpness)
        return image

    def open(self, path: Path, heading: str = "") -> None:
        self.setSource(QUrl.fromLocalFile(path), QTextDocument.ResourceType.MarkdownResource)
        self.document().setDocumentMargin(14)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setBorderBrush(theme.GREY)
                style.setBottomMargin(8)
                table.setFormat(style)
        block = self.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                spacing = block.blockFormat()
                spacing.setTopMargin(16)
                spacing.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(spacing)
                if anchor(block.text()) == heading:
                    top = self.document().documentLayout().blockBoundingRect(block).top()
                    self.verticalScrollBar().setValue(round(top))
            block = block.next()


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Fuzzyloom Manual"))
        paths = (MANUAL / f"{name}.md" for name in PAGES)
        self._texts = {path: path.read_text(encoding="utf-8") for path in paths if path.exists()}
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the manual"))
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find)
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        self.contents.setAccessibleName(tr("Pages"))
        self.contents.addItems([text.partition("\n")[0].removeprefix("# ") for text in self._texts.values()])
        self.contents.currentRowChanged.connect(self._choose)
        self.page = _Page(openLinks=False)
        self.page.setFont(QFont(self.font().family(), self.font().pointSize() + 1))
        self.page.anchorClicked.connect(self._follow)
        for widget in (self.search, self.contents):
            widget.setFixedWidth(self.fontMetrics().averageCharWidth() * 36)
        self.setLayout(row(column(self.search, self.contents), (self.page, 1), margin=6))
        self.resize(self.search.width() + _PICTURE_WIDTH + 90, parent.height() * 9 // 10)

    def show_page(self, name: str) -> None:
        self._open(MANUAL / f"{name}.md")
        self.show()
        self.raise_()
        self.activateWindow()

    def _open(self, path: Path, heading: str = "") -> None:
        self.page.open(path, heading)
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow([*self._texts].index(path) if path in self._texts else -1)

    def _choose(self, line: int) -> None:
        if line >= 0:
            self._open([*self._texts][line])
            self._find()

    def _follow(self, link: QUrl) -> None:
        path = Path(self.page.source().resolved(link).toLocalFile()).resolve()
        if path.suffix == ".md" and path.is_relative_to(MANUAL) and path.exists():
            self._open(path, link.fragment())

    def _filter(self, wanted: str) -> None:
        for line, text in enumerate(self._texts.values()):
            self.contents.setRowHidden(line, wanted.casefold() not in " ".join(text.casefold().split()))

    def _find(self) -> None:
        if self.search.text() and not self.page.find(self.search.text()):
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(self.search.text())
