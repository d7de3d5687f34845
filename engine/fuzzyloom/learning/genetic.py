"""A binary genetic algorithm that minimises any error."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.learning.settings import GaSettings


class Gene(NamedTuple):
    """A number from `low` to `high`, to so many decimals. Equal ends take no bits."""

    low: float
    high: float
    decimals: int = 0

    @property
    def length(self) -> int:
        return round((self.high - self.low) * math.pow(10, self.decimals)).bit_length()


class Genome:
    """Lays genes end to end in a string of bits, the most significant bit of each first."""

    def __init__(self, genes: Sequence[Gene]) -> None:
        lengths = np.array([gene.length for gene in genes])
        self.length = int(lengths.sum())
        self._owner = np.repeat(np.arange(len(genes)), lengths)
        self._shift = lengths.cumsum()[self._owner] - 1 - np.arange(self.length)
        self._low = np.array([gene.low for gene in genes], dtype=np.float64)
        self._high = np.array([gene.high for gene in genes], dtype=np.float64)
        self._step = (self._high - self._low) / np.maximum(2**lengths - 1, 1)
        self._scale = 10.0 ** np.array([gene.decimals for gene in genes])

    def decode(self, bits: Mask) -> Floats:
        levels = np.bincount(self._owner, bits << self._shift, len(self._low))
        values = np.rint((self._low + levels * self._step) * self._scale) / self._scale
        return np.asarray(values.clip(self._low, self._high))

    def encode(self, values: Sequence[float]) -> Mask:
        """The bits that come nearest to these values."""
        above = np.clip(values, self._low, self._high) - self._low
        levels = np.rint(above / np.where(self._step > 0, self._step, 1)).astype(np.intp)
        return np.asarray(levels[self._owner] >> self._shift & 1 == 1)


class Generation(NamedTuple):
    """Chromosomes (population, bits) and their errors, from best to worst."""

    chromosomes: Mask
    errors: Floats


def evolve(
    error: Callable[[Mask], float],
    length: int,
    settings: GaSettings,
    rng: np.random.Generator,
    founders: Sequence[Mask] = (),
) -> Iterator[Generation]:
    """Yield each generation. The first holds the `founders`, filled up at random.

    The caller ends the search early by leaving its loop. No chromosome is judged twice.
    """
    known: dict[bytes, float] = {}

    def judge(bits: Mask) -> float:
        key = np.packbits(bits).tobytes()
        if key not in known:
            known[key] = error(bits)
        return known[key]

    population = rng.random((settings.population, length)) < 0.5
    for place, founder in enumerate(founders[: settings.population]):
        population[place] = founder
    for _ in range(settings.generations):
        errors = np.array([judge(bits) for bits in population])
        order = errors.argsort(kind="stable")
        yield Generation(population[order], errors[order])
        if not length:
            return
        population = breed(population[order], settings, rng)


def breed(ranked: Mask, settings: GaSettings, rng: np.random.Generator) -> Mask:
    """The next population: the elite, then children by roulette, one-point crossover and one flipped bit."""
    size, length = ranked.shape
    elite = max(round(settings.elite * size), settings.elite > 0)
    pairs = (size - elite + 1) // 2
    # The wheel is weighted by rank: weighted by raw error, it would favour the worst.
    wheel = np.arange(size, 0, -1)
    mothers, fathers = ranked[rng.choice(size, (2, pairs), p=wheel / wheel.sum())]
    cuts = np.where(rng.random(pairs) < settings.crossover, rng.integers(1, max(length, 2), pairs), length)
    before = np.arange(length) < cuts[:, None]
    children = np.vstack([np.where(before, mothers, fathers), np.where(before, fathers, mothers)])
    mutants = np.flatnonzero(rng.random(len(children)) < settings.mutation)
    children[mutants, rng.integers(length, size=len(mutants))] ^= True
    return np.vstack([ranked[:elite], children])[:size]
