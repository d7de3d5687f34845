import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fuzzyloom.data.table import Kind
from fuzzyloom.learning.settings import Method
from fuzzyloom_gui.dialogs.reading import ReadingDialog


def test_the_preview_shows_what_was_skipped_and_changes_how_the_file_is_read(user, tmp_path):
    rows = "".join(f"{n % 3};{n},5;{2 * n}\n" for n in range(20))
    (path := tmp_path / "a.csv").write_text(f"Tests of May\n\nmix;x;y\n{rows}", encoding="utf-16")
    user.open(path)
    user.press(user.commands.reading)
    dialog = user.window.findChild(ReadingDialog)
    assert [dialog.raw.item(line, 0).font().strikeOut() for line in range(3)] == [True, False, False]
    shown = {name: field.currentText() for name, field in dialog.fields.items() if field.isVisible()}
    assert shown["encoding"].startswith("Automatic: UTF-16") and "sheet" not in shown
    assert (shown["separator"], shown["header_row"]) == ("Automatic: Semicolon", "Automatic: Row 3")

    dialog.fields["encoding"].setCurrentText("UTF-8")
    user.settle()
    assert "not text in the encoding" in dialog.problem.text() and not dialog.ok.isEnabled()
    dialog.fields["encoding"].setCurrentIndex(0)
    user.settle()
    dialog.kind.setCurrentText("Categories")
    user.settle()
    user.click(dialog.ok)
    user.settle()
    assert [column.kind for column in user.document.table.columns] == [
        Kind.CATEGORY,
        Kind.NUMBER,
        Kind.NUMBER,
    ]

    user.press(user.commands.save, project := tmp_path / "a.fuzzyloom")
    user.press(user.commands.close)
    user.open(project)
    assert user.document.table.columns[0].kind is Kind.CATEGORY


def test_a_file_that_gives_no_table_can_be_read_another_way(user, tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "a,b\n" + "".join(f"{n},{n * n}\n" for n in range(9)) + "1,2,3,4\n"
    )
    user.open(path)
    assert "Row 11" in user.banner
    user.click(user.window.workspace.banner.remedy)
    user.settle()
    dialog = user.window.findChild(ReadingDialog)
    assert "Row 11" in dialog.problem.text()
    dialog.reject()
    assert not user.document.is_open


def test_pasted_cells_are_learned_from_saved_with_the_project_and_predicted(user, tmp_path):
    QApplication.clipboard().setText("x\ty\n" + "".join(f"{n}.5\t{2 * n + 1}\n" for n in range(30)))
    user.qtbot.keyClick(user.window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    user.learn(method=Method.COMPACT)
    user.press(user.commands.save, project := tmp_path / "a.fuzzyloom")
    user.press(user.commands.close)
    user.open(project)
    assert user.document.table.rows == 30
    QApplication.clipboard().setText(" X \n10\n12\n")
    user.press(user.commands.predict_pasted)
    np.testing.assert_allclose(user.document.predictions.table.find("y predicted").values, [20, 24], atol=0.3)


def test_a_column_can_be_left_out_and_put_back_by_keyboard(user, plants):
    user.open(plants)
    columns = user.go_to("data").columns
    columns.setCurrentIndex(columns.model().index(3, 0))
    user.qtbot.keyClick(columns, Qt.Key.Key_Space)
    user.settle()
    assert user.document.project.roles.inputs == ("Water (l)", "Soil")
    assert [columns.model().index(line, 1).data() for line in range(4)] == [
        "ID",
        "Constant",
        "Input",
        "Ignored",
    ]
    user.qtbot.keyClick(columns, Qt.Key.Key_Space)
    assert user.document.project.roles.inputs == ("Water (l)", "Light", "Soil")
