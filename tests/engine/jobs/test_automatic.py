import multiprocessing
import time

import numpy as np
import pytest
from msgspec.structs import replace

from fuzzyloom.analysis.calibration import calibrate
from fuzzyloom.analysis.leaks import NEAR_COPY
from fuzzyloom.data.roles import choose_roles, profile
from fuzzyloom.data.table import Table
from fuzzyloom.jobs.division import divide
from fuzzyloom.jobs.learning import learn_model
from fuzzyloom.jobs.predicting import predict_table
from fuzzyloom.jobs.retesting import cross_validate, measure_again, refit
from fuzzyloom.jobs.rows import known_rows
from fuzzyloom.jobs.summary import summary
from fuzzyloom.learning import settings as choices
from fuzzyloom.learning.settings import GaSettings, LearnSettings, Method
from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor
from tests.engine.learning.tables import column

AUTO = LearnSettings(ga=GaSettings(population=6, generations=2))
PLAIN = replace(AUTO, method=Method.PLAIN)


def table_of(**columns):
    return Table(tuple(column(*pair) for pair in columns.items()))


def learn(table, settings=AUTO, group=None, **more):
    return learn_model(table, choose_roles(profile(table), group=group), settings, **more)


def kinked(rows, seed=0):
    random = np.random.default_rng(seed)
    a, b = random.uniform(0, 10, (2, rows))
    y = 3 * np.abs(a - 5) + b
    return table_of(a=a, b=b, y=y + random.normal(size=rows) * (0.2 + 0.1 * y))


def said(model):
    return [message.kind for line in summary(model) for message in line] + [n.kind for n in model.run.notes]


@pytest.fixture(scope="module")
def automatic():
    return learn(kinked(600))


def test_automatic_tries_each_method_and_takes_a_small_model(automatic):
    run = automatic.run
    assert {found.method for found in run.candidates} >= {Method.FCM_GA, Method.COMPACT, Method.PLAIN}
    assert len(automatic.system.rules) <= 4
    assert run.scores.error < min(0.5 * run.scores.linear_error, 1.05 * run.scores.black_box_error)
    sizes = [len(run.candidates[at].system.rules) for at in run.ladder()]
    assert sizes == sorted(sizes) and sizes[0] == 1
    assert run.candidates[run.ladder()[-1]].error == min(found.error for found in run.candidates)


def test_the_model_does_not_depend_on_the_cores_and_no_process_outlives_it(automatic):
    assert learn(kinked(600), cores=3) == automatic
    deadline = time.monotonic() + 10
    while multiprocessing.active_children() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("cores", [1, 2])
def test_stop_keeps_the_best_so_far(cores):
    seen = []
    monitor = Monitor(lambda progress: seen.extend(progress.history), lambda: len(seen) > 1)
    model = learn(kinked(600), monitor=monitor, cores=cores)
    assert model.run.stopped
    assert model.run.scores.error < model.run.scores.average_error


def test_the_band_holds_nine_new_rows_in_ten_and_follows_the_spread(automatic):
    columns = {found.name: found for found in predict_table(automatic, kinked(5000, seed=1)).table.columns}
    assert [*columns][3:] == ["y predicted", "y low", "y high", "flags"]
    y, predicted, low, high = (columns[name].values for name in ("y", "y predicted", "y low", "y high"))
    flagged = ~columns["flags"].blank
    assert flagged.any() and (np.isnan(low) == flagged).all()
    assert 0.86 < ((low <= y) & (y <= high))[~flagged].mean() < 0.94
    assert np.nanmean((high - low)[predicted > 17]) > 1.5 * np.nanmean((high - low)[predicted < 7])


def test_a_band_from_known_errors():
    band = calibrate(np.arange(-49.0, 50), np.zeros(99))
    assert [end.item() for end in band.limits(np.zeros(1))] == pytest.approx([-45, 45])
    assert calibrate(np.arange(39.0), np.zeros(39)) is None


def test_an_edit_withdraws_the_band_until_it_is_tested_again(automatic):
    edited = automatic.with_system(replace(automatic.system, rules=automatic.system.rules[:1]))
    assert "y low" not in [found.name for found in predict_table(edited, kinked(5)).table.columns]
    tested = measure_again(edited, kinked(600))
    assert tested.scores.error > 2 * automatic.scores.error
    widths = [np.subtract(*model.band.limits(np.array([12.0]))[::-1]) for model in (automatic, tested)]
    assert widths[1] > widths[0]


def test_a_small_table_gets_no_band_and_is_told_so():
    model = learn(kinked(30))
    assert model.band is None and "no-band" in said(model)


