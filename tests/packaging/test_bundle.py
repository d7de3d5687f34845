"""What can be known of the bundle without freezing it."""

import multiprocessing
import runpy
import sys

import pytest
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from build_scripts.bundle import contents, icons
from build_scripts.processes import ROOT
from fuzzyloom import cli
from fuzzyloom_gui import app
from fuzzyloom_gui.dialogs import about

NEEDED = [
    "PySide6/Qt/lib/libQt6Svg.so.6",
    "PySide6/Qt/plugins/iconengines/libqsvgicon.so",
    "PySide6/Qt/plugins/imageformats/libqjpeg.so",
    "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
    "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
    "PySide6/Qt/plugins/platforms/libqwayland.so",
    "PySide6/plugins/platforms/qwindows.dll",
    "fuzzyloom/formats/templates/model.c",
]
UNUSED = [
    "PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork",
    "PySide6/Qt/lib/libQt6Quick.so.6",
    "PySide6/Qt/plugins/platforms/libqvnc.so",
    "PySide6/Qt6Qml.dll",
    "PySide6/opengl32sw.dll",
    "PySide6/translations/qt_help_de.qm",
    "sklearn/datasets/data/iris.csv",
]


def names(entries):
    return [name for name, _, _ in entries]


def test_unused_parts_stay_out_on_every_system():
    entries = [(name, f"/packages/{name}", "BINARY") for name in NEEDED + UNUSED]
    assert names(contents.wanted(entries)) == NEEDED


def test_a_link_goes_with_its_target():
    library = ("libs/one.so", "/packages/libs/one.so", "BINARY")
    links = [("one.so", "libs/one.so", "SYMLINK"), ("two.so", "libs/two.so", "SYMLINK")]
    assert names(contents.wanted(links, beside=[library])) == ["one.so"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares its libraries")
def test_the_desktop_keeps_its_own_libraries():
    libraries = ("libstdc++.so.6", "libfontconfig.so.1", "libxcb.so.1", "libxcb-cursor.so.0")
    entries = [(name, f"/lib/x86_64-linux-gnu/{name}", "BINARY") for name in libraries]
    assert names(contents.wanted(entries)) == ["libxcb-cursor.so.0"]


@pytest.mark.parametrize(
    ("program", "front"), [("fuzzyloom", "window"), ("fuzzyloom-cli", "cli"), ("FUZZYLOOM-CLI.EXE", "cli")]
)
def test_each_command_lets_workers_turn_off_before_it_starts(monkeypatch, program, front):
    calls = []
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: calls.append("workers"))
    monkeypatch.setattr(cli, "main", lambda: sys.exit(calls.append("cli")))
    monkeypatch.setattr(app, "main", lambda: calls.append("window"))
    monkeypatch.setattr(sys, "executable", program)
    with pytest.raises(SystemExit):
        runpy.run_path(str(ROOT / "build_scripts/bundle/launcher.py"), run_name="__main__")
    assert calls == ["workers", front]


@pytest.mark.parametrize(("draw", "largest"), [(icons.ico, 256), (icons.icns, 1024)])
def test_qt_reads_every_size_of_the_icon_back(qapp, tmp_path, draw, largest):
    path = tmp_path / f"icon.{draw.__name__}"
    path.write_bytes(draw())
    reader = QImageReader(str(path))
    pictures = [reader.read() for at in range(reader.imageCount()) if reader.jumpToImage(at)]
    assert len({picture.width() for picture in pictures}) == 6
    assert max(picture.width() for picture in pictures) == largest
    for picture in pictures:
        assert picture.pixelColor(0, 0).alpha() == 0
        assert picture.pixelColor(picture.rect().center()).alpha() == 255


def test_the_about_box_works_from_a_checkout(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    about.show_about(parent)
    box = parent.findChild(about.AboutDialog)
    assert box.isVisible()
    pages = "".join(page.toPlainText() for page in box.findChildren(QPlainTextEdit))
    assert "The Fuzzyloom maintainers" in pages
    assert "I-Cheng Yeh" in pages
    box.parts.setCurrentText("numpy")
    assert "OpenBLAS" in box.notice.toPlainText()
    box.parts.setCurrentText("PySide6_Essentials")
    assert "LGPL-3.0" in box.notice.toPlainText()


def test_notices_follow_indirect_needs_but_not_development_tools():
    notices = about.package_notices()
    assert {"joblib", "shiboken6"} <= set(notices)
    assert not {"pytest", "pandas"} & set(notices)
