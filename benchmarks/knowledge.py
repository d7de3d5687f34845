"""What true knowledge does to the test error on 30 to 50 noisy rows: python -m benchmarks.knowledge

Each problem has three inputs that matter and two that do not, all from 0 to 10. The noise has 0.4 of the
target's standard deviation. Errors are against the true function, on 2,000 fresh rows.
"""

import argparse
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from benchmarks.timing import print_table
from fuzzyloom.arrays import Floats
from fuzzyloom.data.dataset import prepare
from fuzzyloom.data.table import Column, Kind
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.knowledge.frame import framed
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.model.knowledge import NOTHING, Example, Knowledge
from fuzzyloom.model.locks import lock_word
from fuzzyloom.model.rules import Condition, Formula, Rule
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variable_edits import new_variable
from fuzzyloom.model.variables import Defuzzifier
from fuzzyloom.model.vocabulary import shouldered

NAMES = "abcde"
NOISE, TEST_ROWS, EXAMPLES = 0.4, 2000, 5


class Problem(NamedTuple):
    """`peaks` are where someone who knew the subject would put words: at the bends of each effect."""

    truth: Callable[[Floats, Floats, Floats], Floats]
    signs: tuple[int, int, int]
    peaks: tuple[tuple[float, ...], ...]

    def at(self, x: Floats) -> Floats:
        return self.truth(*x.T[:3])


PROBLEMS = {
    "Saturation": Problem(
        lambda a, b, c: 40 * (1 - np.exp(-a / 2.5)) * (1.2 - 0.07 * b) + 1.2 * c,
        (1, -1, 1),
        ((0, 4, 10), (0, 10), (0, 10)),
    ),
    "Thresholds": Problem(
        lambda a, b, c: 30 / (1 + np.exp(9 - 1.5 * a)) + 20 / (1 + np.exp(1.5 * b - 4.5)) + c,
        (1, -1, 1),
        ((4.5, 7.5), (1.5, 4.5), (0, 10)),
    ),
    "Product": Problem(lambda a, b, c: a * b / 2 + 8 * np.sqrt(c), (1, 1, 1), ((0, 10), (0, 10), (0, 3, 10))),
}


def knowledge_of(problem: Problem, random: np.random.Generator) -> dict[str, Knowledge]:
    inputs = tuple(
        replace(new_variable(at, NAMES[at], 0.0, 10.0), sets=shouldered(peaks, 0.0, 10.0))
        for at, peaks in enumerate(problem.peaks)
    )
    output = replace(new_variable(9, "y"), sets=(), defuzzifier=Defuzzifier.WEIGHTED_AVERAGE)
    words = frame = FuzzySystem(inputs=inputs, outputs=(output,))
    for variable in inputs:
        words = lock_word(words, variable.id, 0)
    rules = []
    for end in (-1, 1):  # the worst case and the best
        chosen = [v.sets[-1 if sign == end else 0] for v, sign in zip(inputs, problem.signs, strict=True)]
        typical = np.array([[v.peak(word) for v, word in zip(inputs, chosen, strict=True)]])
        conditions = tuple(Condition(at, (word.id,)) for at, word in enumerate(chosen))
        rules.append(Rule(conditions, (Formula(output.id, float(problem.at(typical)[0])),), locked=True))
    ruled = replace(frame, rules=tuple(rules))
    cases = random.uniform(0, 10, (EXAMPLES, len(NAMES)))
    examples: tuple[Example, ...] = tuple(
        dict(zip(NAMES, row.tolist(), strict=True)) | {"y": float(y)}
        for row, y in zip(cases, problem.at(cases), strict=True)
    )
    directions = NOTHING.with_directions(zip(NAMES, problem.signs, strict=False))
    least, most = problem.at(5 + 5.0 * np.outer([-1, 1], problem.signs)).tolist()
    facts = replace(directions, at_least=least, at_most=most, examples=examples)
    return {
        "**The frame**": Knowledge(start=frame, use_words=True),
        "**Facts**": facts,
        "Directions alone": directions,
        "Bounds alone": Knowledge(at_least=least, at_most=most),
        "Examples alone": Knowledge(examples=examples),
        "**Two locked rules**": Knowledge(start=ruled),
        "Their words alone": Knowledge(start=words),
        "All three kinds": replace(facts, start=ruled, use_words=True),
    }


def errors(problem: Problem, seed: int) -> dict[str, float]:
    random = np.random.default_rng(seed)
    x, fresh = (random.uniform(0, 10, (rows, len(NAMES))) for rows in (30 + 10 * (seed % 3), TEST_ROWS))
    truth = problem.at(fresh)
    y = problem.at(x) + random.normal(0, NOISE * truth.std(), len(x))
    columns = [Column(name, Kind.NUMBER, values) for name, values in zip(NAMES, x.T, strict=True)]
    dataset = prepare(columns, Column("y", Kind.NUMBER, y), np.arange(len(y)))

    def error(method: Method, knowledge: Knowledge) -> float:
        settings = LearnSettings(method=method, seed=seed, knowledge=knowledge)
        system = learn(framed(dataset, knowledge), settings).system
        answers = Predictor(system).predict(fresh[:, [NAMES.index(v.name) for v in system.inputs]])
        return float(np.sqrt(np.mean((answers - truth) ** 2)))

    known = {"None": NOTHING} | knowledge_of(problem, random)
    found = {name: error(Method.PLAIN, knowledge) for name, knowledge in known.items()}
    return found | {"None, with Compact formulas": error(Method.COMPACT, NOTHING)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = parser.parse_args().seeds
    cells: dict[str, list[str]] = {}
    for problem in PROBLEMS.values():
        runs = [errors(problem, seed) for seed in range(seeds)]
        plain = np.array([run["None"] for run in runs])
        for name in runs[0]:
            own = np.array([run[name] for run in runs])
            versus = f" ({own.mean() / plain.mean() - 1:+.0%}, {(own < plain).sum()} of {seeds})"
            cells.setdefault(name, []).append(f"{own.mean():.2f}{'' if name == 'None' else versus}")
    print_table(["Knowledge", *PROBLEMS], ([name, *line] for name, line in cells.items()))


if __name__ == "__main__":
    main()
