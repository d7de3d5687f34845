"""Nothing converts units, so numbers in another unit than a variable's are refused."""

from fuzzyloom.messages import UserError
from fuzzyloom.model.variables import Variable
from fuzzyloom.names import fold, unit_in


def takes_unit(variable: Variable, unit: str) -> bool:
    """Numbers that state no unit are taken on trust. So is the unit of the column that was learned from."""
    if variable.is_category or not (unit and variable.unit):
        return True
    return any(_same(unit, own) for own in (variable.unit, unit_in(variable.column or "")))


def check_unit(variable: Variable, heading: str, unit: str) -> None:
    if not takes_unit(variable, unit):
        raise UserError.of(
            "wrong-unit",
            "“{name}” is in {unit}, but the model takes {expected}. Convert its numbers, and try again.",
            name=heading,
            unit=unit,
            expected=variable.unit,
        )


def _same(unit: str, other: str) -> bool:
    """Case counts only where it tells milli from mega, as in mW and MW."""
    prefixes_differ = {unit[:1], other[:1]} == {"m", "M"} and unit[1:] == other[1:] and unit[1:2].isupper()
    return fold(unit) == fold(other) and not prefixes_differ
