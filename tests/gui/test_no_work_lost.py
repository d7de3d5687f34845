import os
import subprocess
import sys

import pytest

from fuzzyloom.formats.project_file import load_project

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="kills with a POSIX signal")

EDIT_AND_DIE = """
import os, sys
from pathlib import Path
from msgspec.structs import replace
from PySide6.QtCore import QStandardPaths, QTimer
from PySide6.QtWidgets import QApplication
from fuzzyloom.jobs.opening import open_project
from fuzzyloom_gui.main_window import MainWindow

project, folder = map(Path, sys.argv[1:])
QStandardPaths.writableLocation = lambda _: str(folder)
application, window = QApplication([]), MainWindow()
window.document.load(open_project(project), project)
window.document.edit("Delete", lambda system: replace(system, rules=system.rules[:5]))
watch = QTimer(interval=10)
watch.timeout.connect(lambda: any(folder.glob("*/*.fuzzyloom")) and os.kill(os.getpid(), 9))
watch.start()
application.exec()
"""


def copies(tmp_path):
    return sorted((tmp_path / "application data").glob("*/*.fuzzyloom"))


def test_work_comes_back_after_a_kill(user, tmp_path):
    user.press(user.commands.fan_example)
    user.press(user.commands.save, project := tmp_path / "fan.fuzzyloom")
    user.press(user.commands.close)
    command = [sys.executable, "-c", EDIT_AND_DIE, project, tmp_path / "application data"]
    assert (
        subprocess.run(command, timeout=60, env=os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}).returncode
        == -9
    )

    user.answers = ["Next Time"]
    user.window.start(None)
    assert not user.document.is_open and "“fan”" in user.questions[0]
    user.answers = ["Restore"]
    user.window.start(None)
    user.settle()
    assert len(user.document.system.rules) == 5 and user.document.unsaved
    assert len(load_project(project)[0].model.system.rules) == 12
    user.press(user.commands.save)
    assert len(load_project(project)[0].model.system.rules) == 5
    assert not copies(tmp_path)


def test_an_open_window_keeps_its_copy_to_itself_and_leaves_none_behind(learned, tmp_path):
    learned.qtbot.waitUntil(lambda: bool(copies(tmp_path)), timeout=20_000)
    assert load_project(copies(tmp_path)[0])[0] == learned.document.project
    assert not learned.window.recovery.offer() and not learned.questions
    learned.quit()
    assert not any((tmp_path / "application data" / "recovery").iterdir())
    learned.launch()


def test_an_unexpected_error_is_logged_and_the_work_is_kept(learned, tmp_path, monkeypatch, error_log):
    before = learned.document.project
    monkeypatch.setattr("fuzzyloom_gui.document.learn_model", lambda *_, **__: 1 / 0)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", learned.window.report_fault)
        learned.press(learned.commands.learn)
    assert "Something went wrong" in learned.banner and "Traceback" not in learned.banner
    assert "ZeroDivisionError" in error_log.read_text()
    assert learned.document.project == before == load_project(copies(tmp_path)[0])[0]
    assert learned.commands.learn.isEnabled()


def test_a_number_that_is_still_being_typed_is_saved(learned, tmp_path):
    field = learned.go_to("ga").form.fields["seed"]
    field.setFocus()
    field.selectAll()
    learned.qtbot.keyClicks(field, "42")
    learned.press(learned.commands.save, tmp_path / "a.fuzzyloom")
    assert load_project(tmp_path / "a.fuzzyloom")[0].settings.seed == 42
