import csv

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLabel, QPushButton

from fuzzyloom import load
from fuzzyloom.data.reading import read_table
from fuzzyloom.learning.settings import Fixed, GaSettings, Method
from fuzzyloom.model.rules import Condition, Word
from fuzzyloom_gui.commands import recent_files


def click_chip(user, row, kind):
    table = user.go_to("rules").table
    index = table.listing.index(row, 1)
    chips = table.painter.placed(index, table.visualRect(index), table.fontMetrics())
    user.click(table.viewport(), next(chip for chip in chips if isinstance(chip.part, kind)).box.center())
    return table.menu


def start_endless_run(user):
    endless = replace(user.document.project.settings, method=Method.FCM_GA, ga=GaSettings(generations=10_000))
    user.document.set_settings(endless)
    user.press(user.commands.learn, wait=False)
    user.qtbot.waitUntil(lambda: len(user.document.steps) > 2, timeout=20_000)


def test_open_learn_stop_edit_undo_save_reopen_predict(user, plants, write_csv, tmp_path):
    user.open(plants)
    assert user.document.project.roles.inputs == ("Water (l)", "Light", "Soil")
    notes = user.go_to("table").notes.text.text()
    assert all(name in notes for name in ("Plant ID", "Site", "Light (6)", "Soil"))

    start_endless_run(user)
    assert user.window.panel("convergence").isVisible()
    user.press(user.commands.stop)
    learned, error = user.document.model, user.document.fit.error
    assert learned.run.stopped
    assert learned.run.scores.rows == 30
    assert learned.run.scores.error < learned.run.scores.average_error / 2

    output = learned.system.outputs[0]
    was = output.position(learned.system.rules[0].conclusions[0].word)
    wrong = output.sets[-1 if was < len(output.sets) / 2 else 0]
    user.pick(click_chip(user, 0, Word), wrong.label)
    assert user.document.system.rules[0].conclusions[0].word == wrong.id
    assert user.document.fit.error > error
    assert "up from" in user.window.status.summary.text()

    user.press(user.commands.undo)
    assert user.document.model == learned
    assert user.document.fit.error == error

    project = tmp_path / "garden.fuzzyloom"
    user.press(user.commands.save, tmp_path / "garden")
    assert not user.window.isWindowModified()
    user.quit()
    user.launch()
    assert recent_files()[0] == project
    user.click(
        next(b for b in user.window.workspace.welcome.findChildren(QPushButton) if b.text() == project.name)
    )
    user.settle()
    assert user.document.model == learned
    assert user.document.fit.sample.held_out.sum() == 30

    new = write_csv("new.csv", **{"SOIL": ["Clay", "sand"], "light": [5, 5], "Water (l)": [5, 99]})
    user.press(user.commands.predict, new)
    expected = load(project).predict([[5, 5, "clay"], [99, 5, "sand"]])
    assert expected[0] == pytest.approx(28, abs=6)
    for name in ("out.csv", "out.xlsx"):
        user.file = tmp_path / name
        user.click(user.window.panel("predictions").save)
        user.settle()
        np.testing.assert_allclose(read_table(user.file).find("Height (cm) predicted").values, expected)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as stream:
        assert "Water (l) is out of range" in list(csv.DictReader(stream))[1]["flags"]


