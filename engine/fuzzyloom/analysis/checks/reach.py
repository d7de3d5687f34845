"""The answers that the rules can give, and those that they cannot."""

from functools import partial

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.checks.report import Finding, Fix, Results, listing
from fuzzyloom.analysis.checks.space import Space
from fuzzyloom.analysis.sample import Sample
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.grades import grade
from fuzzyloom.messages import Message
from fuzzyloom.model.geometry import with_corners, with_words
from fuzzyloom.model.rules import Formula, Word
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.sets import STRAIGHT, FuzzySet
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.model.word_edits import with_variable
from fuzzyloom.progress import Monitor

_SHORT_BY = 0.1  # of the output's range
_RANDOM_TRIES = 256
_RULES_TRIED = 6
_CLIMBS = 4
_STEPS = 12


def find_unreachable(space: Space, sample: Sample | None, results: Results, monitor: Monitor) -> None:
    for column, concluder in enumerate(space.predictor.concluders):
        output = concluder.output
        if not concluder.concludes.any():
            continue
        said = [space.system.rules[at].conclusion(output.id) for at in space.predictor.active]
        words = {part.word for part in said if isinstance(part, Word)}
        if output.is_category:
            results.findings += _unsaid_classes(output, words)
            continue
        peaks = {word.id: output.peak(word) for word in output.sets}
        levels = [p.constant if isinstance(p, Formula) else peaks[p.word] if p else np.nan for p in said]
        reach = _reach(space, column, np.array(levels), monitor)
        if np.isnan(reach).any():
            continue
        template = (
            "In a search of sampled inputs, {name} ran from {low} to {high}. Its range is {start} to {end}."
        )
        low, high = (round(float(end) / output.span, 12) * output.span for end in reach)  # no 1e-17 for zero
        results.note(
            Message.of(
                "reach", template, name=output.name, low=low, high=high, start=output.low, end=output.high
            )
        )
        known = sample.y if sample is not None and sample.output == column else np.empty(0)
        for sign, reached in ((-1, low), (1, high)):
            if sign * (_wanted(output, sign, known) - reached) > _SHORT_BY * output.span:
                results.findings.append(_shortfall(output, sign, reached, words))


def _unsaid_classes(output: Variable, words: set[int]) -> list[Finding]:
    unsaid = [word for word in output.sets if word.id not in words]
    labels = listing([word.label for word in unsaid], "or")
    message = Message.of(
        "unreachable", "No rule says that {name} is {words}.", name=output.name, words=labels
    )
    ids = tuple(word.id for word in unsaid)
    return [Finding("unreachable", message, False, variable=output.id, words=ids)] if unsaid else []


