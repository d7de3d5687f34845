"""What stands around a system to make it a forecaster. None of it is a value of the series."""

from enum import StrEnum

import numpy as np
from msgspec import Struct

from fuzzyloom.arrays import Floats, Indices
from fuzzyloom.data.roles import Roles
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.messages import Message
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.series.history import Source
from fuzzyloom.series.settings import Differences, ForecastSettings
from fuzzyloom.series.spacing import Spacing


class Transform(Struct, frozen=True):
    """How a series becomes the quantity that the rules predict. `period` is the steps in a season."""

    logarithm: bool = False
    differences: Differences = Differences.NONE
    period: int = 1

    def __post_init__(self) -> None:
        if self.period < 1:
            raise ValueError("a season takes at least one step")

    @property
    def earlier(self) -> list[tuple[int, int]]:
        """The lags and signs of the values whose sum is taken from the present one."""
        step, season = [(1, 1)], [(self.period, 1)]
        both = [*step, *season, (self.period + 1, -1)]
        return {Differences.STEP: step, Differences.SEASON: season, Differences.BOTH: both}.get(
            self.differences, []
        )

    @property
    def reach(self) -> int:
        return max((lag for lag, _ in self.earlier), default=0)

    @property
    def scale(self) -> float:
        """A hundred times a small change in a logarithm is a percentage."""
        return 100.0 if self.earlier else 1.0

    def forward(self, values: Floats) -> Floats:
        """A value that has no logarithm becomes a gap."""
        return self.scale * np.log(np.where(values > 0, values, np.nan)) if self.logarithm else values

    def back(self, values: Floats) -> Floats:
        return np.exp(np.minimum(values / self.scale, 300)) if self.logarithm else values


class Lag(Struct, frozen=True):
    """An input: the target, or else a driver, `steps` before the step to predict."""

    name: str
    steps: int
    driver: str | None = None


class Driver(Struct, frozen=True):
    """Unless it is known ahead, a driver is carried into the future by its own autoregression."""

    name: str
    known_ahead: bool
    mean: float = 0.0
    weights: tuple[float, ...] = ()


class Wave(Struct, frozen=True):
    """One part of the seasonal effect, with `length` in steps and `phase` in turns."""

    length: float
    phase: float
    height: float = 1.0

    def at(self, ticks: Indices) -> Floats:
        return self.height * np.cos(2 * np.pi * (ticks / self.length % 1 - self.phase))


class Cycle(StrEnum):
    SEASON = "season"
    QUARTER = "quarter"
    WEEKDAY = "weekday"
    DAYTIME = "daytime"


class Phase(Struct, frozen=True):
    """An input: the part of a cycle in which the step to predict lies."""

    name: str
    cycle: Cycle
    labels: tuple[str, ...]


class Regions(Struct, frozen=True):
    """An input: the nearest of the `centres`, once each lag is divided by its spread."""

    name: str
    labels: tuple[str, ...]
    centres: tuple[tuple[float, ...], ...]
    spreads: tuple[float, ...]


class Recipe(Struct, frozen=True, kw_only=True):
    """How to make the lagged rows. `output` and `effect` are the names of two of their columns."""

    transform: Transform
    output: str
    lags: tuple[Lag, ...]
    drivers: tuple[Driver, ...] = ()
    effect: str = ""
    waves: tuple[Wave, ...] = ()
    phases: tuple[Phase, ...] = ()
    regions: Regions | None = None
    never_negative: bool = False

    @property
    def memory(self) -> int:
        """The values that one forecast needs."""
        return self.transform.reach + max((lag.steps for lag in self.lags), default=0)


class Stage(Struct, frozen=True):
    """All that was chosen and learned from the series up to tick `cut`. `linear` is a yardstick."""

    cut: int
    recipe: Recipe
    system: FuzzySystem
    linear: FuzzySystem


class Forecaster(Struct, frozen=True, kw_only=True):
    """The last stage saw the whole series, and forecasts. The earlier ones are kept for the back-test.

    Origins before tick `tested_from` serve only to calibrate the band. `checksum` recognises the series.
    """

    source: Source
    spacing: Spacing
    stages: tuple[Stage, ...]
    tested_from: int
    checksum: int
    roles: Roles
    settings: ForecastSettings
    learning: LearnSettings
    notes: tuple[Message, ...] = ()

    def __post_init__(self) -> None:
        if not self.stages:
            raise ValueError("a forecaster needs rules")

    @property
    def recipe(self) -> Recipe:
        return self.stages[-1].recipe
