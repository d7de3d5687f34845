import base64
from html.parser import HTMLParser

import pytest
from PySide6.QtGui import QImage

from fuzzyloom.learning.settings import Method
from fuzzyloom.model.sentences import Sentences
from fuzzyloom_gui import theme


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.images = set(), [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "img":
            self.images.append(QImage.fromData(base64.b64decode(dict(attributes)["src"].split(",")[1])))

    def handle_data(self, data):
        self.texts.append(data)


def export(user, path):
    user.press(user.commands.export)
    dialog = user.commands.export_dialog
    dialog.choices[path.suffix].click()
    user.settle()
    user.file = path
    user.click(dialog.export)
    user.settle()
    return path


@pytest.fixture
def dark(configured):
    theme.apply_theme(theme.Theme.DARK)
    yield
    theme.apply_theme(theme.Theme.LIGHT)


def test_the_report_has_the_verdict_and_rules_keeps_names_as_text_and_prints_light(
    user, write_csv, tmp_path, dark
):
    names = ("<script>alert(1)</script>", "Nhiệt độ", "=1+1")
    a, b = [n % 11 for n in range(99)], [n % 9 + 0.5 for n in range(99)]
    y = [abs(p - 5) * 3 + q for p, q in zip(a, b, strict=True)]
    user.open(
        write_csv(
            "a.csv", **dict(zip(names, (a, b, y), strict=True)), note=[f"secret {n}" for n in range(99)]
        )
    )
    user.learn(method=Method.PLAIN, seed=4711)
    page, system = Parsed(export(user, tmp_path / "r.html")), user.document.system
    assert user.go_to("accuracy").headline.text() in page.texts
    assert {*names, "4711", *map(Sentences(system).rule, system.rules)} <= {*page.texts}
    assert "script" not in page.tags and not any("secret" in text for text in page.texts)
    assert len(page.images) >= 4
    assert all(image.pixelColor(2, 2).lightness() > 240 for image in page.images)
    assert export(user, tmp_path / "r.pdf").read_bytes().count(b"/Subtype /Image") >= 4


def test_a_design_with_no_data_has_a_report_too(user, tmp_path):
    user.press(user.commands.fan_example)
    page = Parsed(export(user, tmp_path / "r.html"))
    assert sum(text.startswith("IF ") for text in page.texts) == 12
    assert not any("Typically off" in text for text in page.texts)


def test_a_forecast_is_reported_by_its_back_test_and_its_future(user, write_csv, tmp_path):
    months = [f"{2010 + n // 12}-{n % 12 + 1:02d}-01" for n in range(72)]
    user.open(
        write_csv("a.csv", month=months, flow=[20 + abs(n % 12 - 6) + n * 7 % 5 / 10 for n in range(72)])
    )
    user.press(user.commands.learn)
    page = Parsed(export(user, tmp_path / "r.html"))
    assert user.go_to("forecast").headline.text() in page.texts
    assert any(text.startswith("2016-01") for text in page.texts)
    assert not any("written by hand" in text for text in page.texts)
