"""What the user can set about the support-vector methods."""

from enum import StrEnum
from typing import Annotated

from fuzzyloom.settings import About, Settings


class Conclusions(StrEnum):
    FORMULA = "formula"
    VALUE = "value"


class SvmSettings(Settings, frozen=True, kw_only=True):
    conclusions: Annotated[
        Conclusions,
        About(
            "Conclusions",
            "What a support-vector rule concludes. A formula is more exact, and a value is easier to read.",
        ),
    ] = Conclusions.FORMULA
    similarity: Annotated[
        float,
        About(
            "Most similarity",
            "SVM-IF merges the words of an input until no two are more alike than this. "
            "Raise it for more words, which are harder to tell apart.",
            0.05,
            0.95,
            0.05,
        ),
    ] = 0.6
    tolerance: Annotated[
        float | None,
        About(
            "Tolerance",
            "The search ends at the fewest rules whose typical error is this small, in the target's units. "
            "Raise it for fewer rules.",
            0,
            1e30,
            unset="From the data",
        ),
    ] = None
    epsilon: Annotated[
        float | None,
        About(
            "Tube (epsilon)",
            "Rows that the support-vector fit misses by less than this, in the target's units, give no rule. "
            "Raise it for fewer support vectors.",
            0,
            1e30,
            unset="Search",
        ),
    ] = None
    cost: Annotated[
        float | None,
        About(
            "Cost (C)",
            "The price of a row outside the tube, in standard deviations of the target. "
            "Raise it to follow the rows more closely.",
            0.01,
            1000,
            unset="From the data",
        ),
    ] = None
    sigma: Annotated[
        float | None,
        About(
            "Width (sigma)",
            "The width of the kernel, and of each word before tuning, in standard deviations of its input. "
            "Raise it for fewer, broader words.",
            0.05,
            10,
            0.05,
            unset="From the data",
        ),
    ] = None
