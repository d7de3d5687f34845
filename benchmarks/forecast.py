"""Back-test errors of forecasts beside naive ones, a linear autoregression and exponential smoothing.

python -m benchmarks.forecast FOLDER [--horizon 12] [--regions 1] [--method auto] [--walks 40]

Every CSV file in FOLDER is a series, with its target last. This needs the `bench` dependency group.
"""

import argparse
import time
import warnings
from itertools import product
from pathlib import Path

import numpy as np
from statsmodels.tsa.exponential_smoothing.ets import ETSModel
from threadpoolctl import threadpool_limits

from benchmarks.timing import print_table
from fuzzyloom.data.reading import read_table
from fuzzyloom.data.roles import choose_roles, profile
from fuzzyloom.data.table import Column, Kind, Table
from fuzzyloom.jobs.forecast_learning import learn_forecast
from fuzzyloom.jobs.forecasting import forecast
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.series.forecaster import Transform
from fuzzyloom.series.past import Past
from fuzzyloom.series.settings import ForecastSettings


def run(table, options):
    settings, learning = ForecastSettings(regions=options.regions), LearnSettings(method=options.method)
    model = learn_forecast(table, choose_roles(profile(table)), settings, learning)
    return model, forecast(model, table, options.horizon)


def best_smoothing(values, period):
    """The form with the least AICc: no trend, a trend or a damped one, and no, added or multiplied season."""
    seasons = [None, "add", "mul"][: 1 if period == 1 else 2 if values.min() <= 0 else 3]
    forms = [
        {
            "error": "mul" if season == "mul" else "add",
            "trend": trend,
            "damped_trend": damped,
            "seasonal": season,
            "seasonal_periods": period if season else None,
        }
        for (trend, damped), season in product([(None, False), ("add", False), ("add", True)], seasons)
    ]
    fits = [(ETSModel(values, **form).fit(disp=False), form) for form in forms]
    return min(fits, key=lambda pair: pair[0].aicc)


def smoothing_error(model, outlook):
    """From the same origins. Each stage fits on the same values as the rules, then its state is updated."""
    series, test = outlook.series, outlook.test
    values = Past(series.values, np.arange(len(series)), Transform()).value(0)
    cuts = [stage.cut - series.start for stage in model.forecaster.stages]
    steps, errors = np.arange(1, test.actual.shape[1] + 1), []
    for stage, cut, end in zip(model.forecaster.stages, cuts, cuts[1:], strict=False):
        if cut < test.tested_from:
            continue
        period = stage.recipe.transform.period
        fit, form = best_smoothing(values[: cut + 1], period)
        run_on = ETSModel(values, **form).smooth(fit.params)
        damping = np.cumsum((fit.damping_trend if form["damped_trend"] else 1.0) ** steps)
        for row in np.flatnonzero((test.origins >= cut) & (test.origins < end)):
            origin = test.origins[row]
            path = run_on.level[origin] + damping * (run_on.slope[origin] if form["trend"] else 0)
            if form["seasonal"]:
                season = run_on.season[origin - (-steps % period)]
                path = path * season if form["seasonal"] == "mul" else path + season
            errors.append(np.abs(path - test.actual[row]))
    return np.nanmean(errors)


def random_walk(seed):
    random = np.random.default_rng(seed)
    values = random.standard_normal(random.integers(60, 600)).cumsum()
    months = (np.datetime64("1970-01") + np.arange(len(values))).astype("M8[s]")
    return Table((Column("month", Kind.DATE, months), Column("walk", Kind.NUMBER, values)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--horizon", type=int, default=12)
    parser.add_argument("--regions", type=int, default=1)
    parser.add_argument("--method", type=Method, choices=list(Method), default=Method.AUTO)
    parser.add_argument(
        "--walks", type=int, default=40, help="random walks on which to count claims of skill"
    )
    options = parser.parse_args()
    rows, coverages = [], []
    for path in sorted(options.folder.glob("*.csv")):
        started = time.process_time()
        model, outlook = run(read_table(path), options)
        seconds, errors = time.process_time() - started, outlook.skill.overall
        maes = (errors.mae, errors.naive_mae, errors.seasonal_naive_mae, errors.linear_mae)
        coverages.append(errors.coverage)
        rows.append(
            [
                path.stem,
                str(len(model.system.rules)),
                *(f"{mae:.4g}" for mae in (*maes, smoothing_error(model, outlook))),
                "yes" if outlook.skill.shown else "no",
                f"{errors.coverage:.0%}",
                f"{seconds:.1f}",
            ]
        )
    print_table(
        [
            "series",
            "rules",
            "MAE",
            "last value",
            "last season",
            "linear",
            "smoothing",
            "skill",
            "band",
            "CPU s",
        ],
        rows,
    )
    print(f"Mean coverage of the 90% band: {np.mean(coverages):.1%}")
    if skills := [run(random_walk(seed), options)[1].skill for seed in range(options.walks)]:
        claims, coverage = sum(s.shown for s in skills), np.mean([s.overall.coverage for s in skills])
        print(f"Random walks: skill claimed on {claims} of {len(skills)}; mean coverage {coverage:.1%}")


if __name__ == "__main__":
    warnings.filterwarnings("ignore", module="statsmodels")
    with threadpool_limits(1):
        main()