def _reach(space: Space, column: int, levels: Floats, monitor: Monitor) -> Floats:
    """The lowest and highest answers found, climbing from the most extreme rules and from other inputs."""
    ranked = np.argsort(levels[space.owners], kind="stable")[: np.isfinite(levels[space.owners]).sum()]
    starts = [space.core_point(box) for box in {*ranked[:_RULES_TRIED], *ranked[-_RULES_TRIED:]}]
    rows = space.inside(space.rows[:, :: space.rows.shape[1] // _RANDOM_TRIES + 1])
    corners = space.values(space.random_pieces(_RANDOM_TRIES, by_width=False))
    x = np.column_stack([*starts, rows, corners, _anywhere(space)])
    best = np.full(2, np.nan)
    for _ in range(_CLIMBS + 1):
        answers = space.predictor.run(x.T, monitor.part(0.5, 0.5)).values[:, column]
        if np.isnan(answers).all():
            break
        ends = [np.nanargmin(answers), np.nanargmax(answers)]
        if np.array_equal(answers[ends], best):
            break
        best = answers[ends]
        x = np.column_stack([_around(space, x[:, end]) for end in ends])
    return best


def _anywhere(space: Space) -> Floats:
    """Evenly random inputs, since the extremes can lie between the corners of the words."""
    random = np.random.default_rng(0)
    return np.array(
        [
            random.choice(axis.cuts, _RANDOM_TRIES)
            if axis.variable.is_category
            else random.uniform(axis.variable.low, axis.variable.high, _RANDOM_TRIES)
            for axis in space.axes
        ]
    )


def _around(space: Space, point: Floats) -> Floats:
    """The point, and others that differ from it in one input."""
    moves = [point[:, None]]
    for column, axis in enumerate(space.axes):
        if axis.variable.id in space.predictor.used:
            values = axis.cuts[np.unique(np.linspace(0, len(axis.cuts) - 1, _STEPS).astype(np.intp))]
            moves.append(np.repeat(point[:, None], len(values), axis=1))
            moves[-1][column] = values
    return np.hstack(moves)


def _outermost(output: Variable, sign: int) -> FuzzySet | None:
    return max(output.sets, key=lambda word: sign * output.peak(word), default=None)


def _wanted(output: Variable, sign: int, known: Floats) -> float:
    """How far down (sign -1) or up (sign 1) the answers ought to go."""
    end = output.high if sign > 0 else output.low
    word = _outermost(output, sign)
    if word and word.shape in STRAIGHT:
        a, b, c, d = word.corners
        foot, top = (d, c) if sign > 0 else (a, b)
        # A range that runs on to the outer word's foot only makes room for its slope.
        if sign * (foot - top) > 0 and sign * (foot - end) >= -1e-9 * output.span:
            end = sign * min(sign * output.peak(word), sign * (a + b + c + d) / 4, sign * end)
    if len(known):  # a few extreme rows are no reason to expect the rules to go there
        end = sign * min(sign * end, float(np.quantile(sign * known, 0.95)))
    return end


def _shortfall(output: Variable, sign: int, reached: float, words: set[int]) -> Finding:
    end = output.high if sign > 0 else output.low
    template = (
        "{name} never rises above about {reached}, though its range goes to {end}."
        if sign > 0
        else "{name} never falls below about {reached}, though its range goes to {end}."
    )
    message = Message.of("unreachable", template, name=short_name(output), reached=reached, end=end)
    word, fix = _outermost(output, sign), None
    if word and word.id not in words:
        message = message.then("No rule says that it is {word}.", word=word.label)
    elif word and _stops_at_centre(output, word, end, reached):
        why = "The answer is the centre of a word's area, and the range cuts {word} off at its top."
        message = message.then(why, word=word.label)
        a, b, c, d = word.corners
        a, b, c, d = (a, b, 2 * end - b, 2 * end - a) if sign > 0 else (2 * end - d, 2 * end - c, c, d)
        wider = replace(output, high=d) if sign > 0 else replace(output, low=a)
        label = Message.of(
            "centre-word",
            "Centre {word} on {end}, and extend the range to {limit}",
            word=word.label,
            end=end,
            limit=d if sign > 0 else a,
        )
        centred = with_words(wider, with_corners(word, (a, b, c, d)))
        fix = Fix(
            Message.of("extend-word", "Extend {word}", word=word.label),
            partial(with_variable, variable=centred),
            label,
        )
    return Finding(
        "unreachable", message, False, variable=output.id, words=(word.id,) if word else (), fix=fix
    )


def _stops_at_centre(output: Variable, word: FuzzySet, end: float, reached: float) -> bool:
    """Whether the rules get as far as this word can take them, and only its lopsided area holds them back."""
    by_area = output.defuzzifier in (Defuzzifier.CENTROID, Defuzzifier.BISECTOR)
    if not (by_area and word.shape in STRAIGHT and word.core[0] <= end <= word.core[1]):
        return False
    y = np.linspace(output.low, output.high, 1001)
    grades = grade(word, y)
    return bool(abs(reached - end) <= abs(np.average(y, weights=grades) - end) + 0.02 * output.span)
