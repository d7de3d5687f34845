"""What each program calls a shape, an operator or a defuzzifier."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, SNorm, TNorm
from fuzzyloom.model.variables import Defuzzifier

T = TypeVar("T", bound=StrEnum)


class Spelling(NamedTuple):
    name: str
    order: tuple[int, ...]  # where each of our parameters stands among theirs

    def parameters(self, word: FuzzySet) -> list[float]:
        return [word.parameters[self.order.index(at)] for at in range(len(self.order))]


MATLAB = {
    Shape.TRIANGLE: Spelling("trimf", (0, 1, 2)),
    Shape.TRAPEZOID: Spelling("trapmf", (0, 1, 2, 3)),
    Shape.GAUSSIAN: Spelling("gaussmf", (1, 0)),
    Shape.BELL: Spelling("gbellmf", (2, 0, 1)),
    Shape.S: Spelling("smf", (0, 1)),
    Shape.Z: Spelling("zmf", (0, 1)),
    Shape.SIGMOID: Spelling("sigmf", (1, 0)),
    Shape.PI: Spelling("pimf", (0, 1, 2, 3)),
    Shape.GAUSSIAN_PAIR: Spelling("gauss2mf", (1, 0, 3, 2)),
    Shape.SIGMOID_PRODUCT: Spelling("psigmf", (1, 0, 3, 2)),
    Shape.SIGMOID_DIFFERENCE: Spelling("dsigmf", (1, 0, 3, 2)),
}
FUZZYLITE = {
    Shape.TRIANGLE: Spelling("Triangle", (0, 1, 2)),
    Shape.TRAPEZOID: Spelling("Trapezoid", (0, 1, 2, 3)),
    Shape.GAUSSIAN: Spelling("Gaussian", (0, 1)),
    Shape.BELL: Spelling("Bell", (0, 1, 2)),
    Shape.S: Spelling("SShape", (0, 1)),
    Shape.Z: Spelling("ZShape", (0, 1)),
    Shape.SIGMOID: Spelling("Sigmoid", (0, 1)),
    Shape.PI: Spelling("PiShape", (0, 1, 2, 3)),
    Shape.GAUSSIAN_PAIR: Spelling("GaussianProduct", (0, 1, 2, 3)),
    Shape.SIGMOID_PRODUCT: Spelling("SigmoidProduct", (0, 1, 3, 2)),
    Shape.SIGMOID_DIFFERENCE: Spelling("SigmoidDifference", (0, 1, 3, 2)),
}
JFUZZYLOGIC = {
    Shape.TRIANGLE: Spelling("TRIAN", (0, 1, 2)),
    Shape.TRAPEZOID: Spelling("TRAPE", (0, 1, 2, 3)),
    Shape.GAUSSIAN: Spelling("GAUSS", (0, 1)),
    Shape.BELL: Spelling("GBELL", (2, 0, 1)),
    Shape.SIGMOID: Spelling("SIGM", (1, 0)),
    Shape.GAUSSIAN_PAIR: Spelling("GAUSS2", (0, 1, 2, 3)),
    Shape.SIGMOID_DIFFERENCE: Spelling("DSIGM", (1, 0, 3, 2)),
}


class Names(NamedTuple):
    """An empty name means that the format has none. `others` are only read."""

    fis: str
    fll: str
    fcl: str
    others: str = ""


T_NORMS = {
    TNorm.MINIMUM: Names("min", "Minimum", "MIN"),
    TNorm.PRODUCT: Names("prod", "AlgebraicProduct", "PROD"),
}
S_NORMS = {
    SNorm.MAXIMUM: Names("max", "Maximum", "MAX"),
    SNorm.PROBABILISTIC_SUM: Names("probor", "AlgebraicSum", "ASUM"),
    # fuzzylite normalises each sum of two, which only bounds it.
    SNorm.BOUNDED_SUM: Names("", "BoundedSum", "BSUM", "NormalizedSum"),
}
AGGREGATIONS = {
    Aggregation.MAXIMUM: S_NORMS[SNorm.MAXIMUM],
    Aggregation.SUM: Names("sum", "UnboundedSum", "NSUM"),  # scaling a whole outline changes no answer
    Aggregation.PROBABILISTIC_SUM: Names("probor", "AlgebraicSum", "PROBOR", "ASUM"),
    Aggregation.BOUNDED_SUM: S_NORMS[SNorm.BOUNDED_SUM],
}
DEFUZZIFIERS = {
    Defuzzifier.CENTROID: Names("centroid", "Centroid", "COG"),
    Defuzzifier.BISECTOR: Names("bisector", "Bisector", "COA"),
    Defuzzifier.MEAN_OF_MAXIMUM: Names("mom", "MeanOfMaximum", "MM"),
    Defuzzifier.SMALLEST_OF_MAXIMUM: Names("som", "SmallestOfMaximum", "LM"),
    Defuzzifier.LARGEST_OF_MAXIMUM: Names("lom", "LargestOfMaximum", "RM"),
    Defuzzifier.WEIGHTED_AVERAGE: Names("wtaver", "WeightedAverage", "COGS", "COGF"),
    Defuzzifier.WEIGHTED_SUM: Names("wtsum", "WeightedSum", "", "COGSS"),
}


def by_name(table: Mapping[T, Names]) -> dict[str, T]:
    return {name.lower(): choice for choice, names in table.items() for name in names if name}
