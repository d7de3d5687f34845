"""The rules as text, with completion and errors marked in place. Text without errors takes effect at once."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextBlock, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QCompleter, QPlainTextEdit, QTextEdit

from fuzzyloom.formats.rule_text import Parsed, Problem, complete, keyword_spans, parse_rules, write_rules
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom_gui import theme
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.labels import OneLine
from fuzzyloom_gui.widgets.layout import column, row
from fuzzyloom_gui.widgets.panel import Panel

_PAUSE_MS = 300


def _span(block: QTextBlock, start: int, end: int) -> QTextCursor:
    """Qt counts UTF-16 units where Python counts characters."""
    cursor, text = QTextCursor(block), block.text()
    for offset, mode in ((start, QTextCursor.MoveMode.MoveAnchor), (end, QTextCursor.MoveMode.KeepAnchor)):
        cursor.setPosition(
            block.position() + len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2, mode
        )
    return cursor


class _Editor(QPlainTextEdit):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.problems: tuple[Problem, ...] = ()
        self.setAccessibleName(tr("Rules as text"))
        self.setPlaceholderText(tr("Type a rule on each line: IF … is … AND … is … THEN … is …"))
        self.setTabChangesFocus(True)
        self._options = QStringListModel(self)
        self.completer = QCompleter(self._options, self)
        self.completer.setWidget(self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated[str].connect(self._insert)  # type: ignore[index]
        self._fragment = QTextCursor()
        self.verticalScrollBar().valueChanged.connect(self.mark)

    def exact_text(self) -> str:
        return self.document().toRawText().replace("\u2029", "\n")  # toPlainText would alter no-break spaces

    def mark(self) -> None:
        """Only the lines in view are marked, so that a long text stays quick."""
        system, block = self._document.system, self.firstVisibleBlock()
        keyword, wrong = QTextCharFormat(), QTextCharFormat()
        keyword.setForeground(self.palette().link())
        wrong.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        wrong.setUnderlineColor(theme.RED)
        wrong.setBackground(theme.faded(theme.RED, 0.18))
        marks = []
        last = block.blockNumber() + self.height() // self.fontMetrics().height()
        while system and block.isValid() and block.blockNumber() <= last:
            spans = [(*span, keyword) for span in keyword_spans(system, block.text())]
            for problem in (found for found in self.problems if found.line == block.blockNumber()):
                spans.append(
                    (
                        max(min(problem.start, len(block.text()) - 1), 0),
                        max(problem.end, problem.start + 1),
                        wrong,
                    )
                )
            for start, end, style in spans:
                mark = QTextEdit.ExtraSelection()
                mark.cursor, mark.format = _span(block, start, end), style
                marks.append(mark)
            block = block.next()
        self.setExtraSelections(marks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.mark()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completer.popup()
        assert popup
        if popup.isVisible() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab):
            if popup.currentIndex().isValid():
                event.ignore()  # the completer takes it
                return
            popup.hide()
        asked = event.key() == Qt.Key.Key_Space and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not asked:
            super().keyPressEvent(event)
        if asked or (event.text() and event.text().isprintable()):
            self._suggest()
        elif event.key() != Qt.Key.Key_Shift:
            popup.hide()

    def _suggest(self) -> None:
        cursor, system, popup = self.textCursor(), self._document.system, self.completer.popup()
        assert system and popup
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        typed = cursor.selectedText()
        completion = complete(system, typed)
        fragment = typed[completion.start :]
        if not completion.options or fragment.casefold() in map(str.casefold, completion.options):
            popup.hide()
            return
        self._fragment = _span(cursor.block(), completion.start, len(typed))
        self._options.setStringList(list(completion.options))
        box = self.cursorRect()
        box.setWidth(popup.sizeHintForColumn(0) + 40)
        self.completer.complete(box)
        # With nothing typed yet, Enter must still start a new line.
        popup.setCurrentIndex(popup.model().index(0 if fragment else -1, 0))

    def _insert(self, option: str) -> None:
        self._fragment.insertText(f"{option} ")
        self.setTextCursor(self._fragment)
        self._suggest()


class RuleEditor(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.model_changed)
        self._writing, self._parsing = document.lane(), document.lane(delay=_PAUSE_MS)
        self._written: FuzzySystem | None = None  # the system that the text says, if it has no errors
        self._gesture = object()
        self.editor = _Editor(document)
        self.editor.textChanged.connect(self._parse)
        self.message = OneLine()
        self.locate = button(tr("Go to the Error"), self._locate)
        self.revert = button(tr("Discard the Typing"), self._revert, tr("Show the rules that are in effect."))
        document.opened.connect(self._revert)
        self.set_content(column((self.editor, 1), row((self.message, 1), self.locate, self.revert)))
        self._report(())

    def refresh(self) -> str | None:
        system = self.document.system
        if self.editor.problems or self._parsing.busy:
            self._parse()  # typing in hand is never thrown away
        elif system and system != self._written:
            self._writing.submit(lambda _: write_rules(system), partial(self._show, system))
        self.editor.mark()
        return None

    def _show(self, system: FuzzySystem, text: str) -> None:
        self._written, self._gesture = system, object()
        scrolled = self.editor.verticalScrollBar().value()
        with QSignalBlocker(self.editor):
            self.editor.setPlainText(text)
        self.editor.verticalScrollBar().setValue(scrolled)
        self._report(())

    def _parse(self) -> None:
        self._writing.cancel()
        if system := self.document.system:
            self._parsing.submit(
                partial(parse_rules, system, self.editor.exact_text()), partial(self._take, system)
            )
        self.editor.mark()

    def _take(self, system: FuzzySystem, parsed: Parsed) -> None:
        if system is not self.document.system:
            self._parse()
            return
        self._report(parsed.problems)
        if not parsed.problems:
            self.document.edit(tr("Type Rules"), lambda old: replace(old, rules=parsed.rules), self._gesture)
            self._written = self.document.system

    def _report(self, problems: tuple[Problem, ...]) -> None:
        self.editor.problems = problems
        self.editor.mark()
        for control in (self.locate, self.revert):
            control.setVisible(bool(problems))
        if problems:
            text = tr("Not in effect yet. Line {line}: {problem}")
            self.message.setText(text.format(line=problems[0].line + 1, problem=say(problems[0].message)))
        else:
            self.message.setText(tr("Changes take effect as you type. Ctrl+Space lists what can come next."))

    def _locate(self) -> None:
        problem = self.editor.problems[0]
        self.editor.setTextCursor(
            _span(self.editor.document().findBlockByNumber(problem.line), problem.start, problem.end)
        )
        self.editor.setFocus()

    def _revert(self) -> None:
        self._parsing.cancel()
        self._written = None
        self._report(())
        self.invalidate()
