"""Choose the logarithm, differences, lags and season, by how well a straight line does with each."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.dates import DAY
from fuzzyloom.language import local
from fuzzyloom.messages import Message, UserError
from fuzzyloom.names import unused_name
from fuzzyloom.progress import SILENT, Monitor
from fuzzyloom.series import wording
from fuzzyloom.series.forecaster import Cycle, Driver, Lag, Recipe, Transform, Wave
from fuzzyloom.series.history import Series
from fuzzyloom.series.past import Past
from fuzzyloom.series.seasons import cycles_of, is_trending, season_length, waves_of
from fuzzyloom.series.selection import DRIVER, LAG, WAVE, Selection
from fuzzyloom.series.settings import Differences, ForecastSettings, Logarithm
from fuzzyloom.series.spacing import WEEK, YEAR, Unit

_CHOOSING = Message.of("choosing", "Choosing the lags and the season")
_MOST_ROWS, _FEWEST_ROWS = 10_000, 6
_NEAR_LAGS, _DRIVER_LAGS, _DRIVER_ORDER = 36, 8, 4
# Added to the score. Plain values read best; but a level that only seems to return must not be trusted to.
_LOGARITHM_COST, _LEVEL_COST = 4.0, 6.0


def choose_recipe(series: Series, settings: ForecastSettings, monitor: Monitor = SILENT) -> Recipe:
    period = settings.season or season_length(series)
    transforms = list(_transforms(series, settings, period))
    own = settings.lags or _candidate_lags(len(series), period)
    lags = [Lag("", steps) for steps in own] + [
        Lag("", steps, name)
        for name in series.drivers
        for steps in range(name not in settings.known_ahead, min(_DRIVER_LAGS, len(series) // 8) + 1)
    ]
    # Every candidate is scored on the same rows.
    rows = np.flatnonzero(~np.isnan(series.values))
    rows = rows[rows >= max(own) + max(transform.reach for transform in transforms)][-_MOST_ROWS:]
    if len(rows) < _FEWEST_ROWS:
        template = "“{name}” is too short for lags or a season that long. Choose shorter ones."
        raise UserError.of("short-series", template, name=series.name)
    cycles = cycles_of(series, settings.season, period)
    waves = [wave for cycle in cycles for wave in waves_of(cycle)]
    # A straight line cannot see every use of the latest values, so they are always offered to the rules.
    forced = range(len(own) if settings.lags else min(len(own), 2 if len(rows) < 200 else 3))
    tried = []
    for done, transform in enumerate(transforms):
        monitor.checkpoint(done / len(transforms), _CHOOSING)
        tried.append(_try(series, transform, lags, waves, forced, rows, settings))
    _, transform, selection = min(tried, key=lambda trial: trial[0])
    slopes = selection.slopes()
    taken = [*series.headings]

    def distinct(name: str) -> str:
        taken.append(unused_name(name, taken))
        return taken[-1]

    kept = [lag for at, lag in enumerate(lags) if at in slopes]
    effect = [replace(wave, height=slopes[at]) for at, wave in enumerate(waves, len(lags)) if at in slopes]
    seasonal = bool(effect) or transform.reach > 1 or (settings.season or 1) > 1
    phases = map(wording.phase, _phases(series, cycles) if seasonal else ())
    return Recipe(
        transform=transform,
        output=distinct(_name(Lag("", 0), series, transform)),
        lags=tuple(replace(lag, name=distinct(_name(lag, series, transform))) for lag in kept),
        drivers=tuple(
            _driver(series, name, transform, name in settings.known_ahead)
            for name in dict.fromkeys(lag.driver for lag in kept if lag.driver)
        ),
        effect=distinct(local("seasonal effect")),
        waves=tuple(effect),
        phases=tuple(replace(phase, name=distinct(phase.name)) for phase in phases),
        never_negative=bool(np.nanmin(series.values) >= 0),
    )


def _transforms(series: Series, settings: ForecastSettings, period: int) -> Iterator[Transform]:
    least = np.nanmin(series.values)
    if settings.logarithm is Logarithm.YES and least <= 0:
        template = "“{name}” has values of zero or less, which have no logarithm."
        raise UserError.of("no-logarithm", template, name=series.name)
    logarithms = [settings.logarithm is Logarithm.YES]
    # Over a narrow range the logarithm is nearly a straight line, and only makes the rules harder to read.
    if settings.logarithm is Logarithm.AUTOMATIC and 0 < 2 * least <= np.nanmax(series.values):
        logarithms.append(True)
    kinds = [settings.differences]
    if settings.differences is Differences.AUTOMATIC:
        kinds = [Differences.STEP] if is_trending(series, period) else [Differences.STEP, Differences.NONE]
        if period > 1 and len(series) >= 3 * period + _FEWEST_ROWS:
            kinds += [Differences.SEASON, Differences.BOTH]
    elif period == 1 and settings.differences in (Differences.SEASON, Differences.BOTH):
        raise UserError.of("no-season", "Differences over a season need a season length. Please set one.")
    return (Transform(log, kind, period) for log, kind in product(logarithms, kinds))


def _candidate_lags(length: int, period: int) -> tuple[int, ...]:
    near = range(1, min(max(length // 8, 2), _NEAR_LAGS) + 1)
    seasons = [period, period + 1] * (length >= 4 * period) + [2 * period] * (length >= 10 * period)
    return tuple(sorted({*near, *seasons}))


def _try(
    series: Series,
    transform: Transform,
    lags: list[Lag],
    waves: list[Wave],
    forced: range,
    rows: Indices,
    settings: ForecastSettings,
) -> tuple[float, Transform, Selection]:
    values = transform.forward(series.values)
    pasts: dict[str | None, Past] = {
        name: Past(column.values, rows - 1, transform, name in settings.known_ahead)
        for name, column in series.drivers.items()
    }
    pasts[None] = Past(values, rows - 1, transform)
    columns = [pasts[lag.driver].change(1 - lag.steps) for lag in lags]
    columns += [wave.at(rows + series.start) for wave in waves]
    kinds = np.array([DRIVER if lag.driver else LAG for lag in lags] + [WAVE] * len(waves))
    floor = 1e-10 * float(np.nanvar(values)) or 1e-300
    answers = values[rows] - pasts[None].base(1)
    selection = Selection(np.column_stack(columns), answers, forced, kinds, floor)
    score = selection.score + (0 if transform.earlier else _LEVEL_COST)
    if transform.logarithm:  # the Jacobian puts errors in logarithms on the scale of the others
        score += _LOGARITHM_COST + 2 * float(np.log(series.values[rows] / transform.scale).sum())
    return score, transform, selection


def _name(lag: Lag, series: Series, transform: Transform) -> str:
    if lag.driver:
        name = wording.quantity(
            lag.driver, series.drivers[lag.driver].unit, replace(transform, logarithm=False)
        )
    else:
        name = wording.quantity(series.name, series.unit, transform)
    return wording.lagged(name, lag.steps, series.spacing)


def _driver(series: Series, name: str, transform: Transform, known_ahead: bool) -> Driver:
    """Yule and Walker's estimate, which never runs away."""
    changes: Floats = Past(series.drivers[name].values, np.arange(len(series)), transform).change(0)
    changes = changes[~np.isnan(changes)]
    if known_ahead or len(changes) < 4 * _DRIVER_ORDER:
        return Driver(name, known_ahead, float(changes.mean()) if len(changes) else 0.0)
    centred, orders = changes - changes.mean(), np.arange(_DRIVER_ORDER + 1)
    moments = np.array([centred[lag:] @ centred[: len(centred) - lag] for lag in orders])
    weights = np.linalg.lstsq(moments[np.abs(orders[1:, None] - orders[1:])], moments[1:])[0]
    return Driver(name, False, float(changes.mean()), tuple(weights.tolist()))


def _phases(series: Series, cycles: tuple[float, ...]) -> list[Cycle]:
    spacing = series.spacing
    quarterly = spacing.unit is Unit.MONTH and spacing.size == 3
    lengths = {DAY: Cycle.DAYTIME, WEEK: Cycle.WEEKDAY, YEAR: Cycle.QUARTER if quarterly else Cycle.SEASON}
    return [
        cycle
        for length, cycle in lengths.items()
        if any(abs(steps * spacing.seconds / length - 1) < 0.01 for steps in cycles)
    ]
