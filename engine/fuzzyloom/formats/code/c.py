"""One C99 file that is also valid C++. It needs only math.h, and keeps the model in the code, not in RAM."""

import math
import unicodedata
from collections.abc import Iterator
from string import Template

from fuzzyloom.formats.code import words
from fuzzyloom.formats.code.listing import MADE_BY, Listing, describe, describe_answer
from fuzzyloom.formats.code.printing import Language, indented
from fuzzyloom.formats.program.notation import ARITHMETIC
from fuzzyloom.formats.program.support import check
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.inputs import Flag, category_codes
from fuzzyloom.messages import Message
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.variables import Variable

_SMALL_BOARD_PARTS = 150  # conditions and terms of formulas

_C = Language(
    operations=ARITHMETIC
    | {
        "=": "{} == {}",
        "and": "{} && {}",
        "or": "{} || {}",
        "not": "!{}",
        "where": "{} ? {} : {}",
        "min": "fmin({}, {})",
        "max": "fmax({}, {})",
        "abs": "fabs({})",
        "exp": "exp({})",
        "ln": "log({})",
        "sqrt": "sqrt({})",
        "blank": "(!(fabs({}) < INFINITY))",  # the Arduino library's isfinite can miss a NAN
        "precise": "sizeof(double) > 4 ? {} : {}",
        "counter": "(i)",
    },
    truths=("0", "1"),
    define=("double {} = {};", "int {} = {};"),
    assign="{} = {};",
    comment="/* {} */",
    only_if=("if ({test}) {{", "}}"),
    repeat=("for (int i = 0; i < {times}; i++) {{", "}}"),
    parameter="double {}",
    function="static double {name}({parameters})\n{{\n    return {value};\n}}\n\n",
)

_FRAME = Template("""\
/* $made_by
 *
 *     double inputs[${P}_INPUTS], answers[${P}_ANSWERS];
 *     inputs[$first_input] = ...;    and so on, with NAN for a blank
 *     unsigned flags = ${p}_predict(inputs, answers);
 *
 * A blank answer is NAN. Take care when the flags are not 0. Do not compile with -ffast-math.
 * In an Arduino sketch, rename this file to end in .h, and include it.
 * To test it: cc -DFUZZYLOOM_SELF_TEST this_file.c -lm, and run the result.
 */

#include <math.h>

enum {
$inputs
    ${P}_INPUTS
};

enum {
$answers
    ${P}_ANSWERS
};

/* The flags. */
enum { $flags };

$categories${functions}unsigned ${p}_predict(const double inputs[], double answers[])
{
    (void)inputs;
$body
    return (unsigned)($flag_value);
}

$codes$labels/* The number of made-up rows on which this code differs from Fuzzyloom. */
int ${p}_self_test(void)
{
    static const struct {
        double inputs[${P}_INPUTS], answers[${P}_ANSWERS];
        unsigned flags;
    } rows[] = {
$vectors
    };
    static const double tolerances[] = $tolerances;
    int failures = 0;
    for (unsigned row = 0; row < sizeof rows / sizeof *rows; row++) {
        double answers[${P}_ANSWERS];
        int right = ${p}_predict(rows[row].inputs, answers) == rows[row].flags;
        for (int i = 0; i < ${P}_ANSWERS; i++) {
            double wanted = rows[row].answers[i];
            right = right && (isnan(wanted) ? isnan(answers[i]) : fabs(answers[i] - wanted) <= tolerances[i]);
        }
        failures += !right;
    }
    return failures;
}

#ifdef FUZZYLOOM_SELF_TEST
int main(void)
{
    return ${p}_self_test();
}
#endif
""")

_CODES = Template("""\
/* The next byte of a label. Loosely, it passes over spacing and ignores the case of A to Z. */
static int ${p}_next(const char **text, int loosely)
{
    int found;
    do
        found = (unsigned char)*(*text)++;
    while (loosely && (found == ' ' || found == '_' || (found >= '\\t' && found <= '\\r')));
    return loosely && found >= 'A' && found <= 'Z' ? found - 'A' + 'a' : found;
}

/* The value of a category input for a label in UTF-8: -1 if it is unseen, and NAN if it is blank. */
double ${p}_code(int input, const char *label)
{
    static const struct {
        int input, code;
        const char *label;
    } known[] = {
$spellings
    };
    const char *start = label;
    double code = start && ${p}_next(&start, 1) ? -1 : NAN;
    for (int loosely = 1; label && loosely >= 0; loosely--)
        for (unsigned i = 0; i < sizeof known / sizeof *known; i++) {
            const char *one = known[i].label, *other = label;
            int a, b;
            do {
                a = ${p}_next(&one, loosely);
                b = ${p}_next(&other, loosely);
            } while (a == b && a);
            if (known[i].input == input && a == b)
                code = known[i].code;
        }
    return code;
}

""")

