import numpy as np
import pyqtgraph as pg
import pytest

from fuzzyloom.formats.project_file import SUFFIX
from fuzzyloom.learning.settings import Method


@pytest.fixture
def waves(write_csv):
    depth, flow = np.random.default_rng(0).uniform(0, 10, (2, 150)).round(2)
    return write_csv("waves.csv", depth=depth, flow=flow, lift=(np.sin(depth / 2) * (flow - 5)).round(1))


def curves(plot):
    return [item for item in plot.plotItem.items if isinstance(item, pg.PlotCurveItem)]


def has_tab(user):
    tabs = user.window.workspace.tabs
    return "SVM Steps" in [tabs.tabText(at) for at in range(tabs.count()) if tabs.isTabVisible(at)]


def test_the_dock_is_there_only_for_a_support_vector_method(user, waves):
    user.open(waves)
    dock, learn = user.window.docks["svm"], user.go_to("learn")
    assert dock.isHidden() and not dock.toggleViewAction().isEnabled()
    learn.form.fields["method"].setCurrentText("SVM-IF")
    user.settle()
    assert dock in user.window.tabifiedDockWidgets(user.window.docks["learn"]) and not dock.isHidden()
    assert not learn.button.visibleRegion().isEmpty()
    fields = user.go_to("svm").form.fields
    user.type(fields["sigma"], "0.5")
    assert user.document.project.settings.svm.sigma == 0.5
    user.go_to("learn").form.fields["method"].setCurrentText("f-SVM")
    assert not user.go_to("svm").form.fields["similarity"].isEnabled()
    user.go_to("learn").form.fields["method"].setCurrentText("Automatic")
    assert dock.isHidden()


def test_the_steps_show_live_and_again_from_the_saved_project(user, waves, tmp_path):
    user.open(waves)
    document, live = user.document, []
    document.history_changed.connect(lambda: live.append(document.learning and has_tab(user)))
    assert not has_tab(user)
    user.learn(method=Method.SVM_IF, max_rules=8)
    assert any(live) and len(curves(user.go_to("convergence").plot)) == 1

    path = tmp_path / f"waves{SUFFIX}"
    user.press(user.commands.save, path)
    user.open(path)
    tab = user.go_to("svm-steps")
    tab.input.setCurrentText("flow")
    user.settle()
    flow = document.model.run.mergings[1]
    assert (
        len(curves(tab.before)) == len(flow.before) > len(flow.tuned) == len(document.system.inputs[1].sets)
    )
    assert len(curves(tab.after)) == len(flow.merged) + len(flow.tuned)

    assert f"({len(flow.tuned)} words, room for" in user.go_to("checks").neighbours.text()

    user.learn(method=Method.PLAIN, max_rules=3)
    assert not has_tab(user)
