import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QScrollArea

from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Kept
from fuzzyloom.formats.project_file import load_project
from fuzzyloom.jobs.comparing import compare
from fuzzyloom.model.rules import Formula, Rule
from tests.engine.series.making import future, months, river


@pytest.fixture
def write_river(write_csv):
    return lambda count: write_csv("river.csv", month=months(count), flow=river(150)[:count].round(2))


@pytest.fixture
def forecasting(user, write_river):
    user.open(write_river(144))
    user.click(user.go_to("learn").forecast.button)
    user.settle()
    return user


def column_of(figures, column):
    return [figures.item(row, column).text() for row in range(figures.rowCount())]


def test_from_the_welcome_page_to_saved_future_rows(user, tmp_path):
    welcome = user.window.workspace.welcome
    page = welcome.findChild(QScrollArea)
    assert not page.verticalScrollBar().isVisible() and not page.horizontalScrollBar().isVisible()
    user.click(next(card for card in welcome.findChildren(QPushButton) if "Niño" in card.accessibleName()))
    user.settle()
    dock = user.go_to("learn")
    assert not dock.button.isVisible()
    user.type(dock.forecast.horizon, "3")
    user.click(dock.forecast.button)
    user.settle()
    tab = user.window.panel("forecast")
    assert tab.isVisible() and tab.headline.text().startswith("The rules beat")
    assert column_of(tab.future, 0) == ["2011-01-01", "2011-02-01", "2011-03-01"]
    assert column_of(tab.figures, 0) == ["All", "1", "2", "3"]
    assert "Season length: 12" in dock.forecast.chosen.text()
    assert "°C in the back-test" in user.window.status.summary.text()
    user.file = tmp_path / "future.csv"
    user.click(tab.save)
    user.settle()
    assert user.file.read_text(encoding="utf-8").splitlines()[3].startswith("2011-03-01,2")


def test_the_horizon_changes_without_learning_and_other_choices_ask_for_it(forecasting):
    user, model = forecasting, forecasting.document.model
    box = user.go_to("learn").forecast
    user.type(box.horizon, "1")
    assert user.document.model is model and user.window.panel("forecast").future.rowCount() == 1
    user.click(box.fold)
    user.type(box.lags, "one")
    assert user.document.project.forecast.lags == ()
    user.type(box.lags, "1, 7")
    assert "Press Forecast" in box.chosen.text()
    user.press(user.commands.learn)
    assert "Steps back: 1, 7." in box.chosen.text() and "Press Forecast" not in box.chosen.text()


def test_an_edit_changes_the_forecast_and_undo_brings_the_band_back(forecasting):
    user, document, tab = forecasting, forecasting.document, forecasting.window.panel("forecast")
    before = future(document.forecasting.outlook)
    rule = Rule((), (Formula(document.model.scored_output.id, document.model.scored_output.high),))
    document.edit("Edit", lambda system: replace(system, rules=(rule,)))
    user.settle()
    assert (future(document.forecasting.outlook)[0] > before[0]).all()
    assert tab.headline.text().startswith("Before your edits") and set(column_of(tab.future, 2)) == {"–"}
    user.press(user.commands.undo)
    np.testing.assert_array_equal(future(document.forecasting.outlook), before)
    user.press(user.commands.undo)
    assert not tab.isVisible() and document.forecasting.outlook is None


def test_the_other_views_work_on_the_lagged_rows(forecasting):
    user, document = forecasting, forecasting.document
    for name in ("memberships", "try", "surface", "checks", "rules", "table"):
        user.go_to(name)
    assert "one step ahead" in user.go_to("accuracy").headline.text()
    document.focus.choose_row(100)
    user.settle()
    sample = document.fit.sample
    np.testing.assert_array_equal(document.focus.probe(document.system), sample.x[sample.rows == 100][0])
    assert document.review.evidence and document.review.report
    assert not user.commands.predict.isEnabled()


def test_reopening_with_a_longer_file_refreshes_the_forecast(forecasting, write_river, tmp_path):
    user, system, path = forecasting, forecasting.document.system, tmp_path / "river.fuzzyloom"
    user.press(user.commands.save, path)
    assert load_project(path)[1] is None
    write_river(150)
    user.open(path)
    tab = user.window.panel("forecast")
    assert tab.isVisible() and user.document.system == system
    assert column_of(tab.future, 0)[0] == "2012-07-01" and "learned: 6." in tab.notes.text.text()
    user.press(user.commands.include_data)
    user.press(user.commands.save)
    assert [column.name for column in load_project(path)[1].columns] == ["month", "flow"]


def test_a_column_can_be_marked_as_known_ahead(user, write_csv):
    price = np.random.default_rng(0).normal(10, 2, 72).round(2)
    flow = [*(river(60) - 8 * price[:60]).round(2), *[""] * 12]
    user.open(write_csv("sales.csv", month=months(72), price=price, flow=flow))
    dock = user.go_to("learn")
    user.click(dock.forecast.fold)
    dock.forecast.known.item(0).setCheckState(Qt.CheckState.Checked)
    user.press(user.commands.forecast)
    assert dock.button.isVisible() and "“price”, which is known ahead: 0" in dock.forecast.chosen.text()


def test_only_a_series_is_offered_a_forecast_and_a_short_one_is_told_so(user, plants, write_river):
    user.open(plants)
    assert not user.go_to("learn").forecast.isVisible()
    user.open(write_river(12))
    user.click(user.go_to("learn").forecast.button)
    user.settle()
    assert "too short to forecast" in user.banner and user.document.model is None
    assert user.window.panel("learn").forecast.button.text() == "Forecast"


def test_two_forecasters_with_different_lags_are_compared_and_explained(forecasting):
    user, document = forecasting, forecasting.document
    document.put_kept("Keep", (Kept("First", document.model.alone()),))
    same = document.model.forecaster.recipe.transform.differences
    document.set_forecast(replace(document.project.forecast, lags=(5, 9), differences=same))
    user.press(user.commands.forecast)
    assert type(document.table) is Table and user.window.docks["knowledge"].isHidden()
    models = (document.model, document.project.kept[0].model)
    one, other = (compare(*pair, document.table) for pair in (models, models[::-1]))
    assert one.errors == other.errors[::-1]
    np.testing.assert_allclose(one.answers[:, 0], document.fit.predicted[~document.fit.sample.held_out])
    document.focus.choose_row(int(document.fit.sample.rows[40]))
    np.testing.assert_array_equal(document.focus.probe(document.system), document.fit.sample.x[40])


def test_a_new_forecast_closes_the_dialog_of_an_old_rule(forecasting):
    user, rules = forecasting, forecasting.go_to("rules")
    user.document.focus.select_rules((0,))
    user.document.forecasting.learn()
    rules.table.edit_requested.emit()
    with user.qtbot.waitSignal(rules.commands.dialog.rejected, timeout=20_000):
        user.settle()
