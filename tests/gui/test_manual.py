import re

from PySide6.QtCore import Qt, QUrl

from fuzzyloom_gui.dialogs.manual import PAGES, anchor
from fuzzyloom_resources import MANUAL


def test_f1_opens_the_manual_whose_links_and_search_work(user):
    user.qtbot.keyClick(user.window, Qt.Key.Key_F1)
    manual = user.commands.manual
    assert manual.isVisible() and manual.page.toPlainText().startswith("Learn rules from a table")
    manual.page.anchorClicked.emit(QUrl("tables.md#limits"))
    assert manual.contents.currentItem().text() == "Tables"
    assert manual.page.verticalScrollBar().value() > 0
    manual.page.anchorClicked.emit(QUrl("https://example.org/a.md"))
    assert manual.contents.currentItem().text() == "Tables"
    user.qtbot.keyClicks(manual.search, "confusion matrix")
    shown = [line for line in range(manual.contents.count()) if not manual.contents.isRowHidden(line)]
    assert 0 in shown and len(shown) < 4


def test_every_page_link_and_picture_exists():
    assert all((MANUAL / f"{name}.md").exists() for name in PAGES)
    for page in (*MANUAL.rglob("*.md"), MANUAL.parent / "README.md"):
        for file, heading in re.findall(
            r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if heading:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert heading in map(anchor, headings), (page.name, file, heading)
