import numpy as np
import pytest

from fuzzyloom.analysis.scores import Scores
from fuzzyloom.analysis.verdict import verdict
from fuzzyloom.data.reading import read_table
from fuzzyloom.data.roles import choose_roles, profile
from fuzzyloom.jobs.learning import learn_model
from fuzzyloom.jobs.rows import known_rows
from fuzzyloom.learning.settings import GaSettings, LearnSettings, Method
from fuzzyloom.messages import UserError

QUICK = LearnSettings(method=Method.FCM_GA, ga=GaSettings(population=6, generations=2))


def learn(path):
    table = read_table(path)
    model = learn_model(table, choose_roles(profile(table)), QUICK)
    return model, known_rows(model, table).held_out


def test_held_out_rows_have_no_say_in_the_model(write_csv):
    random = np.random.default_rng(0)
    x, y = random.normal(size=(2, 100))
    y += 3 * x
    x[:10] = np.nan
    first, held_out = learn(write_csv("a.csv", x=x, y=y))
    x[held_out], y[held_out] = random.normal(500, 1, (2, 20))
    second, _ = learn(write_csv("b.csv", x=x, y=y))
    assert second.system == first.system
    assert first.system.inputs[0].fill == np.nanmedian(x[~held_out])
    assert second.run.scores.flagged == 20


def test_identical_rows_stay_on_one_side(write_csv):
    x = np.tile(np.arange(30) * 0.5, 4)
    _, held_out = learn(write_csv("a.csv", x=x, y=x**2))
    assert held_out.sum() == 24
    assert not set(x[held_out]) & set(x[~held_out])


def test_a_dated_table_holds_out_its_latest_rows(write_csv):
    days = np.random.default_rng(0).permutation(50)
    model, held_out = learn(
        write_csv("a.csv", day=np.datetime64("2020-01-01") + days, x=days % 7, y=days % 5)
    )
    assert model.run.scores.latest
    assert (held_out == (days >= 40)).all()


def test_the_yardsticks_are_fitted_on_training_rows(write_csv):
    random = np.random.default_rng(1)
    x, kind = random.uniform(size=80), random.choice(["a", "b", "c"], 80)
    y = 1e9 + 3 * x + 2 * (kind == "b")
    model, held_out = learn(write_csv("a.csv", x=x, kind=kind, y=y))
    assert model.run.scores.linear_error < 1e-4
    assert model.run.scores.average_error == pytest.approx(
        np.sqrt(np.mean((y[held_out] - y[~held_out].mean()) ** 2))
    )


def test_the_verdict_says_when_the_rules_lose(plants):
    output = learn(plants)[0].system.outputs[0]

    def kinds(error):
        scores = Scores(rows=9, error=error, average_error=10, linear_error=5, flagged=0, latest=False)
        return [message.kind for message in verdict(output, scores)][3:]

    assert [kinds(4.0), kinds(6.0), kinds(11.0)] == [[], ["loses-to-line"], ["no-skill"]]


def test_roles(write_csv):
    values = np.random.default_rng(0).uniform(size=12)
    columns = {
        "n": range(1, 13),
        "Year": range(1990, 2002),
        "OrderID": range(500, 524, 2),
        "Acid": values,
        "y (kg)": values,
    }
    profiles = profile(read_table(write_csv("a.csv", **columns, same=[1] * 12)))
    assert choose_roles(profiles).inputs == ("Year", "Acid")
    assert choose_roles(profiles, "acid", ignore=["Y"], use=["n"]).inputs == ("n", "Year")
    with pytest.raises(UserError, match="same value"):
        choose_roles(profiles, "same")
    with pytest.raises(UserError, match="The columns are: n, Year"):
        choose_roles(profiles, "size")
