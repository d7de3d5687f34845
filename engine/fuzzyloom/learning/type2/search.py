"""The second genetic search."""

from collections.abc import Iterator

import numpy as np

from fuzzyloom.analysis.scores import losses
from fuzzyloom.arrays import Mask
from fuzzyloom.data.dataset import Dataset
from fuzzyloom.data.split import shuffled_places
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.fcm_ga.sample import draw
from fuzzyloom.learning.genetic import Genome, evolve
from fuzzyloom.learning.settings import ErrorMeasure, LearnSettings
from fuzzyloom.learning.type2.spaces import Space
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import Monitor, Step

PHASE = "type-2"

_ROWS = 1500
_STRAYING = 0.3  # the share of a founder's genes that differ from its start


def search(
    space: Space, dataset: Dataset, settings: LearnSettings, monitor: Monitor
) -> Iterator[tuple[FuzzySystem, Step]]:
    """The best system so far, after each generation."""
    ga, genome, rng = settings.ga, Genome(space.genes), np.random.default_rng(settings.seed)
    sample = dataset.take(draw(shuffled_places(dataset.groups, settings.seed), _ROWS, validate=False).rows)

    def error(bits: Mask) -> float:
        monitor.check()
        predicted = Predictor(space.system(genome.decode(bits))).run(sample.x).values[:, 0]
        return float(losses(sample.output, sample.y, predicted).mean())

    # Phase 1 fitted the words to type-1 grades, so a random chromosome is far worse than one near a start.
    founders = [*space.starts]
    while len(founders) < ga.population:
        start = space.starts[len(founders) % len(space.starts)]
        founders.append(start + rng.integers(-2, 3, len(start)) * (rng.random(len(start)) < _STRAYING))
    target = ga.target_error / (len(dataset) if ga.error_measure is ErrorMeasure.SUM_OF_SQUARES else 1)
    best, least = genome.encode(founders[0].tolist()), np.inf
    for chromosomes, errors in evolve(
        error, genome.length, ga, rng, [genome.encode(values.tolist()) for values in founders]
    ):
        if errors[0] < least:
            best, least = chromosomes[0], errors[0]
        yield (
            space.system(genome.decode(best)),
            Step(PHASE, float(least**0.5), float(np.median(errors) ** 0.5)),
        )
        if least <= target:
            return
