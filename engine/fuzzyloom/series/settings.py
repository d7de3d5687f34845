"""Everything that the user can set about a forecast."""

import re
from enum import StrEnum
from typing import Annotated

from fuzzyloom.messages import UserError
from fuzzyloom.settings import About, Settings

FURTHEST = 1000
_MOST_LAGS = 50


class Logarithm(StrEnum):
    AUTOMATIC = "automatic"
    YES = "yes"
    NO = "no"


class Differences(StrEnum):
    AUTOMATIC = "automatic"
    NONE = "none"
    STEP = "step"
    SEASON = "season"
    BOTH = "both"


class ForecastSettings(Settings, frozen=True, kw_only=True):
    """`date` names the column of times: None looks for one, and "" takes the rows in their order."""

    horizon: Annotated[
        int | None,
        About(
            "How far ahead",
            "The number of steps to forecast. Raise it to see further, less surely.",
            1,
            FURTHEST,
            unset="Automatic",
        ),
    ] = None
    season: Annotated[
        int | None,
        About(
            "Season length",
            "The steps after which the pattern repeats, such as 12 months. 1 means that there is no season.",
            1,
            FURTHEST,
            unset="Automatic",
        ),
    ] = None
    logarithm: Annotated[
        Logarithm,
        About("Logarithm", "Say yes if the ups and downs grow as the series does."),
    ] = Logarithm.AUTOMATIC
    differences: Annotated[
        Differences,
        About(
            "Differences",
            "Predict the change since the last step, since a season ago, or both, in place of the value. "
            "This lets a growing series leave its past range.",
        ),
    ] = Differences.AUTOMATIC
    regions: Annotated[
        int,
        About(
            "Regions",
            "Raise it to sort the past into that many kinds of situation, each with rules of its own.",
            1,
            8,
        ),
    ] = 1
    date: str | None = None
    lags: tuple[int, ...] = ()
    known_ahead: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.lags) > _MOST_LAGS or not all(1 <= lag <= FURTHEST for lag in self.lags):
            raise _bad_lags()


def parse_lags(text: str) -> tuple[int, ...]:
    """Steps back, as in "1, 2, 12". No text leaves them to be chosen."""
    parts = re.findall(r"[^\s,;]+", text)
    if not all(part.isdecimal() and len(part) < 9 for part in parts):
        raise _bad_lags()
    return tuple(sorted(set(map(int, parts))))


def _bad_lags() -> UserError:
    template = "Steps back are up to {count} whole numbers from 1 to {limit}, such as: 1, 2, 12."
    return UserError.of("bad-setting", template, count=_MOST_LAGS, limit=FURTHEST)
