"""Reading a formula such as `2 * (x - 1) + y / 4`. It is never run: only its slopes are worked out."""

import re

from fuzzyloom.formats.model_files.draft import Linear, check_depth, excerpt, is_number, unexpected
from fuzzyloom.messages import UserError

_TOKEN = re.compile(r"(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?(?![\w.])|[\w.]++|\S")
_LONGEST = 100_000  # characters

Sum = dict[str, float]  # slopes by name, and the constant under ""


def read_formula(label: str, line: int, text: str) -> Linear:
    if len(text) > _LONGEST:
        raise _not_linear(text)
    parser = _Parser(text)
    found = parser.sum(0)
    if parser.tokens:
        raise _not_linear(text)
    return Linear(label, line, found.pop("", 0.0), {name: slope for name, slope in found.items() if slope})


def _not_linear(text: str) -> UserError:
    template = "“{text}” is not a sum of inputs times numbers, the only kind of formula that Fuzzyloom has."
    return UserError.of("unsupported", template, text=excerpt(text))


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self.tokens = _TOKEN.findall(text)[::-1]

    def _take(self, *wanted: str) -> str:
        return str(self.tokens.pop()) if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self, depth: int) -> Sum:
        check_depth(depth)
        total = self._product(depth)
        while self.tokens and self.tokens[-1] in "+-":  # the next factor takes the sign
            for name, slope in self._product(depth).items():
                total[name] = total.get(name, 0.0) + slope
        return total

    def _product(self, depth: int) -> Sum:
        total = self._factor(depth)
        while operator := self._take("*", "/"):
            other = self._factor(depth)
            if operator == "*" and set(total) == {""}:
                total, other = other, total
            if set(other) != {""} or (operator == "/" and other[""] == 0):
                raise _not_linear(self._text)
            total = {name: n * other[""] if operator == "*" else n / other[""] for name, n in total.items()}
        return total

    def _factor(self, depth: int) -> Sum:
        sign = 1.0
        while found := self._take("+", "-"):
            sign *= -1 if found == "-" else 1
        if self._take("("):
            inner = self.sum(depth + 1)
            if not self._take(")"):
                raise _not_linear(self._text)
            return {name: sign * slope for name, slope in inner.items()}
        token = self.tokens.pop() if self.tokens else ""
        if is_number(token):
            return {"": sign * float(token)}
        if not re.match(r"\w", token):
            raise unexpected(token)
        return {token: sign}
