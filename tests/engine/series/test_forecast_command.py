import json

import pytest
from click.testing import CliRunner

from fuzzyloom import load
from fuzzyloom.cli import main
from tests.engine.series.making import months, river


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def write_river(write_csv):
    return lambda count, name="river.csv": write_csv(
        name, month=months(count), flow=river(120)[:count].round(2)
    )


def test_json_has_dated_rows_and_the_back_test(write_river):
    result = run("forecast", write_river(96), "--date", "month", "--target", "flow", "--horizon", 3, "--json")
    found = json.loads(result.stdout)
    assert [row["date"] for row in found["forecast"]] == ["2008-01-01", "2008-02-01", "2008-03-01"]
    assert all(row["low"] < row["value"] < row["high"] for row in found["forecast"])
    assert max(found["backtest"]["mae"], found["backtest"]["seasonal_naive_mae"]) < 4
    assert found["backtest"]["naive_mae"] > 10
    assert len(found["backtest"]["horizons"]) == 3 and "Steps back: 1, 2" in result.stderr


def test_a_saved_project_is_refreshed_without_learning(write_river, tmp_path, monkeypatch):
    project, rows = tmp_path / "river.fuzzyloom", tmp_path / "future.csv"
    first = run("forecast", write_river(96), "--horizon", 2, "-o", project, "-o", rows)
    assert first.stdout.startswith("The rules") and "2008-02-01" in first.stdout
    assert rows.read_text().startswith("month,flow forecast,flow low,flow high,flags\n2008-01-01,")
    monkeypatch.delattr("fuzzyloom.series.fitting.learn")
    assert run("forecast", project).stdout == first.stdout
    write_river(100)
    longer = run("forecast", project)
    assert "2008-06-01" in longer.stdout and "learned: 4." in longer.stderr and "differ" not in longer.stderr
    assert "2010-02-01" in run("forecast", write_river(120, "newer.csv"), "--model", project).stdout
    assert "keeps the choices" in run("forecast", project, "--lags", "1").stderr


def test_the_other_commands_know_a_forecasting_project(write_river, tmp_path):
    project, table = tmp_path / "river.fuzzyloom", write_river(96)
    run("forecast", table, "-o", project)
    refused = run("predict", project, table)
    assert refused.exit_code == 2 and "forecast TABLE --model PROJECT" in refused.stderr
    assert "flow this month is" in run("rules", project).stdout
    assert run("check", project).exit_code == 0
    assert load(project).inputs[0].name.endswith("flow last month")
    table.unlink()
    assert "could not be found" in run("forecast", project).stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--horizon", 0], "between 1 and"),
        (["--lags", "1,x"], "whole numbers"),
        (["--date", "flow"], "cannot tell the time"),
        (["--known-ahead", "rain"], "no column “rain”"),
        (["-o", "future.txt"], "end the name with"),
    ],
)
def test_bad_options_get_one_plain_message(write_river, arguments, said):
    result = run("forecast", write_river(40), *arguments)
    assert result.exit_code == 2 and said in result.stderr and not result.stdout


def test_a_constant_series_gets_a_plain_message(write_csv):
    result = run("forecast", write_csv("flat.csv", month=months(40), flow=[7] * 40), "--target", "flow")
    assert result.exit_code == 2 and "“flow”" in result.stderr and "same value" in result.stderr


@pytest.mark.parametrize("suffix", [".fis", ".fll", ".fcl"])
def test_a_model_file_says_that_it_does_not_forecast(write_river, tmp_path, suffix):
    project = tmp_path / "river.fuzzyloom"
    run("forecast", write_river(96), "--method", "plain", "--horizon", 2, "-o", project)
    result = run("export", project, "-o", project.with_suffix(suffix))
    assert result.exit_code == 0 and "Only the rules of the forecast" in result.stderr
