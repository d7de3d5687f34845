"""The Learn dock: method, size limit, and what the last run had to say."""

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from fuzzyloom.data.roles import Roles
from fuzzyloom_gui.docks.forecast import ForecastBox
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import literal, say, tr
from fuzzyloom_gui.widgets.fields import ChoiceField
from fuzzyloom_gui.widgets.form import Group, SettingsForm
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, scrolling
from fuzzyloom_gui.widgets.panel import Panel


class LearnDock(Panel):
    def __init__(self, document: Document, learn: QAction, stop: QAction) -> None:
        super().__init__(document, document.state_changed)
        self._learn, self._stop = learn, stop
        self.form = SettingsForm(
            Group(
                lambda: document.project.settings,
                document.set_settings,
                ("method", "max_rules", "holdout", "test_rows"),
            )
        )
        self.group = ChoiceField(tr("Keep together"))
        self.group.setToolTip(
            literal(
                tr(
                    "Rows that share a value of this column, such as a patient or a batch, are held out "
                    "together. The test then shows how the rules do on new ones."
                )
            )
        )
        self.group.edited.connect(self._choose_group)
        self.form.add_expert(tr("Keep together"), self.group)
        self.button = QPushButton()
        self.button.setMinimumHeight(self.fontMetrics().height() * 2 + 4)
        self.button.setFont(label(bold=True).font())
        self.button.clicked.connect(lambda: (stop if document.learning else learn).trigger())
        self.notes = label(muted=True)
        self.forecast = ForecastBox(document)
        parts = (self.forecast, self.button, self.form, self.notes)
        self.set_content(column(scrolling(column(*parts, None, margin=6))))

    def refresh(self) -> str | None:
        document = self.document
        action = self._stop if document.learning else self._learn
        self.button.setText(tr("Stop and Keep the Best") if document.learning else tr("Learn Rules"))
        self.button.setIcon(action.icon())
        self.button.setEnabled(action.isEnabled())
        self.form.refresh()
        self.forecast.refresh()
        for widget in (self.button, self.form):
            widget.setVisible(not document.forecasting.is_the_only_job)
        if roles := document.project.roles:
            names = [found.column.name for found in document.profiles if found.column.name != roles.target]
            self.group.offer([(tr("Identical rows"), None), *zip(names, names, strict=True)])
            self.group.put(roles.group)
        run = document.model.run if document.model else None
        lines = []
        if run and not document.learning:
            used = replace(run.settings, knowledge=run.settings.knowledge.starting_from(None))
            if (used, run.roles) != (document.project.settings, document.project.roles):
                lines.append(tr("The settings or columns have changed since these rules were learned."))
            if run.stopped:
                lines.append(tr("The search was stopped early. These are the best rules found until then."))
            lines += map(say, run.notes[:30])
        self.notes.setText("\n".join(lines))
        return None

    def _choose_group(self) -> None:
        roles, group = self.document.project.roles, self.group.get()
        assert roles
        # Every held-out group is new to the rules, so its name cannot help them.
        self.document.set_roles(
            Roles(roles.target, tuple(name for name in roles.inputs if name != group), group)
        )