@pytest.mark.parametrize("seed", range(3))
def test_noise_gives_a_rule_or_two_and_says_so(seed):
    model = learn(
        table_of(**dict(zip("abcdy", np.random.default_rng(seed).normal(size=(5, 400)), strict=True)))
    )
    assert len(model.system.rules) <= 2
    assert {"no-skill", "found-nothing"} & set(said(model))


def test_a_text_target_gives_classes_with_a_confidence():
    random = np.random.default_rng(0)
    a, b = random.uniform(0, 10, (2, 300))
    table = table_of(a=a, b=b, kind=np.where(a < 1, "rare", np.where(b < 6, "low", "high")))
    model = learn(table)
    scores = model.scores
    assert scores.error < 0.1 < 0.4 < scores.average_error and scores.linear_error is None
    counts = np.array(scores.confusion)
    assert 1 - counts.trace() / scores.rows == pytest.approx(scores.error)
    assert np.abs(counts.sum(axis=1) - 0.2 * np.bincount(table.columns[-1].values)).max() <= 1
    *_, predicted, confidence, _ = predict_table(model, table_of(a=[0.3, 8], b=[5, 9])).table.columns
    assert [predicted.text(0), predicted.text(1), confidence.name] == ["rare", "high", "kind confidence"]
    assert (confidence.values > 0.7).all()
    with pytest.raises(UserError, match="Automatic"):
        learn(table, replace(AUTO, method=Method.FCM_GA))


def test_groups_stay_whole_so_that_memorising_them_does_not_count_as_skill():
    random = np.random.default_rng(0)
    batch = np.repeat(np.arange(12), 25)
    table = table_of(
        batch=batch,
        x=random.normal(size=12)[batch] + random.normal(0, 0.01, 300),
        y=random.normal(size=12)[batch],
    )
    mixed, whole = learn(table, PLAIN), learn(table, PLAIN, group="Batch")
    held_out = known_rows(whole, table).held_out
    assert held_out.any() and not set(batch[held_out]) & set(batch[~held_out])
    assert whole.run.roles.inputs == ("x",)
    assert mixed.scores.error < 0.5 * mixed.scores.average_error
    assert len(whole.system.rules) < len(mixed.system.rules)


def test_the_last_rows_can_be_held_out():
    table = kinked(50)
    division = divide(table, choose_roles(profile(table)), replace(AUTO, test_rows=choices.TestRows.LAST))
    assert (division.held_out(0.2) == (np.arange(50) >= 40)).all()
    assert [np.flatnonzero(fold)[[0, -1]].tolist() for fold in division.folds(2)] == [[0, 24], [25, 49]]


def test_cross_validation_tests_every_row_once():
    table = kinked(200)
    model = learn(table, PLAIN)
    checked = cross_validate(model, table, folds=4)
    folds = checked.run.cross_validation
    assert checked.system == model.system and folds.scores.rows == 200
    assert folds.scores.error == pytest.approx(np.sqrt(np.mean(np.square(folds.errors))))
    assert "cross-validated" in said(checked)
    assert "cross-validated" not in said(
        checked.with_system(replace(model.system, rules=model.system.rules[1:]))
    )


def test_a_refit_learns_from_every_row_and_is_labelled(automatic):
    table = kinked(600)
    again = refit(automatic, table)
    assert not known_rows(again, table).held_out.any()
    assert again.system != automatic.system and again.run.method is automatic.run.method
    assert len(again.system.rules) == len(automatic.system.rules)
    assert again.scores == automatic.scores and said(again)[0] == "before-refit"


def test_inputs_that_give_the_answer_away_are_named():
    random = np.random.default_rng(0)
    y, other = random.normal(size=(2, 200))

    def named(table):
        return [note.arguments["name"] for note in learn(table, PLAIN).run.notes if note.kind == NEAR_COPY]

    assert named(table_of(good=y + 0.3 * other, copy=np.exp(-y), y=y)) == ["copy"]
    grade = np.where(y > 0, "pass", "fail")
    assert named(table_of(good=y + 0.3 * other, mark=y, code=np.where(y > 0, "P", "F"), y=grade)) == [
        "mark",
        "code",
    ]


def test_a_new_name_keeps_the_band_and_the_scores(automatic):
    system = automatic.system
    renamed = automatic.with_system(replace(system, outputs=(replace(system.outputs[0], name="Yield"),)))
    assert (renamed.band, renamed.edited, renamed.scored_output.name) == (automatic.band, False, "Yield")
