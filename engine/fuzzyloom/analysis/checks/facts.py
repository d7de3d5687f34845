"""Where a model breaks a fact that the user has stated."""

from functools import partial

import numpy as np

from fuzzyloom.analysis.boxes import guaranteed
from fuzzyloom.analysis.checks.report import Finding, Fix, Results
from fuzzyloom.analysis.directions import LINES, breaches
from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.spread import spread_rows
from fuzzyloom.arrays import Floats
from fuzzyloom.data.examples import encode_examples
from fuzzyloom.inference.inputs import admit
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.knowledge import Knowledge, bounded, called, directed
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor

BROKEN = "broken-fact"
_FAR_OFF = 0.1  # of the output's range
_LINES_TIMES_RULES = 200_000
_FEWEST_LINES = 100


def find_broken_facts(
    system: FuzzySystem, knowledge: Knowledge, sample: Sample | None, results: Results, monitor: Monitor
) -> None:
    output = (
        called(knowledge.target, system.outputs)
        if knowledge.target
        else system.outputs[system.learned_output]
    )
    if not knowledge.has_facts or output is None:
        return
    predictor, at = Predictor(system), system.outputs.index(output)
    if not output.is_category:
        _directions(predictor, at, knowledge, results, monitor)
    if knowledge.has_bounds and not output.is_category:
        rows = np.vstack([spread_rows(system, _lines(predictor)), *([sample.x] if sample else [])])
        _bounds(predictor, at, knowledge, rows, results, monitor)
    try:
        _examples(predictor, at, knowledge, results)
    except UserError as error:
        results.note(error.message)


def standing(output: Variable, variable: Variable, sign: int, lines: int | None) -> Message:
    """That a direction holds: as sampled along this many lines or, with None, by construction."""
    template = {
        (1, True): "Guaranteed: {output} rises with {name}.",
        (-1, True): "Guaranteed: {output} falls with {name}.",
        (1, False): "Checked along {lines} lines, but not guaranteed: {output} rises with {name}.",
        (-1, False): "Checked along {lines} lines, but not guaranteed: {output} falls with {name}.",
    }[sign, lines is None]
    kind = "direction-checked" if lines else "direction-guaranteed"
    return Message.of(kind, template, output=short_name(output), name=short_name(variable), lines=lines or 0)


def _lines(predictor: Predictor) -> int:
    return min(max(_LINES_TIMES_RULES // max(len(predictor.active), 1), _FEWEST_LINES), LINES)


def _directions(
    predictor: Predictor, at: int, knowledge: Knowledge, results: Results, monitor: Monitor
) -> None:
    system, output, lines = predictor.system, predictor.outputs[at], _lines(predictor)
    signs = directed(knowledge, system.inputs)
    proved, findings = guaranteed(system, output, signs), []
    for key, sign in signs.items():
        variable = system.variable(key)
        if key in proved or key not in predictor.used:
            results.note(standing(output, variable, sign, None))
            continue
        found = breaches(predictor, at, (key, sign), lines, monitor=monitor)
        if not found.worst:
            results.note(standing(output, variable, sign, lines))
            continue
        rows = np.array([found.before[0], found.after[0]])[::sign]
        start, end = map(variable.show, rows[:, system.inputs.index(variable)].tolist())
        first, second = map(output.show, predictor.run(rows).values[:, at].tolist())
        template = (
            "{output} should rise with {name}, but falls from {first} to {second} "
            "as {name} goes from {start} to {end}."
            if sign > 0
            else "{output} should fall with {name}, but rises from {first} to {second} "
            "as {name} goes from {start} to {end}."
        )
        names = {"output": short_name(output), "name": short_name(variable)}
        message = Message.of(BROKEN, template, first=first, second=second, start=start, end=end, **names)
        findings.append(Finding(BROKEN, message, True, example=_example(system, rows[0])))
    results.add(findings, "broken facts")


def _bounds(
    predictor: Predictor, at: int, knowledge: Knowledge, rows: Floats, results: Results, monitor: Monitor
) -> None:
    output, answers = predictor.outputs[at], predictor.run(rows, monitor).values[:, at]
    fix = Fix(
        Message.of("hold-bounds", "Hold it to the bounds"), partial(bounded, knowledge=knowledge, output=at)
    )
    least, most = knowledge.bounds
    for bound, excess, template in (
        (least, least - answers, "{name} should never be below {bound}, but reaches {value}."),
        (most, answers - most, "{name} should never be above {bound}, but reaches {value}."),
    ):
        if (excess > 0).any():
            row = int(np.nanargmax(excess))
            shown = {"bound": output.show(bound), "value": output.show(float(answers[row]))}
            message = Message.of(BROKEN, template, name=short_name(output), **shown)
            example = _example(predictor.system, rows[row])
            results.add([Finding(BROKEN, message, True, example=example, fix=fix)], "broken facts")


def _examples(predictor: Predictor, at: int, knowledge: Knowledge, results: Results) -> None:
    output, findings = predictor.outputs[at], []
    x, y = encode_examples(knowledge.examples, predictor.inputs, output)
    answers = predictor.run(x).values[:, at]
    near = np.abs(answers - y) <= (0 if output.is_category else _FAR_OFF * output.span)
    for row in np.flatnonzero(~near).tolist():
        template = "Trusted example {number} says {wanted}, but the rules answer {value}."
        shown = {"wanted": output.show(float(y[row])), "value": output.show(float(answers[row]))}
        message = Message.of(BROKEN, template, number=row + 1, **shown)
        findings.append(Finding(BROKEN, message, True, example=_example(predictor.system, x[row])))
    results.add(findings, "broken facts")


def _example(system: FuzzySystem, row: Floats) -> tuple[float, ...]:
    return tuple(admit(system.inputs, row[None], ())[0][:, 0].tolist())
