"""Numbers in another unit are never taken silently, and no command writes over what a model needs."""

import csv
import io

import numpy as np
import pandas as pd
import pytest

from fuzzyloom import load
from tests.engine.commands import run

QUICK = ("--method", "compact", "--cores", 1)


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def beams(path, heading="Length (cm),Power (mW),Load"):
    """The load is twice the length plus the power."""
    rows = np.random.default_rng(0).uniform(1, 9, (40, 2)).round(2)
    return written(path, "\n".join([heading, *(f"{a},{b},{2 * a + b:.2f}" for a, b in rows)]))


@pytest.fixture
def model(tmp_path):
    run("learn", beams(tmp_path / "beams.csv"), "-o", tmp_path / "beams.fuzzyloom", *QUICK)
    return tmp_path / "beams.fuzzyloom"


@pytest.mark.parametrize(
    "text",
    [
        "Length (in),Power\n3,2",
        "Length,Power\nin,mW\n3,2\n4,5\n5,6",
        "Length,Power\n3 in,2",
        "Length (cm),Power (MW)\n3,2",
    ],
)
def test_another_unit_is_refused_wherever_it_is_written(model, tmp_path, text):
    assert "Convert its numbers" in run("predict", model, written(tmp_path / "n.csv", text), status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "power,LENGTH\n2,3",
        "Length [cm],Power [mW]\n3,2",
        "LENGTH (CM),power (mw)\n3,2",
        "Length,Power\n3 cm,2",
        "Length (in),Length [cm],Power\n1.2,3,2",
    ],
)
def test_the_same_unit_or_none_is_taken(model, tmp_path, text):
    [row] = csv.DictReader(io.StringIO(run("predict", model, written(tmp_path / "n.csv", text)).stdout))
    assert float(row["Load predicted"]) == pytest.approx(8, abs=0.05)


def test_tuning_starting_and_examples_refuse_another_unit(model, tmp_path):
    inches, out = beams(tmp_path / "inches.csv", "Length,Power,Load\nin,mW,"), tmp_path / "out.fuzzyloom"
    for command in (
        ("tune", model, inches),
        ("learn", inches, "--start-from", model),
        ("learn", tmp_path / "beams.csv", "--examples", inches),
    ):
        assert "is in in, but the model takes cm" in run(*command, "-o", out, status=2).stderr
    assert not out.exists()


def test_a_forecast_refuses_a_newer_table_in_another_unit(tmp_path):
    levels = np.random.default_rng(0).normal(size=40).round(2)
    rows = "\n".join(f"{year},{level}" for year, level in enumerate(levels, 1980))
    cm, inches = (written(tmp_path / f"{unit}.csv", f"Year,Level\n,{unit}\n{rows}") for unit in ("cm", "in"))
    run("forecast", cm, "--method", "compact", "-o", tmp_path / "f.fuzzyloom")
    refusal = run("forecast", inches, "--model", tmp_path / "f.fuzzyloom", status=2)
    assert "the model takes cm" in refusal.stderr


def test_a_data_frame_that_names_the_inputs_is_matched_by_name(model):
    frame = pd.DataFrame({"power": [2.0], "Note": ["x"], "Length (cm)": [5.0]})
    assert load(model).predict(frame) == pytest.approx([12], abs=0.05)
    assert load(model).predict(pd.DataFrame([[5.0, 2.0]])) == pytest.approx([12], abs=0.05)


def test_the_table_that_a_model_was_learned_from_is_not_overwritten(model, tmp_path):
    book, new = tmp_path / "book.xlsx", written(tmp_path / "new.csv", "Length,Power\n3,2")
    run("predict", model, tmp_path / "beams.csv", "-o", book)
    run("learn", book, "--target", "Load", "-o", model, *QUICK)
    before = book.read_bytes()
    run("export", model, "-o", book, status=2)
    run("predict", model, new, "-o", book, status=2)
    assert book.read_bytes() == before


def test_a_project_is_not_saved_under_the_name_of_another_format(model, tmp_path):
    fis = tmp_path / "beams.fis"
    run("export", model, "-o", fis)
    before = fis.read_bytes()
    assert "export" in run("tune", fis, tmp_path / "beams.csv", "-o", fis, status=2).stderr
    run("learn", tmp_path / "beams.csv", "-o", tmp_path / "beams.c", status=2)
    assert fis.read_bytes() == before


def test_a_part_with_nothing_to_learn_is_blamed_on_cross_validation(tmp_path):
    table = written(tmp_path / "t.csv", "a,y\n" + "\n".join(f"{a / 2},{int(a == 3)}" for a in range(12)))
    options = ("--holdout", 0, "--cross-validate", 3, *QUICK)
    assert "cross-validate" in run("learn", table, "-o", tmp_path / "m.fuzzyloom", *options, status=2).stderr
