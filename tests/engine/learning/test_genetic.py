import numpy as np
import pytest

from fuzzyloom.learning.genetic import Gene, Genome, breed, evolve
from fuzzyloom.learning.settings import GaSettings


def test_a_variable_takes_thirteen_bits():
    genome = Genome([Gene(2, 9), Gene(1.1, 10, 2)])
    assert genome.length == 13
    assert genome.decode(np.zeros(13, dtype=bool)).tolist() == [2, 1.1]
    assert genome.decode(np.ones(13, dtype=bool)).tolist() == [9, 10]
    assert genome.decode(np.array([*"0111000000000"]) == "1").tolist() == [5, 5.55]


@pytest.mark.parametrize("high", range(2, 10))
def test_every_value_of_a_range_has_a_code(high):
    genome = Genome([Gene(2, high), Gene(2.345, 2.345)])
    for value in range(2, high + 1):
        assert genome.decode(genome.encode([value, 0])).tolist() == [value, 2.345]


def test_the_search_finds_a_hidden_pattern_and_judges_nothing_twice():
    hidden, seen = np.arange(24) % 3 == 0, []

    def error(bits):
        seen.append(bits.tobytes())
        return (bits != hidden).sum()

    best = [found.errors[0] for found in evolve(error, 24, GaSettings(), np.random.default_rng(0))]
    assert best == sorted(best, reverse=True)
    assert best[0] > best[-1] == 0
    assert len(set(seen)) == len(seen)


def test_founders_join_the_first_generation():
    first = next(evolve(np.sum, 40, GaSettings(), np.random.default_rng(0), [np.zeros(40, dtype=bool)]))
    assert first.errors[0] == 0


def test_roulette_favours_the_better_half():
    ranked = np.repeat(np.arange(1000)[:, None] < 500, 8, axis=1)
    children = breed(ranked, GaSettings(crossover=0, mutation=0, elite=0), np.random.default_rng(0))
    assert children.mean() == pytest.approx(0.75, abs=0.04)


def test_a_mutation_flips_one_bit_and_spares_the_elite():
    children = breed(np.zeros((20, 9), dtype=bool), GaSettings(mutation=1), np.random.default_rng(0))
    assert children.sum(axis=1).tolist() == [0] * 2 + [1] * 18
