"""The SVM dock: settings of the support-vector methods."""

from msgspec.structs import replace

from fuzzyloom.learning.settings import Method
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.form import Group, SettingsForm
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, scrolling
from fuzzyloom_gui.widgets.panel import Panel


class SvmDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.settings_changed)
        self.form = SettingsForm(
            Group(
                lambda: document.project.settings.svm,
                lambda svm: document.set_settings(replace(document.project.settings, svm=svm)),
            ),
            Group(lambda: document.project.settings, document.set_settings, ("seed",)),
        )
        about = label(tr("Optional. How the support-vector machine finds rules."), muted=True)
        self.set_content(column(scrolling(column(about, self.form, None, margin=6))))

    def refresh(self) -> str | None:
        self.form.refresh()
        self.form.fields["similarity"].setEnabled(self.document.project.settings.method is not Method.F_SVM)
        return None
