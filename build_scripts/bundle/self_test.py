"""`--self-test` in a bundle: use each part that freezing could have left behind."""

import importlib
import io
import multiprocessing
import os
import pkgutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from build_scripts.bundle.contents import PACKAGES
from fuzzyloom import cli
from fuzzyloom.data.reading import read_table
from fuzzyloom_resources import EXAMPLES, ICON, MANUAL, TRANSLATIONS


def main() -> None:
    if sys.stderr is None:  # the window's command has no console on Windows
        sys.stdout = sys.stderr = io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        for part in (modules, tables, learning, workers, window):
            part(Path(folder))
            print(f"{part.__name__}: ok")


def modules(_: Path) -> None:
    for name in PACKAGES:
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)


def tables(folder: Path) -> None:
    """A legacy encoding needs chardet's compiled modules and its models."""
    name = "Температура воздуха в помещении"
    path = folder / "legacy.csv"
    path.write_text(f"{name},Скорость вращения вентилятора\n1,2\n3,4\n5,7\n", encoding="cp1251")
    assert read_table(path).columns[0].name == name


def learning(folder: Path) -> None:
    table, project, answers = EXAMPLES[1].path, folder / "model.fuzzyloom", folder / "answers.xlsx"
    for arguments in (["learn", table, "-o", project], ["predict", project, table, "-o", answers]):
        cli.main([str(argument) for argument in arguments], standalone_mode=False)
    assert read_table(answers).rows == read_table(table).rows


def workers(_: Path) -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(_fit_a_line).result()


def _fit_a_line() -> None:
    from scipy import linalg, optimize
    from sklearn.cluster import KMeans
    from sklearn.ensemble import HistGradientBoostingRegressor
    from sklearn.svm import SVR

    x = np.linspace(0, 1, 200)[:, None]
    y = 2 * x[:, 0]
    assert np.allclose([linalg.lstsq(x, y)[0], optimize.lsq_linear(x, y).x], 2)
    for model in (SVR(), HistGradientBoostingRegressor(max_iter=30)):
        assert model.fit(x, y).score(x, y) > 0.9
    assert len(set(KMeans(2, random_state=0).fit_predict(x))) == 2


def window(folder: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    import pyqtgraph
    from PySide6.QtCore import QTranslator
    from PySide6.QtGui import QIcon
    from PySide6.QtSvg import QSvgRenderer
    from PySide6.QtWidgets import QApplication

    from fuzzyloom_gui.dialogs.about import bundled_notices
    from fuzzyloom_gui.main_window import MainWindow
    from fuzzyloom_gui.report.page import Page

    application = QApplication([])
    main_window, plot = MainWindow(), pyqtgraph.PlotWidget()
    plot.plot([1, 3, 2])
    for widget in (main_window, plot):
        for suffix in ("png", "jpg"):
            assert widget.grab().save(str(folder / f"picture.{suffix}"))
    assert QSvgRenderer(str(ICON)).isValid() and not QIcon(str(ICON)).pixmap(32).isNull()
    page = Page("Rules")
    page.picture("A plot", plot.grab().toImage())
    (folder / "page.pdf").write_bytes(page.pdf())
    assert (folder / "page.pdf").read_bytes().startswith(b"%PDF")
    assert QTranslator().load(str(TRANSLATIONS / "vi.qm")) and (TRANSLATIONS / "vi.json").is_file()
    assert (MANUAL / "learn.md").is_file()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in bundled_notices()["Qt"]
    main_window.document.close()
    application.shutdown()
