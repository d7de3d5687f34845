"""Small systems whose answers can be worked out by hand, and samples for any system."""

from itertools import product

import numpy as np

from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.scores import typical_error
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.rules import Condition, Formula, Rule, Word
from fuzzyloom.model.system import FuzzySystem, TNorm
from fuzzyloom.model.variables import Defuzzifier, Variable
from fuzzyloom.model.vocabulary import even_words
from tests.strategies import rows_for


def scale(id, name, words=3, **fields):
    """A variable from 0 to 10."""
    return Variable(id=id, name=name, low=0.0, high=10.0, fill=5.0, sets=even_words(0, 10, words), **fields)


def grid(answer, inputs=2, words=3, mamdani=False, **settings):
    """A rule for each cell. `answer` takes its words, and gives a word, a number, or None for a gap."""
    variables = tuple(scale(at, name, words) for at, name in enumerate(["Cement", "Age", *"CDEF"][:inputs]))
    method = Defuzzifier.CENTROID if mamdani else Defuzzifier.WEIGHTED_AVERAGE
    output = scale(9, "Strength", words if mamdani else 3, defuzzifier=method)
    rules = tuple(
        Rule(
            tuple(Condition(at, (word,)) for at, word in enumerate(cell)),
            (Word(9, says) if mamdani else Formula(9, float(says)),),
        )
        for cell in product(range(words), repeat=inputs)
        if (says := answer(*cell)) is not None
    )
    settings = {"conjunction": TNorm.MINIMUM if mamdani else TNorm.PRODUCT} | settings
    return FuzzySystem(inputs=variables, outputs=(output,), rules=rules, **settings)


def sample_of(x, y, output=0):
    x, y = np.array(x, dtype=float), np.array(y, dtype=float)
    return Sample(x, y, output, np.arange(len(y)), np.zeros(len(y), dtype=bool), len(y))


def own_sample(system, count=400, noise=0.0):
    """Rows that the system itself answers, give or take some noise."""
    random = np.random.default_rng(3)
    x = random.uniform(0, 10, (count, len(system.inputs)))
    return sample_of(x, Predictor(system).run(x).values[:, 0] + random.normal(0, noise, count))


def any_sample(system, count=30):
    """Awkward rows with unrelated answers for the last output."""
    random, output = np.random.default_rng(1), system.outputs[-1]
    if output.is_category:
        y = random.integers(len(output.categories), size=count)
    else:
        y = random.uniform(output.low, output.high, count)
    return sample_of(rows_for(system, count), y, len(system.outputs) - 1)


def error_on(system, sample):
    predicted = Predictor(system).run(sample.x).values[:, sample.output]
    return typical_error(system.outputs[sample.output], sample.y, predicted)
