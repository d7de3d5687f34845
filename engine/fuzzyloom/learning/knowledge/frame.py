"""Putting the rows under the user's own variables, ids and all, so that locked rules still apply."""

from collections.abc import Sequence
from dataclasses import replace as changed
from itertools import count

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.checks.report import listing
from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.inference.inputs import UNSEEN, category_codes
from fuzzyloom.learning.knowledge.kinds import Known, kinds_in
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.knowledge import Knowledge, counterpart
from fuzzyloom.model.locks import held_words
from fuzzyloom.model.rules import Formula, Rule
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import Kind
from fuzzyloom.model.units import check_unit
from fuzzyloom.model.variables import Variable
from fuzzyloom.names import unused_name


def locked_rules(knowledge: Knowledge) -> list[Rule]:
    rules = knowledge.start.rules if knowledge.start and knowledge.keep_locked else ()
    return [rule for rule in rules if rule.locked]


def _needed(knowledge: Knowledge) -> set[int]:
    """The ids of the variables that something locked belongs to or speaks of."""
    if not (knowledge.start and knowledge.keep_locked):
        return set()
    parts = [part for rule in locked_rules(knowledge) for part in rule.conclusions]
    terms = {term.input for part in parts if isinstance(part, Formula) for term in part.terms}
    return {key for key, _ in held_words(knowledge.start)} | terms | {part.output for part in parts}


def given_inputs(knowledge: Knowledge) -> set[int]:
    """The ids of the inputs that keep all their words. Learning finds words for the others."""
    own = {variable.id for variable in knowledge.start.inputs} if knowledge.start else set()
    return own if knowledge.use_words else own & _needed(knowledge)


def matched(knowledge: Knowledge, inputs: Sequence[Variable], output: Variable) -> dict[int, Variable]:
    """The variables to be taken from the start, by the ids of the table's. Raises if they do not fit."""
    start = knowledge.start
    assert start
    if start.kind is not Kind.TYPE_1:
        raise UserError.of("bad-start", "Learning can start only from a type-1 model.")
    target = counterpart(output, start.outputs)
    if target is None:
        template = "Your model has no output named “{name}”. Rename its output, or predict another column."
        raise UserError.of("bad-start", template, name=output.name)
    wanted, pairs = given_inputs(knowledge), {output.id: target}
    for own in (variable for variable in start.inputs if variable.id in wanted):
        if found := counterpart(own, (variable for variable in inputs if variable.id not in pairs)):
            pairs[found.id] = own
    for key in sorted(_needed(knowledge) - {own.id for own in pairs.values()}):
        template = "Something locked uses “{name}”, which is not among the columns to learn from."
        raise UserError.of("bad-start", template, name=start.variable(key).name)
    if knowledge.use_words and len(pairs) == 1:
        template = (
            "None of your inputs is among the columns to learn from. Name them as the table does: {names}."
        )
        raise UserError.of("bad-start", template, names=listing([variable.name for variable in inputs]))
    for variable in (*inputs, output):
        own = pairs.get(variable.id, variable)
        check_unit(own, variable.name, variable.unit)
        if own.unit and variable.unit and own.unit != variable.unit:
            template = "“{name}” is in {own} in your model, but in {unit} in the table."
            raise UserError.of("bad-start", template, name=own.name, own=own.unit, unit=variable.unit)
        if own.is_category != variable.is_category:
            template = (
                "“{name}” holds numbers in one of the table and your model, and categories in the other."
            )
            raise UserError.of("bad-start", template, name=variable.name)
    return pairs


def framed(dataset: Dataset, knowledge: Knowledge) -> Dataset:
    """The dataset that learning will use. Its inputs are those of the systems that come out."""
    if not (knowledge.start and {Known.FRAME, Known.LOCKS} & set(kinds_in(knowledge))):
        return dataset
    pairs = matched(knowledge, dataset.inputs, dataset.output)
    fresh = count(max(variable.id for variable in knowledge.start.variables) + 1)
    inputs, columns, notes = [], [], []
    for variable, values in zip(dataset.inputs, dataset.x.T, strict=True):
        if variable.id in pairs:
            variable, values = _adopted(pairs[variable.id], variable, values)
            if outside := int(((values < variable.low) | (values > variable.high)).sum()):
                template = "Rows lie outside the range that you gave “{name}” ({count})."
                notes.append(Message.of("outside-frame", template, name=variable.name, count=outside))
        elif knowledge.use_words:
            template = "“{name}” is left out: it is not one of your variables."
            notes.append(Message.of("outside-frame", template, name=variable.name))
            continue
        else:
            variable = replace(variable, id=next(fresh))
        inputs.append(variable)
        columns.append(values)
    for key in sorted(given_inputs(knowledge) - {own.id for own in pairs.values()}):
        template = "Your input “{name}” is left out: it is not among the columns to learn from."
        notes.append(Message.of("outside-frame", template, name=knowledge.start.variable(key).name))
    output, y = _adopted(pairs[dataset.output.id], dataset.output, dataset.y)
    output = replace(
        output, low=min(output.low, dataset.output.low), high=max(output.high, dataset.output.high)
    )
    told = tuple({str(note): note for note in (*dataset.notes, *notes)}.values())
    return changed(dataset, inputs=tuple(inputs), output=output, x=np.array(columns).T, y=y, notes=told)


def _adopted(own: Variable, learned: Variable, values: Floats) -> tuple[Variable, Floats]:
    """The user's variable, tied to the column. It gains a word for any category that it lacks."""
    own = replace(own, column=learned.column)
    if not own.is_category:
        return replace(own, fill=min(max(learned.fill, own.low), own.high)), values
    known = category_codes(own, learned.categories)
    categories = (
        *own.categories,
        *(c for c, code in zip(learned.categories, known, strict=True) if code == UNSEEN),
    )
    words = list(own.sets)
    for code in sorted(set(range(len(categories))) - {int(p) for word in words for p in word.parameters}):
        label = unused_name(categories[code], {word.label for word in words})
        identity = max((word.id for word in words), default=-1) + 1
        words.append(FuzzySet(identity, label, Shape.CATEGORIES, (float(code),)))
    own = replace(own, categories=categories, sets=tuple(words), high=max(len(categories) - 1.0, 1.0))
    return own, category_codes(own, learned.categories)[values.astype(np.intp)]