_LABELS = Template("""\
/* The label, in UTF-8, of the class in one of the answers. It is empty if the answer is blank. */
const char *${p}_label(int answer, double code)
{
$cases
    return "";
}

""")


def losses(model: Model) -> list[Message]:
    check(model)
    rules = [rule for rule in model.system.rules if rule.enabled]
    formulas = (part for rule in rules for part in rule.conclusions if isinstance(part, Formula))
    parts = sum(len(rule.conditions) for rule in rules) + sum(len(formula.terms) for formula in formulas)
    template = "Nothing is lost, but a model of this size may not fit a board as small as an Arduino Uno."
    return [Message.of("large-code", template)] if parts > _SMALL_BOARD_PARTS else []


def write(model: Model, name: str) -> bytes:
    inputs, prefix = model.system.inputs, words.prefix(name)
    names = {"p": prefix, "P": prefix.upper()}

    def constants(kind: str, titles: list[str]) -> list[str]:
        return [f"{prefix}_{kind}_{found}".upper() for found in words.identifiers(titles)]

    ins = constants("in", [variable.name for variable in inputs])
    listing = Listing(model, _C, prefix, [f"inputs[{constant}]" for constant in ins])
    text, comment, answers = listing.printer.text, listing.printer.comment, listing.answers
    outs = constants("out", [answer.title for answer in answers])
    results = [
        f"answers[{out}] = "
        + (f"{text(a.value)};" if a.known is True else f"{text(a.known)} ? {text(a.value)} : NAN;")
        for out, a in zip(outs, answers, strict=True)
    ]
    labelled = [(v, *pair) for v in model.system.variables for pair in enumerate(v.categories)]
    codes = constants("is", [f"{variable.name[:20]} {label}" for variable, _, label in labelled])
    categories = [f"{constant} = {code}" for constant, (_, code, _) in zip(codes, labelled, strict=True)]
    spellings = [line for constant, v in zip(ins, inputs, strict=True) for line in _spellings(constant, v)]
    cases = [
        f"if (answer == {out} && code == {code}) return {_string(label)};"
        for out, answer in zip(outs, answers, strict=True)
        for code, label in enumerate(answer.output.categories if answer.is_class else ())
    ]
    return _FRAME.substitute(
        names,
        made_by=MADE_BY,
        first_input=ins[0],
        inputs=indented([f"{c}, {comment(describe(v))}" for c, v in zip(ins, inputs, strict=True)]),
        answers=indented([f"{c}, {comment(describe_answer(a))}" for c, a in zip(outs, answers, strict=True)]),
        flags=", ".join(f"{prefix.upper()}_{flag.name} = {flag.value}" for flag in Flag),
        categories="enum {\n    " + ",\n    ".join(categories) + "\n};\n\n" if categories else "",
        functions="".join(listing.functions),
        body=indented([*listing.body, *results]),
        flag_value=listing.flags,
        codes=_CODES.substitute(names, spellings=indented(spellings, 2)) if spellings else "",
        labels=_LABELS.substitute(names, cases=indented(cases)) if cases else "",
        vectors=indented(
            [f"{{{_array(v.inputs)}, {_array(v.answers)}, {v.flags}}}," for v in listing.vectors], 2
        ),
        tolerances=_array(listing.tolerances),
    ).encode()


def _spellings(constant: str, variable: Variable) -> Iterator[str]:
    """C knows the case of only A to Z, so a label with other letters is listed in its usual forms."""
    forms = {
        unicodedata.normalize(form, cased): None
        for label in variable.categories
        if not label.isascii()
        for cased in (label, label.lower(), label.upper(), label.title(), label.capitalize())
        for form in ("NFC", "NFD")
    }
    texts = [text for text in forms | dict.fromkeys(variable.categories) if "\0" not in text]
    for text, code in zip(texts, category_codes(variable, texts), strict=True):
        if code >= 0:
            yield f"{{{constant}, {int(code)}, {_string(text)}}},"


def _string(text: str) -> str:
    plain = set(range(32, 127)) - set(b'"\\?')
    return '"' + "".join(chr(b) if b in plain else f"\\{b:03o}" for b in text.encode(errors="replace")) + '"'


def _array(numbers: list[float]) -> str:
    return "{" + ", ".join("NAN" if math.isnan(number) else f"{number:.15g}" for number in numbers) + "}"
