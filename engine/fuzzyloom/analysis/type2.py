"""What type-2 adds to the reasons for one answer."""

from collections.abc import Iterator

import numpy as np

from fuzzyloom.analysis.reasons import FiredRule
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.conclusions import Concluder, Fired
from fuzzyloom.inference.intervals import Reducing
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.messages import Message
from fuzzyloom.model.sentences import Sentences


def in_words(predictor: Predictor, fired: FiredRule, x: Floats) -> Iterator[Message]:
    """In a hedge system, how true each of a rule's conditions is."""
    premises = predictor.premises
    if not premises.scales:
        return
    grades, sentences = (
        dict(zip(premises.conditions, premises.grades(x), strict=True)),
        Sentences(premises.system),
    )
    for part in predictor.rules[fired.position].conditions:
        names = {"name": sentences.names[part.input], "word": sentences.condition(part)}
        if term := premises.scales[part.input].term(float(grades[part][0])):
            yield Message.of("truth", "It is {truth} that {name} is {word}.", truth=term.words, **names)
        elif fired.truths[part.input]:
            yield Message.of("truth", "It is wholly true that {name} is {word}.", **names)


def vagueness(concluder: Concluder, fired: Fired, x: Floats) -> Iterator[Message]:
    """In an interval system, the type-reduced interval, and what it is not."""
    if isinstance(concluder, Reducing) and np.isfinite(ends := concluder.ends(fired, x)[:, 0]).all():
        low, high = map(concluder.output.show, ends.tolist())
        if low != high:
            template = (
                "The words are vague enough to give anything from {low} to {high}. "
                "That does not say how far off the answer may be."
            )
            yield Message.of("vagueness", template, low=low, high=high)
