"""Which words and inputs the rules use."""

from collections import Counter, defaultdict

from fuzzyloom.model.rules import Condition, Formula, Word
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

_ENOUGH_RULES = 200


def mentions(system: FuzzySystem) -> defaultdict[tuple[int, int], set[Condition | Word]]:
    """The parts of rules that name each (variable, word). Rules that are switched off count too."""
    found: defaultdict[tuple[int, int], set[Condition | Word]] = defaultdict(set)
    for part in {part for rule in system.rules for part in (*rule.conditions, *rule.conclusions)}:
        if isinstance(part, Word):
            found[part.output, part.word].add(part)
        elif isinstance(part, Condition):
            for word in part.words:
                found[part.input, word].add(part)
    return found


def unused_words(system: FuzzySystem) -> list[tuple[Variable, list[FuzzySet]]]:
    """A variable that no rule names keeps its words ready for use, and a category's come from the data."""
    used = mentions(system)
    spare = ((v, [word for word in v.sets if (v.id, word.id) not in used]) for v in system.variables)
    return [(v, words) for v, words in spare if 0 < len(words) < len(v.sets) and not v.is_category]


def inputs_by_use(system: FuzzySystem) -> list[Variable]:
    """A learned model's inputs, from the one that its rules name most. A design keeps its author's order."""
    rules = system.rules[:_ENOUGH_RULES]
    uses = Counter(part.input for rule in rules for part in rule.conditions)
    formulas = (part for rule in rules for part in rule.conclusions if isinstance(part, Formula))
    in_terms = Counter(term.input for formula in formulas for term in formula.terms)
    return sorted(system.inputs, key=lambda v: (-uses[v.id], -in_terms[v.id]) if v.column else (1, 0))
