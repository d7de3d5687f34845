"""One Python file that needs only the standard library."""

import math
from string import Template

from fuzzyloom.formats.code.listing import MADE_BY, Listing, describe
from fuzzyloom.formats.code.printing import Language, indented
from fuzzyloom.formats.program.notation import ARITHMETIC
from fuzzyloom.formats.program.support import check
from fuzzyloom.formats.program.translation import Part
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.messages import Message

_PYTHON = Language(
    operations=ARITHMETIC
    | {
        "=": "{} == {}",
        "and": "{} and {}",
        "or": "{} or {}",
        "not": "not {}",
        "where": "{1} if {0} else {2}",
        "min": "min({}, {})",
        "max": "max({}, {})",
        "abs": "abs({})",
        "exp": "math.exp({})",
        "ln": "math.log({})",
        "sqrt": "math.sqrt({})",
        "blank": "_is_blank({})",
        "precise": "{0}",
        "counter": "float(i)",
    },
    truths=("False", "True"),
    define=("{} = {}", "{} = {}"),
    assign="{} = {}",
    comment="# {}",
    only_if=("if {test}:", ""),
    repeat=("for i in range({times}):", ""),
    parameter="{}",
    function="def {name}({parameters}):\n    return {value}",
)

_FRAME = Template('''\
"""$made_by

predict(*inputs) gives the answer, and details(*inputs) also says how far to trust it. Give the inputs in
the order of INPUTS: a category as its label, and a blank as None. Run this file to test it.
"""

import math
import unicodedata

# Each name, with its categories if it has any.
INPUTS = [
$inputs
]
ANSWERS = [
$answers
]
FLAGS = $flags


def predict(*inputs):
    """A number, which is NaN if blank, or a class, which is None. Several outputs give a tuple."""
    found = details(*inputs)
    return $predicted


def details(*inputs):
    """Every one of ANSWERS by name, and under "flags" the reasons to take care."""
    if len(inputs) != len(INPUTS):
        raise TypeError(f"The model takes these inputs: {[name for name, _ in INPUTS]}")
    values, flags = _infer([_encode(value, labels) for value, (_, labels) in zip(inputs, INPUTS)])
    found = {name: _decode(value, labels) for value, (name, labels) in zip(values, ANSWERS)}
    found["flags"] = [name for bit, name in FLAGS.items() if flags & bit]
    return found


def _encode(value, labels):
    text = str(value).strip()
    if not text or (not isinstance(value, str) and text in ("None", "nan", "<NA>", "NaT")):
        return math.nan
    if not labels:
        return float(value)
    if isinstance(value, float):
        text = f"{value:.15g}"
    if text in labels:
        return labels.index(text)
    return {_fold(label): code for code, label in enumerate(labels)}.get(_fold(text), -1)


def _decode(value, labels):
    if not labels:
        return value
    return None if _is_blank(value) else labels[int(value)]


def _fold(text):
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def _is_blank(x):
    return not math.isfinite(x)


${functions}def _infer(inputs):
$body
    return [
$results
    ], int($flag_value)


# Made-up rows, encoded, with Fuzzyloom's own answers and flags.
_VECTORS = [
$vectors
]
_TOLERANCES = $tolerances


def self_test():
    """The number of test rows on which this file differs from Fuzzyloom."""
    failures = 0
    for inputs, expected, expected_flags in _VECTORS:
        values, flags = _infer(inputs)
        failures += flags != expected_flags or not all(
            _is_blank(value) if _is_blank(wanted) else abs(value - wanted) <= tolerance
            for value, wanted, tolerance in zip(values, expected, _TOLERANCES)
        )
    return failures


if __name__ == "__main__":
    if self_test():
        raise SystemExit("The self-test failed.")
    print("The self-test passed.")
''')


def losses(model: Model) -> list[Message]:
    check(model)
    return []


def write(model: Model, name: str) -> bytes:
    inputs = model.system.inputs
    listing = Listing(model, _PYTHON, "", [f"inputs[{at}]" for at in range(len(inputs))])
    text, comment, answers = listing.printer.text, listing.printer.comment, listing.answers
    results = [
        text(a.value) + ("," if a.known is True else f" if {text(a.known)} else math.nan,") for a in answers
    ]
    return _FRAME.substitute(
        made_by=MADE_BY,
        inputs=indented([f"{(v.name, v.categories)!r},  {comment(describe(v))}" for v in inputs]),
        answers=indented([f"{(a.title, a.output.categories if a.is_class else ())!r}," for a in answers]),
        flags={flag.value: flag.name for flag in Flag},
        predicted=", ".join(f"found[{a.title!r}]" for a in answers if a.part is Part.PREDICTED),
        functions="".join(f"{function}\n\n\n" for function in listing.functions),
        body=indented(listing.body),
        results=indented(results, 2),
        flag_value=listing.flags,
        vectors=indented([f"({_list(v.inputs)}, {_list(v.answers)}, {v.flags})," for v in listing.vectors]),
        tolerances=_list(listing.tolerances),
    ).encode()


def _list(numbers: list[float]) -> str:
    return "[" + ", ".join("math.nan" if math.isnan(number) else repr(number) for number in numbers) + "]"
