from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QPlainTextEdit

from fuzzyloom import load
from fuzzyloom.model.sets import Shape
from tests.engine.formats.model_files import written


def test_an_imported_model_is_a_new_project(user, tmp_path):
    path = written(tmp_path, ".fis", "NumRules=3", "NumRules=4")
    before = path.read_bytes()
    user.open(path)
    assert "Line 7: It says NumRules=4, but there are 3." in user.banner
    assert "101 points" in user.banner
    assert (user.document.name, user.document.path) == ("pump", None)

    tick = user.go_to("logic").like_matlab
    user.click(tick, QPoint(8, tick.height() // 2))
    user.press(user.commands.save, path)  # even if the user picks the same name
    assert path.read_bytes() == before
    assert load(tmp_path / "pump.fis.fuzzyloom").system == load(path, like_matlab=True).system


def test_a_file_that_cannot_be_read_leaves_the_open_model(user, tmp_path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(written(tmp_path, ".fcl"))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))
    user.settle()
    user.open(written(tmp_path, ".fll", "flow is out", "<b>wind</b> is out"))
    assert user.banner == "“pump.fll”, line 22: “<b>wind</b>” is not an input."
    assert len(user.document.system.rules) == 3


def test_many_repairs_are_listed_on_request(user, tmp_path):
    user.open(written(tmp_path, ".fis", "NumMFs=2", "NumMFs=5"))
    assert "4 notes" in user.banner
    user.click(user.window.workspace.banner.remedy)
    listed = [box.toPlainText() for box in user.window.findChildren(QPlainTextEdit) if box.isVisible()]
    assert any(text.count("It says NumMFs=5") == 3 for text in listed)


def test_a_list_of_points_can_take_another_shape(user, tmp_path):
    user.open(written(tmp_path, ".fll", "Triangle 0 0 5", "Discrete 0 0 2 0.8 3 0.8 5 0"))
    user.document.focus.select_word(0, 0)
    form = user.go_to("memberships").form
    assert form.shape.isVisible()
    assert form.shape.get() is Shape.POINTS
    form.shape.put(Shape.TRAPEZOID)
    form.shape.edited.emit()
    assert user.document.system.inputs[0].sets[0].parameters == (0, 2, 3, 5)
