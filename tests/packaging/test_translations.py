"""Every string that users see is translated, and the compiled files say what the .ts file says."""

import json
from textwrap import dedent

import pytest
from PySide6.QtCore import QTranslator

from build_scripts.translations.catalogue import Catalogue
from build_scripts.translations.gathering import gather
from fuzzyloom.formats.rule_text.cursor import token_keys
from fuzzyloom.formats.rule_text.keywords import ONE_WORD
from fuzzyloom_gui.text import CONTEXT
from fuzzyloom_resources import LANGUAGES, TRANSLATIONS


@pytest.fixture(scope="module")
def source():
    return gather()


@pytest.fixture(params=sorted(set(LANGUAGES) - {"en"}))
def catalogue(request, source):
    return Catalogue(TRANSLATIONS / f"{request.param}.ts", source)


def command(catalogue):
    return f"python -m build_scripts.translations {catalogue.path.stem}"


def refuse(lines, advice=""):
    if lines:
        pytest.fail("\n".join([advice, *lines]), pytrace=False)


def test_no_text_escapes_translation(source):
    refuse(source.faults)


def test_every_string_has_a_finished_translation(catalogue):
    advice = f"In a file, translate each line after its tab. Then run `{command(catalogue)} --fill FILE`:"
    refuse(catalogue.missing(), advice)


def test_translations_keep_their_placeholders(catalogue):
    refuse(catalogue.mismatched())


def test_the_compiled_files_are_up_to_date(catalogue):
    translator = QTranslator()
    assert translator.load(str(catalogue.path.with_suffix(".qm")))
    stale = [key[1] for key, text in catalogue.entries.items() if (translator.translate(*key) or "") != text]
    words = json.loads(catalogue.path.with_suffix(".json").read_bytes())
    stale += [text for text, _ in words.items() ^ catalogue.words().items()]
    refuse(stale, f"Run `{command(catalogue)}`. These have changed:")


def test_the_keywords_that_end_a_name_are_single_distinct_words(catalogue):
    keys = {keyword.lower(): token_keys(catalogue.words()[keyword]) for keyword in ONE_WORD}
    assert {len(tokens) for tokens in keys.values()} == {1}
    assert len({tokens[0] for tokens in keys.values()}) == len(keys)


def gathered(tmp_path, code):
    (folder := tmp_path / "engine" / "fuzzyloom").mkdir(parents=True)
    (folder / "sample.py").write_text(dedent(code), encoding="utf-8")
    return gather(tmp_path)


def test_gathering_follows_variables_tables_and_helpers(tmp_path):
    found = gathered(
        tmp_path,
        """
        _TABLE = {"key": ("In a table", "Beside it")}

        def _complain(text="By default"):
            return UserError.of("a-kind", text)

        def work(flag):
            template = "One way" if flag else _TABLE["key"][0]
            _complain("Handed on")
            return Message.of("a-kind", template), local("Word")
        """,
    )
    assert {"In a table", "Beside it", "By default", "One way", "Handed on", "Word"} <= set(found.texts)
    assert not {"a-kind", "key"} & set(found.texts)
    assert ("Word" in found.words, "One way" in found.words, found.faults) == (True, False, [])


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("def f(n): return tr(f'{n} rules')", "made of pieces"),
        ("def f(end): return Message.of('kind', 'No rule ' + end)", "made of pieces"),
        ("def f(label): label.setText('Nothing to show')", "never translated"),
        ("def f(n): return Message.of('kind', 'It is {x}.', x=f'about {n}')", "never translated"),
        ("TITLE = tr('Rules')", "runs on import"),
    ],
)
def test_gathering_finds_text_that_cannot_be_translated(tmp_path, code, advice):
    assert advice in gathered(tmp_path, code).faults[0]


def test_missing_lines_can_be_filled_in_and_saved(tmp_path):
    source = gathered(tmp_path, r"def f(): return tr('{count} rules\nhere')")
    catalogue = Catalogue(tmp_path / "vi.ts", source)
    (line,) = (line for line in catalogue.missing() if "count" in line)
    assert catalogue.fill(f"{line}{{so}} luật\nNo such text\tKhông có") == ["No such text\tKhông có"]
    assert len(catalogue.mismatched()) == 1
    catalogue.fill(line + r"{count} luật\nở đây")
    catalogue.save()
    saved = Catalogue(catalogue.path, source)
    assert saved.entries[CONTEXT, "{count} rules\nhere"] == "{count} luật\nở đây"
    assert line not in saved.missing()
    assert not saved.mismatched()