def test_an_example_gives_rules_in_two_clicks(user):
    cards = user.window.workspace.welcome.findChildren(QPushButton)
    user.click(next(card for card in cards if card.accessibleName() == "Penguin body mass"))
    user.settle()
    user.click(user.window.panel("learn").button)
    user.settle()
    assert "THEN Body mass is" in user.window.panel("rules").table.listing.index(0, 1).data()
    assert "Typically off by" in user.window.panel("accuracy").headline.text()


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("empty.csv", b"", "empty"),
        ("photo.csv", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "photo.csv"),
        ("flat.csv", b"a,b\n1,2\n1,2\n1,2\n", "nothing to predict"),
        ("broken.fuzzyloom", b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_a_bad_file_gives_a_message_and_leaves_the_work(learned, tmp_path, name, content, expected):
    project, table = learned.document.project, learned.document.table
    (tmp_path / name).write_bytes(content)
    learned.open(tmp_path / name)
    assert expected in learned.banner
    assert learned.document.project is project
    assert learned.document.table is table
    assert not learned.questions


def test_rules_filter_sort_add_and_delete(learned):
    dock, rules = learned.go_to("rules"), learned.document.system.rules
    listing = dock.table.listing
    learned.type(dock.filter, "soil is clay")
    assert 0 < len(listing.order) < len(rules)
    assert all("Soil is clay" in listing.index(row, 1).data() for row in range(len(listing.order)))

    dock.filter.clear()
    header = dock.table.horizontalHeader()
    learned.click(header.viewport(), header.rect().center())
    learned.settle()
    answers = [rules[at].conclusions[0].word for at in listing.order]
    assert answers == sorted(answers)

    dock.table.selectRow(0)
    doomed = rules[listing.order[0]]
    dock.table.setFocus()
    learned.qtbot.keyClick(dock.table, Qt.Key.Key_Delete)
    assert set(rules) - set(learned.document.system.rules) == {doomed}

    learned.press(dock.commands.add)
    soil = learned.document.system.inputs[2]
    menu = dock.commands.dialog.buttons[soil.id].menu()
    menu.popup(dock.commands.dialog.pos())
    learned.pick(menu, "sand")
    learned.click(dock.commands.dialog.box.buttons()[0])
    assert learned.document.system.rules[-1].conditions == (Condition(soil.id, (1,)),)


def test_the_held_out_figure_changes_only_on_request(learned):
    before = learned.document.model.run.scores.error
    learned.pick(click_chip(learned, 0, Condition), "Not")
    tab = learned.go_to("accuracy")
    assert tab.headline.text().startswith("Before your edits")
    learned.click(tab.measure)
    learned.settle()
    assert tab.headline.text().startswith("As edited")
    assert learned.document.model.edited_scores.error != before == learned.document.model.run.scores.error


def test_settings_typed_in_the_docks_drive_the_run(user, plants):
    user.open(plants)
    ga = user.go_to("ga").form.fields
    user.type(ga["generations"], "4")
    user.type(ga["population"], "6")
    fcm = user.go_to("fcm")
    fcm.variables.setCurrentCell(0, 1)
    fcm.variables.editItem(fcm.variables.currentItem())
    user.type(fcm.variables.indexWidget(fcm.variables.currentIndex()), "5", Qt.Key.Key_Return)
    assert user.document.project.settings.fcm.fixed == (Fixed(name="Water (l)", clusters=5),)
    user.document.set_settings(replace(user.document.project.settings, method=Method.FCM_GA))
    user.press(user.commands.learn)
    assert sum(step.phase == "search" for step in user.document.steps) == 4
    assert len(user.document.system.inputs[0].sets) == 5
    assert 1.1 <= float(fcm.variables.item(0, 2).text()) <= 10


def test_closing_asks_about_unsaved_work(learned, tmp_path):
    learned.window.close()
    assert learned.window.isVisible()
    learned.answers, learned.file = ["Save"], tmp_path / "kept.fuzzyloom"
    learned.window.close()
    learned.settle()
    assert not learned.window.isVisible()
    assert load(learned.file).rules == learned.document.system.rules


def test_closing_during_a_run_leaves_no_worker(user, plants):
    user.open(plants)
    start_endless_run(user)
    user.window.close()
    user.settle()
    assert not user.window.isVisible()
    assert user.document.model is None


def test_learning_again_can_be_undone(learned):
    first = learned.document.model
    learned.learn(max_rules=3)
    assert len(learned.document.system.rules) <= 3
    learned.press(learned.commands.undo)
    assert learned.document.model is first


def test_a_dropped_file_opens_and_markup_in_it_stays_text(user, write_csv):
    x = np.arange(40.0) * 0.37
    path = write_csv("odd.csv", **{"<b>in</b> & {x}": x, "<img src=x>": x**2})
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    drop = QDropEvent(
        QPointF(9, 9), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    )
    user.window.dropEvent(drop)
    user.settle()
    user.learn()
    assert "&lt;b&gt;in&lt;/b&gt; &amp; {x}" in user.go_to("memberships").plot.getAxis("bottom").labelText
    assert all(
        found.textFormat() == Qt.TextFormat.PlainText
        for found in user.window.findChildren(QLabel)
        if "<" in found.text()
    )


def test_an_ambiguous_file_is_asked_about(user, tmp_path):
    path = tmp_path / "dates.csv"
    path.write_text("day,x,y\n03/04/2020,1,2\n07/01/2021,2,5\n05/09/2020,4,3\n")
    user.answers = ["April"]
    user.open(path)
    assert "03/04/2020" in user.questions[0]
    assert user.document.table.columns[0].text(0) == "2020-04-03"
