"""Words that no rule uses, and words too alike to tell apart."""

from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from fuzzyloom.analysis.checks.report import CHECKING, MOST_OF_A_KIND, Finding, Fix, Results, listing
from fuzzyloom.analysis.similarity import similarity
from fuzzyloom.analysis.usage import unused_words
from fuzzyloom.inference.grades import alpha_cut
from fuzzyloom.messages import Message
from fuzzyloom.model.sentences import short_name
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.model.word_edits import merge_words, remove_word
from fuzzyloom.progress import Monitor

TOO_SIMILAR = 0.7
_MOST_PAIRS = 500


def find_unused(system: FuzzySystem, results: Results) -> None:
    findings = []
    for variable, spare in unused_words(system):
        ids, labels = tuple(word.id for word in spare), [word.label for word in spare]
        message = Message.of(
            "unused-set",
            "No rule uses {name} {words}.",
            name=short_name(variable),
            words=listing(labels, "or"),
        )
        label = Message.of("remove-words", "Remove {words}", words=listing(labels))
        fix = Fix(label, partial(_remove, variable.id, ids))
        findings.append(Finding("unused-set", message, False, variable=variable.id, words=ids, fix=fix))
    results.add(findings, "unused words")


def _remove(variable: int, words: Sequence[int], system: FuzzySystem) -> FuzzySystem:
    for word in words:
        system = remove_word(system, variable, word)
    return system


def find_similar(system: FuzzySystem, used: Container[int], results: Results, monitor: Monitor) -> None:
    variables = [*(variable for variable in system.inputs if variable.id in used), *system.outputs]
    found = (f for v in variables if not v.is_category for f in _similar(v, results, monitor))
    results.add(list(islice(found, MOST_OF_A_KIND + 1)), "similar words")


def _similar(variable: Variable, results: Results, monitor: Monitor) -> Iterator[Finding]:
    for tried, (one, other) in enumerate(_overlapping(variable)):
        monitor.checkpoint(0.5, CHECKING)
        if tried == _MOST_PAIRS:
            template = "{name} has so many words that only some were compared."
            results.note(Message.of("sampled", template, name=variable.name))
            return
        if (share := similarity(one, other, variable.low, variable.high)) >= TOO_SIMILAR:
            names = {"name": short_name(variable), "one": one.label, "other": other.label}
            template = "The words {one} and {other} of {name} are {percent}% alike."
            message = Message.of("similar-sets", template, percent=round(100 * share), **names)
            label = Message.of("merge-words", "Merge {other} into {one}", **names)
            fix = Fix(label, partial(_merge, variable.id, one.id, other.id))
            yield Finding(
                "similar-sets", message, False, variable=variable.id, words=(one.id, other.id), fix=fix
            )


def _merge(variable: int, keep: int, drop: int, system: FuzzySystem) -> FuzzySystem:
    return merge_words(system, variable, keep, drop)


def _overlapping(variable: Variable) -> Iterator[tuple[FuzzySet, FuzzySet]]:
    """The pairs worth measuring: those that are half true over much the same stretch."""
    cuts = [alpha_cut(word, np.array([0.5])) for word in variable.sets]
    left, right = np.reshape(cuts, (-1, 2)).clip(variable.low, variable.high).T
    for at, word in enumerate(variable.sets):
        shared = np.minimum(right[at], right[at + 1 :]) - np.maximum(left[at], left[at + 1 :])
        either = np.maximum(right[at], right[at + 1 :]) - np.minimum(left[at], left[at + 1 :])
        for later in np.flatnonzero(shared >= 0.25 * either):
            yield word, variable.sets[at + 1 + later]
