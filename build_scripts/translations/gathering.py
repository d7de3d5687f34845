"""Find every string that users see. lupdate cannot: most reach `tr` through variables, tables or messages."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from build_scripts.processes import ROOT
from build_scripts.translations.tracing import Source, called
from fuzzyloom.formats.rule_text.rows import Extra
from fuzzyloom.model.sets import PARAMETERS
from fuzzyloom_gui.widgets.fields import english_label

_ENGLISH_ONLY = re.compile(r"fuzzyloom/(cli/|estimators|__init__|formats/workbook/sheets)|_gui/app\.py")
# These write or recognise other programs' text, so English in them is no sign of an oversight.
_FULL_OF_SYNTAX = re.compile(r"formats/(code|program|workbook|model_files)/|data/(dates|grid|xlsx)\.py")
_FOR_PROGRAMMERS = re.compile(r"compile|pattern|whole_cell|setStyleSheet|error|(?!User)\w*Error")
_ALLOWED = "# stays English"

# Calls that take text to translate, with the positions and keywords where they take it.
_TAKERS: dict[str, tuple[int | str, ...]] = {
    "tr": (0,),
    "local": (0,),
    "of": (1,),
    "Message": (1,),
    "About": (0, 1, "label", "help", "unset"),
    "Example": ("title", "summary", "credit"),
}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_PROSE = re.compile(
    r"(?!Fuzzyloom \{\}$)[^<>=|\\;_\n]*\b[A-Za-z][a-z]+ (?:[a-z]{2,}\b|\{\})[^<>=|\\;_]*"
    r"|\{\} [a-z]{2,}[ a-z.]*"
)


@dataclass
class Gathered:
    """`texts` gives each one's first file. `words` are those that the engine needs to be handed."""

    texts: dict[str, str] = field(default_factory=dict)
    words: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)


def gather(root: Path = ROOT) -> Gathered:
    paths = sorted(path for top in ("engine", "gui", "resources") for path in (root / top).rglob("*.py"))
    return _Search(root, Source(p for p in paths if not _ENGLISH_ONLY.search(p.as_posix()))).found


class _Search:
    def __init__(self, root: Path, source: Source) -> None:
        self._root, self._source, self.found = root, source, Gathered()
        self._reached: set[ast.AST] = set()
        for name, argument in self._arguments():
            self._follow(name, argument)
        self._add_choices()
        for node in source.nodes:
            if isinstance(node, ast.Constant | ast.JoinedStr) and node not in self._reached:
                self._judge(node)

    def _arguments(self) -> Iterator[tuple[str, ast.expr]]:
        for name, places in _TAKERS.items():
            for call in self._source.calls[name]:
                given = dict(enumerate(call.args)) | {k.arg: k.value for k in call.keywords}
                yield from ((name, given[place]) for place in places if place in given)
                inside = self._source.around(call)
                if name in ("tr", "local") and not any(
                    isinstance(n, ast.FunctionDef | ast.Lambda) for n in inside
                ):
                    self._fault(call, "this runs on import, before the language is chosen")
        for call in self._source.calls["map"]:
            if called(call.args[0]) in ("tr", "local"):
                yield called(call.args[0]), call.args[1]

    def _follow(self, taker: str, argument: ast.expr) -> None:
        for origin in self._source.origins(argument, set()):
            self._reached.add(origin)
            text = _text(origin)
            grown = isinstance(self._source.parent[origin], ast.AugAssign)
            if not isinstance(origin, ast.Constant) or grown:
                if _has_words(text):
                    self._fault(origin, "text made of pieces cannot be translated: use one whole template")
            elif called(argument) != "capitalize":  # `_add_choices` has the one such table
                self._add(text, origin, is_word=taker == "local")

    def _judge(self, node: ast.Constant | ast.JoinedStr) -> None:
        """A literal that could not be traced to any translating call."""
        text, path = _text(node), self._source.file[node]
        if isinstance(self._source.parent[node], ast.Expr | ast.JoinedStr) or not _has_words(text):
            return
        calls = (called(outer) for outer in self._source.around(node) if isinstance(outer, ast.Call))
        if _FULL_OF_SYNTAX.search(path.as_posix()) or any(map(_FOR_PROGRAMMERS.fullmatch, calls)):
            return
        if text in self.found.texts or not _PROSE.fullmatch(re.sub(r"\{[\w:,.%]*\}", "{}", text)):
            return
        if _ALLOWED not in path.read_text(encoding="utf-8").splitlines()[node.lineno - 1]:
            advice = f"pass it to tr, Message.of or local, or end the line with `{_ALLOWED}`"
            self._fault(node, f"{text!r} is never translated: {advice}")

    def _add_choices(self) -> None:
        """Text that is worked out from values: choices, the parts of shapes, and headings of copied rules."""
        shown: list[ast.AST] = [call.args[0] for call in self._source.calls["choices_of"]]
        shown += [self._source.parent[call] for call in self._source.calls["About"]]
        names = {
            called(part)
            for node in shown
            for part in ast.walk(node)
            if isinstance(part, ast.Name | ast.Attribute)
        }
        for node in self._source.nodes:
            if isinstance(node, ast.ClassDef) and node.name in names and "StrEnum" in map(called, node.bases):
                for member in node.body:
                    if isinstance(member, ast.Assign):
                        self._add(english_label(_text(member.value)), node)
        for name in (name for names in PARAMETERS.values() for name in names):
            self.found.texts.setdefault(name.capitalize(), "engine/fuzzyloom/model/sets.py")
        for extra in Extra:
            self.found.texts.setdefault(extra.value, "engine/fuzzyloom/formats/rule_text/rows.py")
            self.found.words.add(extra.value)

    def _add(self, text: str, node: ast.AST, is_word: bool = False) -> None:
        if _has_words(text) or text == "1,000":
            self.found.texts.setdefault(text, self._file(node))
            self.found.words |= {text} if is_word else set()

    def _fault(self, node: ast.expr, advice: str) -> None:
        if (fault := f"{self._file(node)}:{node.lineno}: {advice}") not in self.found.faults:
            self.found.faults.append(fault)

    def _file(self, node: ast.AST) -> str:
        return self._source.file[node].relative_to(self._root).as_posix()


def _text(node: ast.AST) -> str:
    """With `{}` for whatever is not literal."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr(parts):
            return "".join(map(_text, parts))
        case ast.BinOp(left, _, right):
            return _text(left) + _text(right)
    return "{}"


def _has_words(text: str) -> bool:
    return bool(re.search("[A-Za-z]", _PLACEHOLDER.sub("", text)))
