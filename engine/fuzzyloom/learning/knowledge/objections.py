"""What stands in the way of learning with this knowledge. It needs no rows, so it can be said beforehand."""

from collections.abc import Iterator, Sequence

import numpy as np

from fuzzyloom.analysis.boxes import Boxes, single_value, speaks_of
from fuzzyloom.data.examples import encode_examples
from fuzzyloom.learning.knowledge.frame import locked_rules, matched
from fuzzyloom.learning.knowledge.kinds import Known, kinds_in, refusals
from fuzzyloom.learning.settings import Method
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.knowledge import Knowledge, called, directed
from fuzzyloom.model.rules import Formula
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

_CLASH = "lock-contradicts"
_MOST_LOCKED = 300


def objections(
    knowledge: Knowledge, method: Method, inputs: Sequence[Variable], output: Variable
) -> list[Message]:
    """Only the names and kinds of the variables matter here."""
    knowledge = knowledge.about(output)
    found = refusals(knowledge, method)
    try:
        if knowledge.start and {Known.FRAME, Known.LOCKS} & set(kinds_in(knowledge)):
            pairs = matched(knowledge, inputs, output)
            if knowledge.use_words:
                inputs = [variable for variable in inputs if variable.id in pairs]
            own = {pairs[key].id: sign for key, sign in directed(knowledge, inputs).items() if key in pairs}
            found += _locks(knowledge, knowledge.start, pairs[output.id], own)
        found += _facts(knowledge, inputs, output)
    except UserError as error:
        found.append(error.message)
    return found


def _facts(knowledge: Knowledge, inputs: Sequence[Variable], output: Variable) -> list[Message]:
    if output.is_category and (knowledge.directions or knowledge.has_bounds):
        template = "“{name}” is a class, so it cannot rise, fall or have bounds."
        return [Message.of("bad-fact", template, name=output.name)]
    found, signs = [], directed(knowledge, inputs)
    for name, sign in knowledge.directions:
        variable = called(name, inputs)
        if variable is None:
            template = "A fact names “{name}”, which is not among the inputs to learn from."
        elif variable.is_category:
            template = "“{name}” holds categories, so nothing can rise or fall with it."
        elif signs[variable.id] != sign:
            template = "Nothing can both rise and fall with “{name}”."
        else:
            continue
        found.append(Message.of("bad-fact", template, name=name))
    least, most = knowledge.bounds
    if least >= most:
        found.append(Message.of("bad-fact", "The lower bound must be below the upper bound."))
    answers = encode_examples(knowledge.examples, inputs, output)[1]
    for at in np.flatnonzero((answers < least) | (answers > most))[:1].tolist():
        found.append(
            Message.of("bad-example", "Trusted example {number} is outside the bounds.", number=at + 1)
        )
    return found


def _locks(
    knowledge: Knowledge, start: FuzzySystem, output: Variable, signs: dict[int, int]
) -> list[Message]:
    locked = locked_rules(knowledge)
    if len(locked) > _MOST_LOCKED:
        template = "Learning can keep at most {limit} locked rules. Unlock some, or use Fine-tune."
        raise UserError.of("too-many-locks", template, limit=_MOST_LOCKED)
    numbers = [
        at + 1 for at, rule in enumerate(start.rules) if locked and rule.locked and speaks_of(rule, output)
    ]
    if output.is_category:
        return []
    return [
        *_each_alone(knowledge, start, output, signs, numbers),
        *_in_pairs(start, output, signs, numbers),
    ][:5]


def _each_alone(
    knowledge: Knowledge, start: FuzzySystem, output: Variable, signs: dict[int, int], numbers: list[int]
) -> Iterator[Message]:
    least, most = knowledge.bounds
    for number in numbers:
        rule = start.rules[number - 1]
        if (value := single_value(output, rule)) < least or value > most:
            template = "Locked rule {number} concludes {value}, which is outside the bounds."
            yield Message.of(_CLASH, template, number=number, value=output.show(value))
        formula = rule.conclusion(output.id)
        for term in formula.terms if isinstance(formula, Formula) else ():
            if term.slope * signs.get(term.input, 0) < 0:
                template = "The formula of locked rule {number} goes against the direction stated for {name}."
                yield Message.of(_CLASH, template, number=number, name=short_name(start.variable(term.input)))


def _in_pairs(
    start: FuzzySystem, output: Variable, signs: dict[int, int], numbers: list[int]
) -> Iterator[Message]:
    """Two rules clash if the directions lead from one to the other, and their values go the other way."""
    numbers = [number for number in numbers if not start.rules[number - 1].is_or]
    rules = [start.rules[number - 1] for number in numbers]
    boxes, values = Boxes(start.inputs, rules), np.array([single_value(output, rule) for rule in rules])
    keys = [key for key in signs if key in boxes.words]
    clash = boxes.disjoint() & ~boxes.disjoint(keys) & (values[:, None] > values)
    for key in keys:
        clash &= boxes.reaches(key, signs[key])
    for first, second in np.argwhere(clash).tolist():
        apart = (key for key in keys if not (boxes.words[key][first] & boxes.words[key][second]).any())
        yield Message.of(
            _CLASH,
            "Locked rules {first} and {second} go against the direction stated for {name}: "
            "rule {first} concludes {higher}, and rule {second} only {lower}.",
            first=numbers[first],
            second=numbers[second],
            name=short_name(start.variable(next(apart))),
            higher=output.show(float(values[first])),
            lower=output.show(float(values[second])),
        )
