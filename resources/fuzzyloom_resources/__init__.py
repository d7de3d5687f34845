"""The files that ship with Fuzzyloom: example tables, icons, translations and the manual."""

from dataclasses import dataclass
from pathlib import Path

_FOLDER = Path(__file__).resolve().parent
# An installed copy carries the pages that a checkout keeps in docs/.
MANUAL = _FOLDER / "manual" if (_FOLDER / "manual").is_dir() else _FOLDER.parents[1] / "docs"
TRANSLATIONS = _FOLDER / "translations"
LANGUAGES = {"en": "English", "vi": "Tiếng Việt"}  # each by its code, and named in its own words


@dataclass(frozen=True)
class Example:
    """A table to try the product on, with its target in the last column. examples/CREDITS has the sources."""

    title: str
    summary: str
    credit: str
    path: Path


EXAMPLES: tuple[Example, ...] = (
    Example(
        title="Concrete strength",
        summary="Predict the strength of concrete from its mix and age, with 1,030 lab tests.",
        credit="I-Cheng Yeh, UCI Machine Learning Repository (CC BY 4.0)",
        path=_FOLDER / "examples" / "concrete.csv",
    ),
    Example(
        title="Car fuel economy",
        summary="Predict miles per gallon from the engine, weight and year of 392 cars.",
        credit="StatLib and R. Quinlan, UCI Machine Learning Repository (CC BY 4.0)",
        path=_FOLDER / "examples" / "cars.csv",
    ),
    Example(
        title="Penguin body mass",
        summary="Predict body mass from the species, sex and size of 344 penguins.",
        credit="K. Gorman and Palmer Station Antarctica LTER (CC0)",
        path=_FOLDER / "examples" / "penguins.csv",
    ),
    Example(
        title="El Niño forecast",
        summary="Forecast the sea's temperature off Peru from 732 months of records.",
        credit="NOAA National Weather Service (public domain)",
        path=_FOLDER / "examples" / "el_nino.csv",
    ),
)


def icon_path(name: str) -> Path:
    """The SVG file of an icon. Action icons are 24 by 24 and drawn in `currentColor`, to follow the theme."""
    return _FOLDER / "icons" / f"{name}.svg"


ICON: Path = icon_path("fuzzyloom")
