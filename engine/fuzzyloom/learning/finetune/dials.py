"""Everything in a system that fine-tuning may change, as one vector."""

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.boxes import Boxes, guaranteed, ordered, single_value, speaks_of
from fuzzyloom.arrays import Floats
from fuzzyloom.learning.finetune.words import WordDials
from fuzzyloom.model.edits import typeable, with_conclusion
from fuzzyloom.model.knowledge import Knowledge, directed
from fuzzyloom.model.locks import held_words, named_words
from fuzzyloom.model.rules import Conclusion, Formula, Rule, Word
from fuzzyloom.model.system import FuzzySystem

MOST_DIALS = 400  # each costs a run of the system for every step of the search
_REACH = 0.25  # of the output's range, for a dial at 1


class Dials:
    """The words in use and the numbers in conclusions, for the output at position `output`.

    Locked parts stay, and so do words that other outputs depend on. `skipped` says that the conclusions were
    too many to tune.
    """

    def __init__(self, system: FuzzySystem, output: int, knowledge: Knowledge) -> None:
        self._system, self._output, self._bounds = system, system.outputs[output], knowledge.bounds
        target = self._output
        speaking = [at for at, rule in enumerate(system.rules) if speaks_of(rule, target)]
        elsewhere = (
            rule for rule in system.rules if any(part.output != target.id for part in rule.conclusions)
        )
        held = held_words(system) | {word for word in named_words(elsewhere) if word[0] != target.id}
        used = {key for key, _ in named_words(system.rules[at] for at in speaking)}
        self._words = {
            v.id: WordDials(v, {word for key, word in held if key == v.id})
            for v in (*system.inputs, target)
            if v.id in used and not v.is_category
        }
        self._rules = {at: size for at in speaking if (size := self._size(system.rules[at]))}
        self.count = sum(words.count for words in self._words.values())
        self.skipped = bool(self._rules) and self.count + sum(self._rules.values()) > MOST_DIALS
        if self.skipped:
            self._rules = {}
        self.count += sum(self._rules.values())
        signs = directed(knowledge, system.inputs)
        self.proved = guaranteed(system, target, signs)
        self._lined = [at for at in speaking if not system.rules[at].is_or] if signs and self._rules else []
        pairs = Boxes(system.inputs, [system.rules[at] for at in self._lined]).rising_pairs(signs)
        values = np.array([single_value(target, system.rules[at]) for at in self._lined])
        self._pairs = pairs[values[pairs[:, 0]] <= values[pairs[:, 1]]]

    def _size(self, rule: Rule) -> int:
        part = rule.conclusion(self._output.id)
        return (
            0
            if rule.locked
            else 1 + len(part.terms)
            if isinstance(part, Formula)
            else self._output.is_category
        )

    def turned(self, dials: Floats, tidy: bool = False) -> FuzzySystem:
        system, at = self._system, 0
        variables = {variable.id: variable for variable in system.variables}
        for key, words in self._words.items():
            variables[key], at = words.turned(dials[at : at + words.count], tidy), at + words.count
        rules = list(system.rules)
        for position, size in self._rules.items():
            if (own := dials[at : at + size]).any():
                rules[position] = self._concluding(
                    rules[position], self._conclusion(rules[position], own.tolist(), tidy)
                )
            at += size
        if len(self._pairs):  # values that were in the stated order stay so, and with them any guarantee
            output = variables[self._output.id]
            values = np.array([single_value(output, rules[position]) for position in self._lined])
            kept = ordered(
                values, self._pairs, np.array([position not in self._rules for position in self._lined])
            )
            for place in np.flatnonzero(np.abs(kept - values) > 0).tolist():
                position = self._lined[place]
                rules[position] = self._concluding(rules[position], Formula(output.id, float(kept[place])))
        inputs, outputs = (tuple(variables[v.id] for v in side) for side in (system.inputs, system.outputs))
        return replace(system, inputs=inputs, outputs=outputs, rules=tuple(rules))

    def _concluding(self, rule: Rule, conclusion: Conclusion) -> Rule:
        return with_conclusion(self._system, rule, self._output.id, conclusion)

    def _conclusion(self, rule: Rule, dials: list[float], tidy: bool) -> Conclusion:
        output, old = self._output, rule.conclusion(self._output.id)
        assert old
        if isinstance(old, Word):
            # Below an even share, the rule would speak against its own class.
            least = min(1 / len(output.categories) + 0.01, old.confidence)
            confidence = min(max(old.confidence + _REACH * dials[0], least), 1.0)
            return replace(old, confidence=round(confidence, 2) if tidy else confidence)
        constant, terms = old.constant + _REACH * output.span * dials[0], []
        for term, dial in zip(old.terms, dials[1:], strict=True):
            variable = self._system.variable(term.input)
            slope = term.slope + _REACH * output.span / variable.span * dial
            slope = float(f"{slope:.4g}") if tidy else slope
            # The slope pivots inside the input's range, however far away the term's origin is.
            pivot = term.origin if variable.low <= term.origin <= variable.high else variable.fill
            constant -= (slope - term.slope) * (pivot - term.origin)
            terms.append(replace(term, slope=slope))
        constant = typeable(output, constant) if tidy else constant
        least, most = self._bounds
        return Formula(output.id, constant if terms else min(max(constant, least), most), tuple(terms))
