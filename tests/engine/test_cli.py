import csv
import io
import json
import subprocess
import sys

import numpy as np
import pytest

from fuzzyloom import load
from tests.engine.commands import run

QUICK = ("--method", "fcm-ga", "--population", 8, "--generations", 3)


def rows_of(result):
    return list(csv.DictReader(io.StringIO(result.stdout.removeprefix("\ufeff"))))


@pytest.fixture
def model(plants, tmp_path):
    run("learn", plants, "-o", tmp_path / "plants.fuzzyloom", *QUICK)
    return tmp_path / "plants.fuzzyloom"


def test_learn_reports_json_and_tells_what_it_left_out(plants, tmp_path):
    result = run("learn", plants, "-o", tmp_path / "a.fuzzyloom", "--json", "--max-rules", 9, *QUICK)
    report = json.loads(result.stdout)
    assert report["method"] == "fcm-ga"
    assert report["rules"] == len(run("rules", tmp_path / "a.fuzzyloom").stdout.splitlines()) <= 9
    assert report["holdout"]["rows"] == 30
    assert report["holdout"]["linear_rmse"] < report["holdout"]["mean_rmse"] > report["holdout"]["rmse"]
    assert all(name in result.stderr for name in ("Plant ID", "Site", "Light"))


def test_the_same_seed_gives_the_same_file(plants, model, tmp_path):
    run("learn", plants, "-o", tmp_path / "again.fuzzyloom", *QUICK)
    assert (tmp_path / "again.fuzzyloom").read_bytes() == model.read_bytes()


def test_fixed_values_give_the_reference_result(shared, tmp_path):
    data, path = shared / "data/regression/ele1.csv", tmp_path / "a.fuzzyloom"
    fixed = ("--clusters", "3,4,3", "--fuzziness", "2,2.5,1.8", "--gamma", 0.1, "--threshold", 0.05)
    run("learn", data, "-o", path, "--method", "fcm-ga", "--holdout", 0, *fixed)
    reference = json.loads((shared / "reference/algorithm_ele1.json").read_text())
    assert len(load(path).rules) == len(reference["rules"])
    predicted = [float(row["Length predicted"]) for row in rows_of(run("predict", path, data))[:20]]
    np.testing.assert_allclose(predicted, reference["first_rows_predicted"], atol=1)


def test_predict_keeps_the_columns_and_flags_doubtful_rows(model, write_csv):
    columns = {
        "code": ["007", "008", "009", "010"],
        "soil": ["CLAY", "peat", "sand", "sand"],
        "Light": [5] * 4,
    }
    rows = rows_of(run("predict", model, write_csv("new.csv", **columns, water=[5, 5, "", -3])))
    assert list(rows[0]) == [
        "code",
        "soil",
        "Light",
        "water",
        *(f"Height (cm) {end}" for end in ("predicted", "low", "high")),
        "flags",
    ]
    assert [row["code"] for row in rows] == columns["code"]
    assert [row["flags"] for row in rows] == [
        "",
        "Soil is an unseen category",
        "Water (l) is missing",
        "Water (l) is out of range",
    ]
    assert float(rows[0]["Height (cm) predicted"]) == pytest.approx(load(model).predict([[5, 5, "clay"]])[0])


def test_columns(plants):
    report = json.loads(run("columns", plants, "--json").stdout)
    assert report["rows"] == 150
    assert report["columns"][0] == {
        "name": "Plant ID",
        "kind": "number",
        "missing": 0,
        "min": 1001,
        "max": 1150,
        "mean": 1075.5,
    }
    assert [(found["kind"], found["missing"]) for found in report["columns"][3:5]] == [
        ("number", 6),
        ("category", 0),
    ]


def test_bad_input_gives_one_message_and_no_file(plants, model, write_csv, tmp_path):
    out, before = tmp_path / "out.csv", plants.read_bytes()
    dates = write_csv("dates.csv", day=["03/04/2020", "07/01/2021", "05/09/2020"], y=[1, 2, 4])
    cases = {
        "“Water (l)”": ("predict", model, write_csv("few.csv", Light=[1], Soil=["clay"]), "-o", out),
        "damaged": ("predict", plants, plants, "-o", out),
        "being read from": ("predict", model, plants, "-o", plants),
        "could not be opened": ("rules", tmp_path / "absent.fuzzyloom"),
        "between 0 and 0.9": ("learn", plants, "-o", tmp_path / "b.fuzzyloom", "--holdout", 2),
        "needs 3 numbers": ("learn", plants, "-o", tmp_path / "b.fuzzyloom", "--clusters", "3,x"),
        "--day-first": ("columns", dates),
    }
    for expected, arguments in cases.items():
        result = run(*arguments, status=2)
        assert expected in result.stderr
        assert not result.stdout
    assert not out.exists()
    assert plants.read_bytes() == before


def test_predicting_imports_neither_qt_nor_scikit_learn(model, plants):
    code = "import sys; from fuzzyloom.cli import main; main(standalone_mode=False); print(*sys.modules)"
    command = [sys.executable, "-c", code, "predict", model, plants]
    loaded = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout.split()
    assert "numpy" in loaded
    assert not {"PySide6", "sklearn", "scipy"} & set(loaded)


def test_a_text_target_is_reported_by_accuracy(plants, tmp_path):
    arguments = ("--target", "soil", "--json", "--cross-validate", 3, "--cores", 1)
    report = json.loads(run("learn", plants, "-o", tmp_path / "a.fuzzyloom", *arguments).stdout)
    assert report["cross_validation"]["rows"] == 150
    assert report["cross_validation"]["accuracy"] > report["cross_validation"]["commonest_accuracy"]
    assert "rmse" not in report["holdout"] and report["holdout"]["rows"] in (29, 30)
    assert 0.5 <= float(rows_of(run("predict", tmp_path / "a.fuzzyloom", plants))[0]["Soil confidence"]) <= 1


def test_an_unexpected_error_goes_to_the_log(plants, monkeypatch, error_log):
    monkeypatch.setattr("fuzzyloom.cli.options.read_table", lambda *_: 1 / 0)
    result = run("columns", plants, status=1)
    assert str(error_log) in result.stderr and "Traceback" not in result.stderr
    assert "ZeroDivisionError" in error_log.read_text()


def test_a_kind_for_a_column_that_is_not_there_is_refused(plants, tmp_path):
    for command in (["columns"], ["learn", "-o", tmp_path / "a.fuzzyloom"], ["forecast"]):
        assert "no column “Stie”" in run(*command, plants, "--as-category", "Stie", status=2).stderr
    run("columns", plants, "--as-category", "site")
