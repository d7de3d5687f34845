"""Everything that the user can set about learning."""

from enum import StrEnum
from typing import Annotated

from fuzzyloom.learning.svm.settings import SvmSettings
from fuzzyloom.messages import UserError
from fuzzyloom.model.knowledge import NOTHING, Knowledge
from fuzzyloom.model.system import MAX_RULES
from fuzzyloom.settings import About, Settings


class Method(StrEnum):
    AUTO = "auto"
    FCM_GA = "fcm-ga"
    COMPACT = "compact"
    PLAIN = "plain"
    SVM_IF = "svm-if"
    F_SVM = "f-svm"
    HEDGE = "hedge"
    INTERVAL = "interval"


SUPPORT_VECTOR_METHODS = (Method.SVM_IF, Method.F_SVM)
TYPE_2_METHODS = (Method.HEDGE, Method.INTERVAL)


class TestRows(StrEnum):
    AUTOMATIC = "automatic"
    RANDOM = "random"
    LAST = "last"


class Preset(StrEnum):
    READABLE = "readable"
    PUBLISHED = "published"


class ErrorMeasure(StrEnum):
    MEAN_SQUARE = "mean-square"
    SUM_OF_SQUARES = "sum-of-squares"


class Fixed(Settings, frozen=True, kw_only=True):
    """Values of one variable that the search must keep. None leaves a value to the search."""

    name: str
    clusters: Annotated[
        int | None, About("Clusters", "The number of words for this variable (c).", 2, 9, unset="Search")
    ] = None
    fuzziness: Annotated[
        float | None,
        About("Fuzziness", "How far this variable's clusters overlap (m).", 1.1, 10, 0.1, unset="Search"),
    ] = None


class FcmSettings(Settings, frozen=True, kw_only=True):
    preset: Annotated[
        Preset,
        About(
            "Preset",
            "Readable keeps the rules few and checks them on rows set aside. "
            "Published follows the thesis, and can give thousands of rules.",
        ),
    ] = Preset.READABLE
    min_clusters: Annotated[
        int, About("Fewest clusters", "Raise it to give every variable more words.", 2, 9)
    ] = 2
    max_clusters: Annotated[
        int, About("Most clusters", "Raise it to allow more words, and so finer but more rules.", 2, 9)
    ] = 9
    min_fuzziness: Annotated[
        float, About("Least fuzziness", "Raise it to rule out sharply divided clusters.", 1.1, 10, 0.1)
    ] = 1.1
    max_fuzziness: Annotated[
        float, About("Most fuzziness", "Raise it to let words gather where the data is dense.", 1.1, 10, 0.1)
    ] = 10.0
    gamma: Annotated[
        float,
        About(
            "Outer reach (gamma)", "Raise it to stretch the outer words further past the data.", 0, 1, 0.05
        ),
    ] = 0.1
    threshold: Annotated[
        float,
        About(
            "Rule threshold",
            "Rules with less support than this share of the strongest rule's are dropped. "
            "Raise it for fewer rules.",
            0,
            1,
            0.01,
        ),
    ] = 0.0
    fixed: tuple[Fixed, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_clusters > self.max_clusters or self.min_fuzziness > self.max_fuzziness:
            raise UserError.of("bad-setting", "The low end of a range cannot be above its high end.")


class GaSettings(Settings, frozen=True, kw_only=True):
    population: Annotated[
        int, About("Population", "Candidates in each generation. More search wider, and slower.", 4, 1000, 10)
    ] = 40
    generations: Annotated[
        int, About("Generations", "Rounds of breeding. More search longer.", 1, 10_000, 10)
    ] = 40
    crossover: Annotated[
        float, About("Crossover", "The chance that two parents swap parts. More mixes faster.", 0, 1, 0.05)
    ] = 0.8
    mutation: Annotated[
        float, About("Mutation", "The chance of a random change in a child. More explores more.", 0, 1, 0.05)
    ] = 0.5
    elite: Annotated[
        float,
        About("Elite share", "The share of the best kept unchanged. More settles sooner.", 0, 0.9, 0.05),
    ] = 0.1
    error_measure: Annotated[
        ErrorMeasure, About("Error measure", "The measure in which the target error is given.")
    ] = ErrorMeasure.MEAN_SQUARE
    target_error: Annotated[
        float,
        About("Target error", "The search ends on reaching this error. Raise it to end sooner.", 0, 1e30),
    ] = 0.0


class LearnSettings(Settings, frozen=True, kw_only=True):
    method: Annotated[
        Method,
        About(
            "Method",
            "How the rules are found. Automatic tries several ways, and takes the simplest model that is "
            "as good as the best. Compact rules conclude short formulas, and Plain rules one value.",
        ),
    ] = Method.AUTO
    max_rules: Annotated[
        int | None,
        About(
            "Most rules",
            "Raise it to allow a model that is more exact but longer to read.",
            1,
            MAX_RULES,
            unset="Automatic",
        ),
    ] = None
    holdout: Annotated[
        float,
        About(
            "Share held out",
            "Rows hidden from learning and used to test the rules. "
            "Raise it for a surer test, with fewer rows to learn from.",
            0,
            0.9,
            0.05,
            expert=True,
        ),
    ] = 0.2
    test_rows: Annotated[
        TestRows,
        About(
            "Rows held out",
            "Automatic takes the latest rows of a table with dates, and otherwise rows at random. "
            "Choose Last if the rows are in order of time but have no dates.",
            expert=True,
        ),
    ] = TestRows.AUTOMATIC
    seed: Annotated[
        int, About("Seed", "The same seed gives the same rules. Change it for a fresh try.", 0, 2**31 - 1)
    ] = 0
    fcm: FcmSettings = FcmSettings()
    ga: GaSettings = GaSettings()
    knowledge: Knowledge = NOTHING
    svm: SvmSettings = SvmSettings()
