"""Draw the manual's pictures from the real window: python -m build_scripts.screenshots [SCENE ...]

A scene sets the window up and returns the widget to picture. To add one, write it and list it in `SCENES`.
"""

import argparse
import os
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QWidget

from benchmarks.driving import open_window, watch
from build_scripts.processes import ROOT
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.formats.project import Kept, Model, Project
from fuzzyloom.jobs.opening import Opened, open_table
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.model.designs import greenhouse_fan
from fuzzyloom.model.edits import delete_rules
from fuzzyloom.model.knowledge import Knowledge
from fuzzyloom.model.locks import lock_rules
from fuzzyloom_gui.dialogs.reading import ReadingDialog
from fuzzyloom_gui.docks.rules.dock import TEXT
from fuzzyloom_resources import EXAMPLES

IMAGES = ROOT / "docs" / "images"


class Stage:
    """One window. Each step waits until the window is at rest."""

    def __init__(self) -> None:
        self.window = open_window()
        self.document = self.window.document
        self._learned: dict[int, Model | None] = {}

    def do(self, action: Callable[..., object], *arguments: object) -> None:
        watch(self.window, partial(action, *arguments))

    def show(self, name: str) -> Any:
        """Bring a tab or dock forward, and give its panel."""
        self.do(self.document.wanted.emit, name)
        return self.window.panel(name)

    def learn(self, example: int = 0) -> None:
        """An example with the default settings. It is learned only once."""
        self.do(self.document.load, open_table(Project(), EXAMPLES[example].path, ReadOptions()))
        if model := self._learned.get(example):
            self.do(self.document.put_model, "Learn", model)
        else:
            self.do(self.document.learn)
            self._learned[example] = self.document.model
        self.show("rules")

    def design(self, without: tuple[int, ...] = ()) -> None:
        """The greenhouse fan, less some of its rules."""
        system = delete_rules(greenhouse_fan(), without)
        self.do(self.document.load, Opened(Project(model=Model(system=system))))
        self.show("rules")


def overview(stage: Stage) -> QWidget:
    stage.learn()
    stage.show("memberships")
    return stage.window


def accuracy(stage: Stage) -> QWidget:
    stage.learn()
    stage.show("accuracy")
    return stage.window.workspace


def reading(stage: Stage) -> QWidget:
    rows = "".join(f"{'ABC'[n % 3]};{160 + n},5;{13 + n}.03.2024;{40 - n},2\n" for n in range(12))
    text = f"Cube tests, March\n\nMix;Water;Tested;Strength\n;kg/m³;;MPa\n{rows}"
    stage.do(stage.document.load, open_table(Project(), text, ReadOptions()))
    stage.do(stage.window.commands.reading.trigger)
    dialog = stage.window.findChild(ReadingDialog)
    assert dialog
    return dialog


def rule_evidence(stage: Stage) -> QWidget:
    stage.learn()
    stage.show("accuracy")
    stage.do(stage.document.focus.select_rules, (0,))
    return stage.window


def try_it(stage: Stage) -> QWidget:
    stage.learn()
    stage.show("try")
    return stage.window.workspace


def compare_models(stage: Stage) -> QWidget:
    stage.learn()
    assert stage.document.model
    stage.do(stage.document.put_kept, "Keep", (Kept("As learned", stage.document.model),))
    stage.do(stage.window.commands.simplify.trigger)
    assert stage.window.commands.simplify_dialog
    stage.do(stage.window.commands.simplify_dialog.apply.click)
    stage.do(stage.window.commands.simplify_dialog.close)
    stage.show("models")
    return stage.window.workspace


def design_grid(stage: Stage) -> QWidget:
    stage.design(without=(9,))
    return stage.window


def design_gap(stage: Stage) -> QWidget:
    stage.design(without=(9,))
    stage.show("surface")
    stage.show("checks")
    return stage.window


def design_text(stage: Stage) -> QWidget:
    stage.design(without=tuple(range(4, 12)))
    dock = stage.show("rules")
    stage.do(dock.mode.setCurrentIndex, TEXT)
    editor = dock.text.panel.editor
    stage.do(
        editor.appendPlainText, "IF Temperature is at least Warm AND Humidity is Dmap THEN Fan speed is Full"
    )
    return stage.window.docks["rules"]


def forecast(stage: Stage) -> QWidget:
    stage.do(stage.document.load, open_table(Project(), EXAMPLES[3].path, ReadOptions()))
    stage.do(stage.document.forecasting.learn)
    stage.show("rules")
    return stage.window


def what_i_know(stage: Stage) -> QWidget:
    facts = Knowledge(rises_with=("Age (days)",), falls_with=("Water (kg/m³)",), at_least=0.0)
    project = Project(settings=LearnSettings(knowledge=facts))
    stage.do(stage.document.load, open_table(project, EXAMPLES[0].path, ReadOptions()))
    stage.do(stage.document.learn)
    stage.do(stage.document.edit, "Lock", partial(lock_rules, positions=[0]))
    for name in ("rules", "knowledge", "surface"):
        stage.show(name)
    return stage.window


SCENES: dict[str, Callable[[Stage], QWidget]] = {
    "overview": overview,
    "accuracy": accuracy,
    "reading": reading,
    "rule-evidence": rule_evidence,
    "try-it": try_it,
    "forecast": forecast,
    "compare-models": compare_models,
    "what-i-know": what_i_know,
    "design-grid": design_grid,
    "design-gap": design_gap,
    "design-text": design_text,
}


def _in_few_colours(image: QImage) -> QImage:
    """A palette keeps the file small. Taking one colour from each small cube keeps it varied."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    colours, counts = np.unique(np.frombuffer(image.constBits(), dtype=np.uint32), return_counts=True)
    commonest = colours[np.argsort(-counts, kind="stable")]
    rest = commonest[32:]
    varied = rest[np.sort(np.unique(rest & 0xF0F0F0, return_index=True)[1])]
    return image.convertToFormat(
        QImage.Format.Format_Indexed8, [*commonest[:32].tolist(), *varied[:224].tolist()]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the manual's pictures into docs/images.")
    parser.add_argument(
        "scenes", nargs="*", metavar="SCENE", help=f"any of {', '.join(SCENES)}; all by default"
    )
    names = parser.parse_args().scenes or list(SCENES)
    if unknown := set(names) - set(SCENES):
        parser.error(f"no such scene: {', '.join(sorted(unknown))}")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"  # the same size and theme on every desktop
    IMAGES.mkdir(exist_ok=True)
    stage = Stage()
    for name in names:
        widget = SCENES[name](stage)
        QTest.qWait(50)  # layouts settle a moment after their contents
        path = IMAGES / f"{name}.png"
        if not _in_few_colours(widget.grab().toImage()).save(str(path), quality=0):
            raise SystemExit(f"Could not write {path}")
        if isinstance(widget, QDialog):
            widget.reject()
        print(f"{path.name}: {path.stat().st_size // 1024} KB", flush=True)
    stage.document.close()


if __name__ == "__main__":
    main()
