"""Which words the rules use."""

from collections import defaultdict

from fuzzyloom.model.rules import Condition, Word
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable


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
