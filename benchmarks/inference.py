"""Rows per second and largest error of inference, beside two other libraries.

    uv pip install --group bench
    python -m benchmarks.inference [FOLDER OF REFERENCE MODELS]

Each library gets its batch interface, its own layout of the rows, and 100 points where it samples the output.
Large batches are timed by the wall clock, which credits a library that uses every core, and by processor
time, which a busy machine disturbs less.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import and_
from pathlib import Path
from typing import Any

import ferrifuzz
import fuzzytool
import numpy as np

from benchmarks.inference_models import REFERENCE_MODELS, generated, reference_model
from benchmarks.timing import best_time, print_table
from fuzzyloom.arrays import Floats
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.rules import Formula, Word
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import FuzzySystem, TNorm
from tests.literal.inference import literal_predict

PEER_POINTS = 100
BATCHES = (5_000, 100_000)  # each library is credited with the size that suits it
Runner = Callable[[Floats], Callable[[], Any]]  # lays out the rows, and gives the call to time


def ours(system: FuzzySystem) -> Runner:
    predictor = Predictor(system)
    return lambda rows: partial(predictor.predict, rows)


def with_ferrifuzz(system: FuzzySystem) -> Runner:
    output = system.outputs[0]
    peer = ferrifuzz.FuzzySystem(
        and_method="product" if system.conjunction is TNorm.PRODUCT else "min",
        defuzz_method="centroid" if output.sets else "weighted_average",
        resolution=PEER_POINTS,
        type_reduction="km",
    )
    variables = {v.id: ferrifuzz.Variable(v.name, v.low, v.high) for v in system.variables}
    for variable in system.variables:
        for word in variable.sets:
            variables[variable.id][f"t{word.id}"] = _ferrifuzz_set(word, system.reduction is not None)
    for at, rule in enumerate(system.rules):
        then = rule.conclusions[0]
        if isinstance(then, Formula):
            variables[output.id][f"t{at}"] = ferrifuzz.mf.singleton(output.fill)
            peer.add_consequent(output.name, f"t{at}", _slopes(then), bias=then.constant)
        premise = " AND ".join(f"x{part.input} IS t{part.words[0]}" for part in rule.conditions)
        peer.add_rule(f"IF {premise} THEN {output.name} IS t{then.word if isinstance(then, Word) else at}")
    for variable in system.inputs:
        peer.add_input(variables[variable.id])
    peer.add_output(variables[output.id])

    def runner(rows: Floats) -> Callable[[], Any]:
        columns = _columns(rows)
        return lambda: peer.compute_batch(columns)[output.name]

    return runner


def _ferrifuzz_set(word: FuzzySet, is_interval: bool) -> Any:
    upper = getattr(ferrifuzz.mf, word.shape)(*word.parameters)
    if not is_interval:
        return upper
    (left, peak, right), (height, lags) = word.parameters, (word.footprint.height, word.footprint.lags)
    lower = ferrifuzz.mf.triangle(left + lags[0] * (peak - left), peak, right - lags[1] * (right - peak))
    return ferrifuzz.IT2MF(upper, lower, height)


def with_fuzzytool(system: FuzzySystem) -> Runner:
    shapes = {Shape.TRIANGLE: fuzzytool.tri, Shape.TRAPEZOID: fuzzytool.trap, Shape.GAUSSIAN: fuzzytool.gauss}
    kind = fuzzytool.Mamdani if system.outputs[0].sets else fuzzytool.TSK
    peer = kind(tnorm="prod" if system.conjunction is TNorm.PRODUCT else "min")
    variables = {
        v.id: fuzzytool.Variable(v.name, (v.low, v.high), resolution=PEER_POINTS) for v in system.variables
    }
    for variable in system.variables:
        for word in variable.sets:
            variables[variable.id][f"t{word.id}"] = shapes[word.shape](*word.parameters)
    for rule in system.rules:
        premise = reduce(and_, (variables[part.input][f"t{part.words[0]}"] for part in rule.conditions))
        then = rule.conclusions[0]
        if isinstance(then, Formula):
            peer.rule(premise, {"const": then.constant, **_slopes(then)})
        else:
            peer.rule(premise, variables[then.output][f"t{then.word}"])
    return lambda rows: partial(peer.predict, **_columns(rows))


LIBRARIES = {"Fuzzyloom": ours, "ferrifuzz": with_ferrifuzz, "fuzzytool": with_fuzzytool}


def _slopes(formula: Formula) -> dict[str, float]:
    return {f"x{term.input}": term.slope for term in formula.terms}


def _columns(rows: Floats) -> dict[str, Floats]:
    return {f"x{at}": column.copy() for at, column in enumerate(rows.T)}


def models(folder: Path) -> Iterator[tuple[str, FuzzySystem, Floats, Floats]]:
    """Each model, with rows and their right answers."""
    for name in REFERENCE_MODELS if folder.is_dir() else ():
        yield name, *reference_model(folder, name)
    for kind in ("overlapping", "gaussian"):
        system, rows = generated(kind, inputs=2, words=7, rules=49), np.random.default_rng(0).random((100, 2))
        yield f"{kind}49", system, rows, literal_predict(system, rows, points=100_001)[:, 0]


def rates(runner: Runner, rows: Floats) -> Floats:
    """The best rows per second: by the wall clock, and by processor time."""
    best = np.zeros(2)
    for size in BATCHES:
        if best[0] and size / best[0] > 1:  # a slow library gains nothing from a larger batch
            break
        call = runner(rows[:size])
        repeats = int(np.clip(0.5 / best_time(call, 1), 2, 20))
        times = [best_time(call, repeats, clock) for clock in (time.perf_counter, time.process_time)]
        best = np.maximum(best, size / np.maximum(times, 1e-6))
    return best


def compare(name: str, system: FuzzySystem, known: Floats, answers: Floats) -> Iterator[list[str]]:
    rows = np.random.default_rng(1).random((max(BATCHES), len(system.inputs)))
    runners = {library: build(system) for library, build in LIBRARIES.items()}
    speeds = {library: rates(runner, rows) for library, runner in runners.items()}
    for library, runner in runners.items():
        yield [
            name,
            library,
            *(f"{speed:,.0f}" for speed in speeds[library]),
            "{:.1f}x / {:.1f}x".format(*speeds["Fuzzyloom"] / speeds[library]),
            f"{np.abs(runner(known)() - answers).max():.0e}",
            *(f"{1e6 * best_time(runner(rows[:size]), 20):,.0f}" for size in (1, 100)),
        ]


def preparations() -> Iterator[list[str]]:
    for rules, inputs in ((60, 3), (20_000, 7)):
        for kind in ("partition", "overlapping", "gaussian"):
            system = generated(kind, inputs, words=5, rules=rules)
            yield [f"{rules:,}", kind, f"{1e3 * best_time(partial(Predictor, system)):.2f}"]


def main() -> None:
    folder = Path(
        sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[2] / "shared/reference/inference"
    )
    if not folder.is_dir():
        print(f"No reference models in {folder}, so only generated ones are measured.\n")
    speed = ["Rows/s", "Rows/CPU s", "Our lead, wall / CPU"]
    headers = ["Model", "Library", *speed, "Largest error", "1 row, µs", "100 rows, µs"]
    print_table(headers, (line for model in models(folder) for line in compare(*model)))
    print_table(["Rules", "Sets", "Time to prepare, ms"], preparations())


if __name__ == "__main__":
    main()
