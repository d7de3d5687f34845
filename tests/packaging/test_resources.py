import csv
from xml.etree import ElementTree

import pytest

from fuzzyloom_resources import EXAMPLES, ICON, icon_path

SHAPES = {
    "concrete.csv": (1030, "Strength (MPa)"),
    "cars.csv": (392, "Fuel economy (mpg)"),
    "el_nino.csv": (732, "Sea temperature (°C)"),
    "penguins.csv": (344, "Body mass (g)"),
}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.path.name)
def test_an_example_is_whole_ends_with_its_target_and_is_credited(example):
    header, *rows = csv.reader(example.path.read_text(encoding="utf-8-sig").splitlines())
    assert (len(rows), header[-1]) == SHAPES[example.path.name]
    assert {len(row) for row in rows} == {len(header)}
    assert f"{len(rows):,}" in example.summary
    assert example.path.name in example.path.with_name("CREDITS").read_text(encoding="utf-8")


def test_action_icons_share_a_size_and_follow_the_theme():
    names = {path.stem for path in ICON.parent.glob("*.svg")} - {ICON.stem}
    assert names >= {"open", "learn", "stop", "predict", "save", "undo", "redo"}
    for name in names:
        svg = ElementTree.parse(icon_path(name)).getroot()
        assert (svg.get("viewBox"), svg.get("stroke")) == ("0 0 24 24", "currentColor")
