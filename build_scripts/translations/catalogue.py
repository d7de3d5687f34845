"""One language's Qt Linguist file, and the two files that are compiled from it."""

import json
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from build_scripts.translations.gathering import Gathered
from fuzzyloom_gui.text import CONTEXT

Key = tuple[str, str]  # a context and an English text
_QT_MARK = "::"


class Catalogue:
    """Contexts other than ours hold the text of Qt's own buttons and dialogs, and are kept as they are."""

    def __init__(self, path: Path, source: Gathered) -> None:
        self.path, self._source = path, source
        self.entries: dict[Key, str] = {(CONTEXT, text): "" for text in source.texts}
        self._drafts: dict[Key, str] = {}  # marked as unfinished in Linguist
        for context in ElementTree.parse(path).iter("context") if path.exists() else ():
            for message in context.iter("message"):
                key = context.findtext("name", ""), message.findtext("source", "")
                if key in self.entries or key[0] != CONTEXT:
                    self.entries[key] = ""
                    is_draft = message.find("translation[@type]") is not None
                    (self._drafts if is_draft else self.entries)[key] = message.findtext("translation", "")

    def fill(self, lines: str) -> list[str]:
        """Take lines as `missing` gives them, with translations after the tab. Returns those of no use."""
        unused = []
        for line in filter(str.strip, lines.splitlines()):
            english, _, translation = line.replace("\\n", "\n").partition("\t")
            context, mark, text = english.partition(_QT_MARK)
            key = (context, text) if mark and context.startswith("Q") else (CONTEXT, english)
            if translation and (key in self.entries or key[0] != CONTEXT):
                self.entries[key] = translation
            else:
                unused.append(line)
        return unused

    def missing(self) -> list[str]:
        keys = (key for key, translation in self.entries.items() if not translation)
        names = (text if context == CONTEXT else context + _QT_MARK + text for context, text in keys)
        return [name.replace("\n", "\\n") + "\t" for name in names]

    def mismatched(self) -> list[str]:
        return [
            f"The placeholders differ: {text!r} and {translation!r}"
            for (_, text), translation in self.entries.items()
            if translation and _placeholders(text) != _placeholders(translation)
        ]

    def words(self) -> dict[str, str]:
        """What the engine is handed. A compiled Qt file cannot be listed, nor read without Qt."""
        return {text: found for text in sorted(self._source.words) if (found := self.entries[CONTEXT, text])}

    def save(self) -> None:
        root = ElementTree.Element("TS", version="2.1", language=self.path.stem, sourcelanguage="en")
        contexts: dict[str, ElementTree.Element] = {}
        for (name, text), translation in sorted(self.entries.items()):
            if name not in contexts:
                contexts[name] = ElementTree.SubElement(root, "context")
                ElementTree.SubElement(contexts[name], "name").text = name
            message = ElementTree.SubElement(contexts[name], "message")
            ElementTree.SubElement(message, "source").text = text
            if name == CONTEXT:
                ElementTree.SubElement(message, "extracomment").text = self._source.texts[text].split("/", 2)[
                    2
                ]
            target = ElementTree.SubElement(
                message, "translation", {} if translation else {"type": "unfinished"}
            )
            target.text = translation or self._drafts.get((name, text))
        ElementTree.indent(root)
        _write(
            self.path,
            f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{ElementTree.tostring(root, "unicode")}',
        )

    def compile(self) -> None:
        _write(self.path.with_suffix(".json"), json.dumps(self.words(), ensure_ascii=False, indent=0))
        lrelease = Path(sys.executable).with_name("pyside6-lrelease")
        subprocess.run([lrelease, "-silent", "-nounfinished", self.path], check=True)


def _write(path: Path, text: str) -> None:
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def _placeholders(text: str) -> set[str] | None:
    """None if the braces do not pair up."""
    try:
        fields = [(name, style) for _, name, style, _ in Formatter().parse(text) if name is not None]
    except ValueError:
        return None
    return {f"{name}:{style}" for name, style in fields} | {mark for mark in ("%1", "%2") if mark in text}
