"""The GA dock: settings of the genetic algorithm."""

from msgspec.structs import replace

from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.form import Group, SettingsForm
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, scrolling
from fuzzyloom_gui.widgets.panel import Panel


class GaDock(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.settings_changed)
        self.form = SettingsForm(
            Group(
                lambda: document.project.settings.ga,
                lambda ga: document.set_settings(replace(document.project.settings, ga=ga)),
            ),
            Group(lambda: document.project.settings, document.set_settings, ("seed",)),
        )
        about = label(
            tr("Optional. How the genetic algorithm of FCM + GA searches for the best words."), muted=True
        )
        self.set_content(column(scrolling(column(about, self.form, None, margin=6))))

    def refresh(self) -> str | None:
        self.form.refresh()
        return None
