"""A function block in IEC 61131-3 Structured Text. The language has no NaN, so blanks travel as booleans."""

import math
from collections.abc import Iterator
from string import Template

from fuzzyloom.formats.code import words
from fuzzyloom.formats.code.listing import MADE_BY, Listing, describe, describe_answer
from fuzzyloom.formats.code.printing import Language, indented
from fuzzyloom.formats.program.notation import ARITHMETIC, numeral
from fuzzyloom.formats.program.support import check
from fuzzyloom.formats.project import Model
from fuzzyloom.inference.inputs import Flag
from fuzzyloom.messages import Message

_ST = Language(
    operations=ARITHMETIC
    | {
        "=": "{} = {}",
        "and": "{} AND {}",
        "or": "{} OR {}",
        "not": "NOT {}",
        "where": "SEL({0}, {2}, {1})",
        "min": "MIN({}, {})",
        "max": "MAX({}, {})",
        "abs": "ABS({})",
        "exp": "EXP({})",
        "ln": "LN({})",
        "sqrt": "SQRT({})",
        "blank": "(NOT (ABS({}) < 1.0E300))",
        "precise": "{0}",
        "counter": "INT_TO_LREAL(i)",
    },
    truths=("FALSE", "TRUE"),
    define=("{} := {};", "{} := {};"),
    assign="{} := {};",
    comment="(* {} *)",
    only_if=("IF {test} THEN", "END_IF;"),
    repeat=("FOR i := 0 TO {last} DO", "END_FOR;"),
    parameter="{}",
    function="FUNCTION {name} : LREAL\nVAR_INPUT\n    {parameters} : LREAL;\nEND_VAR\n"
    "    {name} := {value};\nEND_FUNCTION\n\n",
)

_FRAME = Template("""\
(* $made_by

   Call an instance of FB_$p with the inputs. Set an input's blank_ to TRUE when it has no value.
   An answer counts only while its known_ is TRUE. Take care when the flags are not 0: they are the sum of
   $flags.
   To test it, call an instance of FB_${p}_self_test once: its failures must be 0. *)

${functions}FUNCTION_BLOCK FB_$p
VAR_INPUT
$inputs
END_VAR
VAR_OUTPUT
$outputs
    flags : INT;
END_VAR
VAR
    i : INT;
$locals
END_VAR
$body
    flags := LREAL_TO_INT($flag_value);
END_FUNCTION_BLOCK

(* Counts the made-up rows on which the block differs from Fuzzyloom. *)
FUNCTION_BLOCK FB_${p}_self_test
VAR_OUTPUT
    failures : INT;
END_VAR
VAR
    block : FB_$p;
END_VAR
    failures := 0;
$tests
END_FUNCTION_BLOCK
""")


def losses(model: Model) -> list[Message]:
    check(model)
    said = [Message.of("try-first", "PLCs differ. Run the file's self-test on yours before you rely on it.")]
    if any(variable.is_category for variable in model.system.variables):
        template = "Categories go in and come out as numbers, not as labels. The file lists them."
        said.append(Message.of("categories-as-numbers", template))
    return said


def write(model: Model, name: str) -> bytes:
    inputs, prefix = model.system.inputs, words.prefix(name)
    ins = words.identifiers(variable.name for variable in inputs)
    listing = Listing(model, _ST, f"F_{prefix}", [f"given_{found}" for found in ins])
    text, comment = listing.printer.text, listing.printer.comment
    outs = words.identifiers(answer.title for answer in listing.answers)
    declared, taken, answered, results = [], [], [], []
    for found, variable in zip(ins, inputs, strict=True):
        kind, value = (
            ("INT", f"INT_TO_LREAL(in_{found})") if variable.is_category else ("LREAL", f"in_{found}")
        )
        declared += [f"in_{found} : {kind}; {comment(describe(variable))}", f"blank_{found} : BOOL;"]
        taken.append(f"given_{found} := SEL(blank_{found}, {value}, 2.0E300);")
    for found, answer in zip(outs, listing.answers, strict=True):
        value = f"SEL(known_{found}, 0.0, {text(answer.value)})"
        kind, value = ("INT", f"LREAL_TO_INT({value})") if answer.is_class else ("LREAL", value)
        answered += [f"out_{found} : {kind}; {comment(describe_answer(answer))}", f"known_{found} : BOOL;"]
        results += [f"known_{found} := {text(answer.known)};", f"out_{found} := {value};"]
    working = [f"{each.text} : {'BOOL' if each.is_truth else 'LREAL'};" for each in listing.printer.names]
    return _FRAME.substitute(
        p=prefix,
        made_by=MADE_BY,
        flags=", ".join(f"{flag.value} for {flag.name}" for flag in Flag),
        functions="".join(listing.functions),
        inputs=indented(declared),
        outputs=indented(answered),
        locals=indented([*(f"given_{found} : LREAL;" for found in ins), *working]),
        body=indented([*taken, *listing.body, *results]),
        flag_value=listing.flags,
        tests=indented(_tests(model, listing, ins, outs)),
    ).encode()


def _tests(model: Model, listing: Listing, ins: list[str], outs: list[str]) -> Iterator[str]:
    for vector in listing.vectors:
        arguments = []
        for found, variable, value in zip(ins, model.system.inputs, vector.inputs, strict=True):
            arguments.append(f"blank_{found} := {_ST.truths[math.isnan(value)]}")
            if not math.isnan(value):
                arguments.append(
                    f"in_{found} := {int(value) if variable.is_category else numeral(value).text}"
                )
        right = [f"(block.flags = {vector.flags})"]
        for found, answer, wanted, tolerance in zip(
            outs, listing.answers, vector.answers, listing.tolerances, strict=True
        ):
            right.append(f"(NOT block.known_{found})" if math.isnan(wanted) else f"block.known_{found}")
            if not math.isnan(wanted):
                near = f"ABS(block.out_{found} - {numeral(wanted).text}) <= {numeral(tolerance).text}"
                right.append(f"(block.out_{found} = {int(wanted)})" if answer.is_class else f"({near})")
        yield f"block({', '.join(arguments)});"
        yield f"IF NOT ({' AND '.join(right)}) THEN"
        yield "    failures := failures + 1;"
        yield "END_IF;"
