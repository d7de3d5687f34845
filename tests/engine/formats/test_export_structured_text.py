"""The Structured Text export. No compiler is to be had, so blark parses it, and it is run as Python."""

import math
import re

from blark.parse import parse_source_code

from fuzzyloom.formats.code import structured_text
from fuzzyloom.formats.project import Model
from fuzzyloom.model.designs import greenhouse_fan
from tests.engine.formats import exporting

STANDARD = {
    "SEL": lambda choice, if_false, if_true: if_true if choice else if_false,
    **{"MIN": min, "MAX": max, "ABS": abs, "EXP": math.exp, "LN": math.log, "SQRT": math.sqrt},
    **{"INT_TO_LREAL": float, "LREAL_TO_INT": round, "TRUE": True, "FALSE": False},
}
AS_PYTHON = [
    (r"FUNCTION (\w+) : LREAL\nVAR_INPUT\n\s*(.*) : LREAL;\nEND_VAR\n\s*\1 :=", r"def \1(\2): return"),
    (r"(?m)^(END_|VAR|FUNCTION_BLOCK|\s+END_).*", ""),
    (r"(\w+) : \w+;", r"\1 := 0;"),
    (r"FOR i := 0 TO (\d+) DO", r"for i in range(\1 + 1):"),
    (r"IF (.*) THEN", r"if \1:"),
    (r" = ", " == "),
    (r":=", "="),
    (r"\b(AND|OR|NOT)\b", lambda found: found[0].lower()),
]


class Block:
    """An instance of a function block, which keeps its variables from one call to the next."""

    def __init__(self, text, names):
        declarations, _, body = text.rpartition("END_VAR")
        self.__dict__ = dict(names)
        exec(as_python(declarations, indented=True), self.__dict__)
        self._body = as_python(body, indented=True)

    def __call__(self, **inputs):
        self.__dict__.update(inputs)
        exec(self._body, self.__dict__)


def as_python(text, indented=False):
    for pattern, replacement in AS_PYTHON:
        text = re.sub(pattern, replacement, text)
    return compile("if True:\n" * indented + text, "exported", "exec")


def source(model):
    return structured_text.write(model, "1 *) model").decode()


def without_comments(text):
    return re.sub(r"(?s)\(\*.*?\*\)", "", text)


def failures(text):
    functions, block, test = re.split(r"(?m)^(?=FUNCTION_BLOCK)", without_comments(text))
    names = dict(STANDARD)
    exec(as_python(functions), names)
    tester = Block(test, names)
    tester(block=Block(block, names))
    return tester.failures


def test_the_self_test_passes_and_can_fail():
    models = [*exporting.learned().values(), *exporting.hand_made(), *exporting.drawn(40)]
    assert [failures(source(model)) for model in models] == [0] * len(models)
    assert failures(source(Model(system=greenhouse_fan())).replace("MIN(truth", "MAX(truth")) > 0


def test_names_are_legal_and_distinct_whatever_their_case():
    block = without_comments(source(exporting.awkwardly_named())).split("FUNCTION_BLOCK FB_")[1]
    declared = re.findall(r"(\S+) : ", block)
    assert block.isascii()
    assert len({name.lower() for name in declared}) == len(declared) > 2 * len(exporting.NAMES)
    assert all(re.fullmatch(r"[a-z](_?[a-z0-9])*", name) for name in declared)


def test_blark_parses_it():
    text = source(exporting.small_and_varied())
    assert parse_source_code(text).exception is None
    assert parse_source_code(text.replace("END_FOR;", "")).exception is not None
