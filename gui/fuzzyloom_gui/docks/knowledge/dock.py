"""The What I know dock: facts, trusted examples, and what to keep of the current model."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from fuzzyloom.data.examples import stand_ins
from fuzzyloom.data.roles import named
from fuzzyloom.learning.knowledge.kinds import ABOUT_FACTS, needs_plain
from fuzzyloom.learning.knowledge.objections import objections
from fuzzyloom.learning.settings import Method
from fuzzyloom.model.knowledge import Knowledge
from fuzzyloom.model.locks import has_locks
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.docks.knowledge.examples import ExamplesDialog
from fuzzyloom_gui.docks.knowledge.facts import FactList, with_facts
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, say, tr
from fuzzyloom_gui.widgets.buttons import button
from fuzzyloom_gui.widgets.fields import TickField
from fuzzyloom_gui.widgets.labels import OneLine, label
from fuzzyloom_gui.widgets.layout import column, holder, row, scrolling
from fuzzyloom_gui.widgets.panel import Panel


class KnowledgeDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.settings_changed, document.roles_changed, document.model_changed)
        self._variables: list[Variable] = []
        self.dialog: ExamplesDialog | None = None
        self.problems, self._mark = label(), QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        self._warning = holder(row(self._mark, (self.problems, 1)))
        self.subject = OneLine()
        self.subject.setFont(label(bold=True).font())
        self.facts = FactList()
        self.facts.edited.connect(lambda: self._state(with_facts(self._knowledge, self.facts.facts)))
        self.add = button(
            tr("Add a Fact"), self.facts.add, tr("Such as “rises with Age” or “is never below 0”")
        )
        self.examples = button("", self._edit_examples, tr("Cases whose answer you are sure of"))
        self.forget = button(tr("Forget Those Facts"), lambda: self._write(self._knowledge.without_facts()))
        self.use_words = TickField(tr("Use my variables and words"))
        self.use_words.setToolTip(
            literal(tr("Learn with the current model's variables and words. Name each as its column."))
        )
        self.use_words.edited.connect(lambda: self._change(use_words=self.use_words.get()))
        self.keep_locked = TickField(tr("Keep my locked rules and words"))
        self.keep_locked.setToolTip(
            literal(tr("Learn the other rules around them. Lock rules in Rules, and words in Memberships."))
        )
        self.keep_locked.edited.connect(lambda: self._change(keep_locked=self.keep_locked.get()))
        self.notes = label(muted=True)
        parts = (
            self.subject,
            self.facts,
            row(self.add, self.examples),
            self.forget,
            self.use_words,
            self.keep_locked,
        )
        self.set_content(column(scrolling(column(*parts, self._warning, self.notes, None, margin=6))))

    @property
    def _knowledge(self) -> Knowledge:
        return self.document.project.settings.knowledge

    def refresh(self) -> str | None:
        document, stated = self.document, self._knowledge
        table, roles, system = document.table, document.project.roles, document.system
        if not (table and roles):
            return tr("Choose a column to predict, and then say here what you know about it.")
        if document.forecasting.is_the_only_job:
            return tr("A forecast learns from the past of the series alone, and cannot use what you know.")
        self._variables = stand_ins([named(table, name) for name in (*roles.inputs, roles.target)])
        *inputs, output = self._variables
        knowledge = stated.about(output)
        elsewhere = stated.has_facts and not knowledge.has_facts
        self.subject.setText(tr("I know that {name}…").format(name=short_name(output)))
        self.facts.show_facts(knowledge, [variable for variable in inputs if not variable.is_category])
        self.add.setEnabled(not elsewhere and not output.is_category)
        self.examples.setEnabled(not elsewhere)
        count = len(knowledge.examples)
        self.examples.setText(
            tr("Examples ({count:,})…").format(count=count) if count else tr("Trusted Examples…")
        )
        self.forget.setVisible(elsewhere)
        self.use_words.put(stated.use_words)
        self.use_words.setEnabled(bool(system))
        self.keep_locked.put(stated.keep_locked)
        self.keep_locked.setEnabled(bool(system and has_locks(system)))
        settings = document.learning_settings
        found = objections(settings.knowledge, settings.method, inputs, output)
        self.problems.setText(say(*found, joint="\n"))
        self._mark.setPixmap(theme.icon("warning", theme.RED).pixmap(18))
        self._warning.setVisible(bool(found))
        self.notes.setText("" if found else self._remarks(output, elsewhere))
        return None

    def _remarks(self, output: Variable, elsewhere: bool) -> str:
        model, stated, settings = self.document.model, self._knowledge, self.document.learning_settings
        if elsewhere:
            text = tr("Your facts are about “{name}”. They are set aside while you predict another column.")
            return text.format(name=stated.target)
        run = model.run if model and not model.edited else None
        current = run and replace(run.settings.knowledge, start=None) == stated
        if run and current and (notes := [note for note in run.notes if note.kind in ABOUT_FACTS]):
            return say(*sorted(notes, key=lambda note: ABOUT_FACTS.index(note.kind)), joint="\n")
        if settings.method is Method.AUTO and needs_plain(settings.knowledge):
            return tr("Learn will use Plain values, the method that can keep to all of this.")
        if output.is_category:
            return tr("A class cannot rise or fall, but you can give examples of it.")
        return "" if stated.has_facts else tr("What you know helps most when the rows are few or noisy.")

    def _edit_examples(self) -> None:
        dialog = self.dialog = ExamplesDialog(self, self._variables, self._knowledge.examples)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: self._state(replace(self._knowledge, examples=dialog.examples)))
        dialog.open()

    def _state(self, knowledge: Knowledge) -> None:
        self._write(replace(knowledge, target=self._variables[-1].column if knowledge.has_facts else ""))

    def _change(self, **fields: Any) -> None:
        self._write(replace(self._knowledge, **fields))

    def _write(self, knowledge: Knowledge) -> None:
        self.document.set_settings(replace(self.document.project.settings, knowledge=knowledge))
