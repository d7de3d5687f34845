from PySide6.QtCore import QPointF, Qt

from fuzzyloom.learning.settings import Method
from fuzzyloom_gui.views.candidates import Candidates


def test_automatic_offers_other_models_by_a_click_and_by_the_slider(user, plants):
    user.open(plants)
    user.document.cores = 2
    user.learn()
    document, tab = user.document, user.go_to("accuracy")
    recommended, chart = document.model, tab.pages[Candidates].panel
    assert chart.isVisible() and "A black box" in tab.details.text()
    assert any(step.phase == "search" for step in document.steps)
    assert user.window.docks["fcm"].isVisible() and user.window.docks["ga"].isVisible()

    at = next(at for at, found in enumerate(recommended.run.candidates) if found.method is Method.FCM_GA)
    place = chart.plot.mapFromScene(chart.plot.view.mapViewToScene(QPointF(*chart.points[at])))
    user.click(chart.plot.viewport(), place)
    user.settle()
    assert document.model.run.method is Method.FCM_GA
    assert f"{document.model.scores.error:.3g}" in tab.headline.text()

    user.qtbot.keyClick(chart.slider, Qt.Key.Key_End)
    user.qtbot.keyClick(chart.slider, Qt.Key.Key_Home)
    user.settle()
    assert len(document.system.rules) == 1
    user.press(user.commands.undo)
    user.press(user.commands.undo)
    assert document.model == recommended


def test_a_text_target_shows_a_confusion_matrix(user, plants):
    user.open(plants)
    user.go_to("data").target.setCurrentText("Soil")
    user.learn()
    tab = user.go_to("accuracy")
    assert tab.headline.text().startswith("Right on") and "commonest" in tab.details.text()
    assert tab.confusion.isVisible() and tab.confusion.verticalHeaderItem(1).text() == "sand"
    cells = [tab.confusion.item(row, column).text() for row in (0, 1) for column in (0, 1)]
    assert sum(int(cell or 0) for cell in cells) == user.document.model.scores.rows
    for name in ("table", "memberships", "convergence", "try", "surface", "checks"):
        user.go_to(name)


def test_cross_validate_and_refit(user, plants):
    user.open(plants)
    user.learn(method=Method.PLAIN, max_rules=3)
    user.press(user.commands.cross_validate)
    tab = user.go_to("accuracy")
    assert "Cross-validated on all 150 rows" in tab.details.text()
    user.press(user.commands.refit)
    assert tab.headline.text().startswith("Before the refit")
    assert not user.commands.refit.isEnabled()


def test_a_copy_of_the_target_is_pointed_out(user, write_csv):
    user.open(
        write_csv(
            "a.csv",
            x=[n % 7 for n in range(60)],
            inches=[n * n / 2.54 for n in range(60)],
            cm=[n * n for n in range(60)],
        )
    )
    user.learn(method=Method.PLAIN)
    assert "“inches” is nearly a copy of “cm”" in user.banner
