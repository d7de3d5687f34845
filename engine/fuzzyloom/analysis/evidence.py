"""What the rows say about each rule: where it applies, how well it does there, and whether it is needed."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from fuzzyloom.analysis.sample import Sample
from fuzzyloom.analysis.scores import error_of, losses, typical_error
from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.inference.conclusions import Concluder, Fired, Omission
from fuzzyloom.inference.inputs import admit, input_flags, is_incomplete
from fuzzyloom.inference.predictor import Predictor, chunks, value_of
from fuzzyloom.messages import Message
from fuzzyloom.model.edits import delete_rules
from fuzzyloom.model.rules import Formula, Rule
from fuzzyloom.model.system import Missing
from fuzzyloom.progress import SILENT, Monitor

_WEIGHING = Message.of("weighing-rules", "Weighing the rules")


@dataclass(frozen=True, eq=False)
class Evidence:
    """Each array has an entry for each of the system's rules.

    A rule covers the `rows` where it has at least half the strength of the strongest rule. `error` is the
    system's typical error on those rows, and `change` is what deleting the rule adds to the overall error.
    """

    rows: Indices
    error: Floats
    change: Floats


@np.errstate(over="ignore", invalid="ignore")
def rule_evidence(predictor: Predictor, sample: Sample, monitor: Monitor = SILENT) -> Evidence:
    concluder = predictor.concluders[sample.output]
    output, size, count = concluder.output, len(predictor.active), len(sample.y)
    covers, loss_there, added = np.zeros((3, size))
    total = 0.0
    for chunk in predictor.chunks(count):
        monitor.checkpoint(chunk.start / count, _WEIGHING)
        x, flags = admit(predictor.inputs, sample.x[chunk], predictor.used)
        actual, fired = sample.y[chunk], predictor.fire(x)
        blank = is_incomplete(flags) & (predictor.system.missing is Missing.BLANK)
        result = concluder.conclude(fired, x)
        lost = np.flatnonzero(~np.isfinite(result[0]) & ~blank)
        if len(lost):
            result = predictor.answer(concluder, fired, x)[0]
        loss = losses(output, actual, np.where(blank, np.nan, value_of(output, result)))
        total += loss.sum()
        rules, rows = _covering(predictor, fired)
        covers += np.bincount(rules, minlength=size)
        loss_there += np.bincount(rules, loss[rows], size)
        for rules, rows, result in _deletions(predictor, concluder, fired, x, lost):
            monitor.checkpoint(chunk.start / count, _WEIGHING)
            after = losses(output, actual[rows], value_of(output, result))
            added += np.bincount(rules, np.where(blank[rows], 0.0, after - loss[rows]), size)

    everyone = len(predictor.rules)
    evidence = Evidence(np.zeros(everyone, dtype=np.intp), np.full(everyone, np.nan), np.zeros(everyone))
    if count:
        before = error_of(output, total / count)
        evidence.rows[predictor.active] = covers
        evidence.error[predictor.active] = error_of(output, loss_there / covers)
        evidence.change[predictor.active] = error_of(output, np.maximum(total + added, 0.0) / count) - before
        for position in _sole_causes_of_blanks(predictor, sample):
            rest = Predictor(delete_rules(predictor.system, [position]))
            predicted = rest.run(sample.x, monitor.part(1.0, 1.0)).values[:, sample.output]
            evidence.change[position] = typical_error(output, sample.y, predicted) - before
    return evidence


def covered(predictor: Predictor, x: Floats, positions: Collection[int]) -> Mask:
    """Which of the encoded rows are covered by any of the rules at these positions."""
    chosen = np.isin(predictor.active, list(positions))
    mask = np.zeros(len(x), dtype=np.bool_)
    for chunk in predictor.chunks(len(x)):
        rules, rows = _covering(predictor, predictor.fire(admit(predictor.inputs, x[chunk], ())[0]))
        mask[chunk.start + rows[chosen[rules]]] = True
    return mask


def _covering(predictor: Predictor, fired: Fired) -> tuple[Indices, Indices]:
    """Pairs of an active rule and a row that it covers."""
    strengths = fired.strengths
    if fired.rules is not None:
        strengths = strengths * (fired.rules < len(predictor.active))  # an empty cell is no rule
    strongest = strengths.max(axis=0, initial=0.0)
    # Rounding must not decide about a rule that stands at exactly half.
    least = np.where(strongest > 0, strongest * (0.5 - 1e-12), np.inf)
    lines, rows = np.divmod(np.flatnonzero(strengths >= least), len(least))
    return fired.owners(lines, rows), rows


def _deletions(
    predictor: Predictor, concluder: Concluder, fired: Fired, x: Floats, lost: Indices
) -> Iterator[Omission]:
    """Every result that deleting one rule changes: where it fires, or stands in on the `lost` rows."""

    def by_policy(rules: Indices, rows: Indices) -> Iterator[Omission]:
        for part in chunks(len(rows), len(predictor.active)):
            result = predictor.answer_unfired(concluder, x[:, rows[part]], rules[part])
            yield Omission(rules[part], rows[part], result)

    was_fired = np.ones(x.shape[1], dtype=np.bool_)
    was_fired[lost] = False
    bare: list[tuple[Indices, Indices]] = []
    for omission in concluder.omissions(fired, x):
        rules, rows, result = omission
        answered = np.isfinite(result[0])
        if answered.all():
            yield omission
        else:
            yield Omission(rules[answered], rows[answered], result[:, answered])
            alone = ~answered & was_fired[rows]
            bare.append((rules[alone], rows[alone]))
    if bare:
        yield from by_policy(*np.hstack(bare))
    for part in chunks(len(lost), len(predictor.active)):
        rules, rows = np.nonzero(predictor.stand_ins(concluder, x[:, lost[part]]))
        yield from by_policy(rules, lost[part][rows])


def _sole_causes_of_blanks(predictor: Predictor, sample: Sample) -> list[int]:
    """Rules that alone use an input with gaps. Without one, rows that were left blank get an answer."""
    if predictor.system.missing is not Missing.BLANK:
        return []
    gappy = {
        variable.id
        for variable, values in zip(predictor.inputs, sample.x.T, strict=True)
        if is_incomplete(input_flags(variable, values)).any()
    }
    uses = {position: _inputs_of(predictor.rules[position]) & gappy for position in predictor.active}
    users = Counter(variable for used in uses.values() for variable in used)
    return [position for position, used in uses.items() if any(users[variable] == 1 for variable in used)]


def _inputs_of(rule: Rule) -> set[int]:
    terms = (term for part in rule.conclusions if isinstance(part, Formula) for term in part.terms)
    return {condition.input for condition in rule.conditions} | {term.input for term in terms}
