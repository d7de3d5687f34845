import pytest
from msgspec.structs import replace

from fuzzyloom.data.reading import read_table
from fuzzyloom.data.roles import choose_roles, profile
from fuzzyloom.jobs.learning import learn_model
from fuzzyloom.jobs.retesting import refit
from fuzzyloom.jobs.summary import summary
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import TYPE_2_METHODS, GaSettings, LearnSettings, Method
from fuzzyloom.learning.type2.spaces import FootprintSpace
from fuzzyloom.model.kinds import as_interval, as_type_1
from fuzzyloom.model.sets import Footprint
from fuzzyloom.progress import Monitor
from tests.engine.learning.tables import QUICK, dataset_of, rmse, wave

WAVE = dataset_of(*wave(120))
TINY = GaSettings(population=6, generations=2)


@pytest.mark.parametrize("method", TYPE_2_METHODS)
def test_phase_2_keeps_the_words_and_rules_and_tunes_their_grades(method):
    reports = []
    learned = learn(WAVE, LearnSettings(method=method, ga=QUICK), Monitor(reports.append))
    first, second = learned.candidates
    assert (first.method, second.method, second.system.kind) == (Method.FCM_GA, method, method)
    assert as_type_1(second.system) == first.system
    tuned = [step.best for step in learned.history if step.phase == "type-2"]
    assert learned.history[0].phase == "search"
    assert tuned == sorted(tuned, reverse=True)
    assert tuned[-1] == pytest.approx(rmse(second.system, WAVE))
    assert tuned[-1] < rmse(first.system, WAVE)
    assert learned.history in [report.history for report in reports]
    assert learned.chosen == (second.error < first.error)


def test_type_1_is_kept_when_validation_does_not_improve(monkeypatch):
    def spoiled(space, _):
        return as_interval(space._base, Footprint(0.05, (0.9, 0.9)))

    monkeypatch.setattr(FootprintSpace, "system", spoiled)
    learned = learn(WAVE, LearnSettings(method=Method.INTERVAL, ga=TINY))
    assert learned.system.kind == "type-1"
    assert "did not lower the error in validation" in str(learned.notes[-1])


@pytest.mark.parametrize(("phase", "candidates"), [("search", 1), ("type-2", 2)])
def test_stop_keeps_the_type_1_rules(phase, candidates):
    seen = set()
    monitor = Monitor(
        lambda report: seen.update(step.phase for step in report.history), lambda: phase in seen
    )
    learned = learn(WAVE, LearnSettings(method=Method.HEDGE, ga=QUICK), monitor)
    assert learned.stopped
    assert (learned.system.kind, len(learned.candidates)) == ("type-1", candidates)


def test_both_are_scored_on_the_held_out_rows_and_refit_keeps_the_kind(plants):
    table = read_table(plants)
    run = learn_model(table, choose_roles(profile(table)), LearnSettings(method=Method.HEDGE, ga=TINY)).run
    first, second = run.candidates
    assert first.scores.rows == second.scores.rows == 30

    def said(ratio):
        scored = replace(second, scores=replace(second.scores, error=ratio * first.scores.error))
        return [str(sentence) for sentence in summary(replace(run, candidates=(first, scored)).model(0))[-1]]

    assert said(1.1)[0].startswith(f"On the held-out rows, type-1 is off by {first.scores.error:.3g}")
    assert [said(ratio)[1] for ratio in (1.1, 0.995, 0.9)] == [
        "Type-2 did not help.",
        "Type-2 gained less than 1%.",
        "Type-2 is 10% better.",
    ]
    assert refit(run.model(1), table).system.kind == "hedge"
