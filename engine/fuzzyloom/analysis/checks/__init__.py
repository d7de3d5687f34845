"""Find what is wrong with a rule base before it causes a wrong answer."""

from msgspec.structs import replace

from fuzzyloom.analysis.checks.facts import find_broken_facts
from fuzzyloom.analysis.checks.gaps import find_gaps
from fuzzyloom.analysis.checks.neighbours import neighbours
from fuzzyloom.analysis.checks.pairs import find_overlaps, find_repeats
from fuzzyloom.analysis.checks.reach import find_unreachable
from fuzzyloom.analysis.checks.report import CHECKING, Card, Finding, Fix, Report, Results
from fuzzyloom.analysis.checks.space import Space
from fuzzyloom.analysis.checks.words import find_similar, find_unused
from fuzzyloom.analysis.sample import Sample
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.model.knowledge import NOTHING, Knowledge
from fuzzyloom.model.system import FuzzySystem, NoRule
from fuzzyloom.progress import SILENT, Monitor

__all__ = ["Card", "Finding", "Fix", "Report", "check"]


def check(
    system: FuzzySystem,
    sample: Sample | None = None,
    monitor: Monitor = SILENT,
    knowledge: Knowledge = NOTHING,
) -> Report:
    """Findings, serious ones first. `sample` holds training rows. The same model gives the same report."""
    monitor.checkpoint(0.0, CHECKING)
    # With this policy, an answer that no rule gave is NaN and cannot pass for a real one.
    predictor = Predictor(replace(system, no_rule=NoRule.BLANK))
    space = Space(predictor, sample, monitor.part(0.0, 0.1))
    results = Results()
    find_broken_facts(system, knowledge, sample, results, monitor.part(0.1, 0.1))
    coverage = find_gaps(space, results, monitor.part(0.1, 0.5))
    find_repeats(space, results, monitor.part(0.5, 0.6))
    find_overlaps(space, results, monitor.part(0.6, 0.7))
    find_unreachable(space, sample, results, monitor.part(0.7, 0.9))
    find_similar(system, predictor.used, results, monitor.part(0.9, 1.0))
    find_unused(system, results)
    return results.report(_card(predictor, coverage, monitor.part(1.0, 1.0)))


def _card(predictor: Predictor, coverage: float, monitor: Monitor) -> Card:
    conditions = [len(predictor.rules[position].conditions) for position in predictor.active]
    in_use = [variable for variable in predictor.inputs if variable.id in predictor.used]
    words = [len(variable.sets) for variable in (*in_use, *predictor.outputs) if variable.sets]
    return Card(
        len(conditions),
        sum(conditions) / max(len(conditions), 1),
        sum(words) / max(len(words), 1),
        coverage,
        tuple(neighbours(predictor, monitor)),
    )
