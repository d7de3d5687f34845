"""One row of the sheet: inputs, answers, working, flags. Formulas point to text, and never hold it."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from xlsxwriter.utility import xl_col_to_name

from fuzzyloom.formats.program.expressions import Expr, Value, where
from fuzzyloom.formats.program.steps import Graph
from fuzzyloom.formats.program.translation import Answer, Problem, translate
from fuzzyloom.formats.project import Model
from fuzzyloom.formats.workbook.formulas import ROW, Formulas, Given
from fuzzyloom.inference.inputs import encode
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.variables import Variable

MOST_RULES = 2_000
LISTS = "Lists"
_COLUMNS = 16_384
_SPACES = ('" "', '"_"', '"\u00a0"', "CHAR(9)", "CHAR(10)", "CHAR(13)")
_UNFILLED = Message.of("unfilled", "Fill down as far as the flags")


class Row:
    def __init__(self, model: Model) -> None:
        self.inputs = model.system.inputs
        if len(model.system.rules) > MOST_RULES:
            template = (
                "A workbook holds at most {limit} rules, and this model has {count}. Simplify it first."
            )
            raise UserError.of("cannot-export", template, limit=MOST_RULES, count=len(model.system.rules))
        self.texts: list[str] = []  # the first column of the lists
        self.ranges = {v.id: self._list(*v.categories) for v in model.system.variables if v.is_category}
        graph = Graph()
        self.answers, problems, _ = translate(
            model, graph, [self._given(at) for at in range(len(self.inputs))]
        )
        self._flags = self._wording(problems)
        self.first_working = len(self.inputs) + len(self.answers)
        results = [self._flags, *(part for answer in self.answers for part in (answer.value, answer.known))]
        self._formulas = Formulas(graph, results, self.first_working)
        self.working = self._formulas.working
        self.flag_column = self.first_working + len(self.working)
        if self.flag_column >= _COLUMNS:
            template = (
                "This model needs {count} columns of working, and a sheet has {limit}. Simplify it first."
            )
            raise UserError.of("cannot-export", template, count=self.flag_column + 1, limit=_COLUMNS)
        self.formulas = self._compose(self._list(str(_UNFILLED)))

    def values(self, typed: Sequence[Any]) -> list[Any]:
        """What `formulas` come to, when these are the inputs. None is an empty cell."""
        value_of = self._formulas.calculate(typed)
        working = [value_of(column.node) for column in self.working]
        if all(cell is None for cell in typed):
            return [""] * len(self.answers) + working + [""]
        answers = [
            (a.output.categories[int(value_of(a.value))] if a.is_class else value_of(a.value))
            if value_of(a.known)
            else ""
            for a in self.answers
        ]
        return [*answers, *working, value_of(self._flags)[2:]]

    def _compose(self, unfilled: str) -> list[str]:
        """The formulas from the first answer to the flags."""
        text = self._formulas.text
        is_empty = f"COUNTA(A{ROW}:{xl_col_to_name(len(self.inputs) - 1)}{ROW})=0"
        # Filled down without its hidden working, an answer would be a wrong number.
        lacks_working = f"ISBLANK({xl_col_to_name(self.flag_column - 1)}{ROW})" if self.working else "FALSE"

        def guarded(formula: str) -> str:
            return f'IF({is_empty},"",IF({lacks_working},{unfilled},{formula}))'

        def shown(answer: Answer) -> str:
            value = text(answer.value)
            value = f"INDEX({self.ranges[answer.output.id]},({value})+1)" if answer.is_class else value
            return value if answer.known is True else f'IF({text(answer.known)},{value},"")'

        return [
            *(guarded(shown(answer)) for answer in self.answers),
            *(column.formula for column in self.working),
            guarded(f"MID({text(self._flags)},3,32767)"),
        ]

    def _list(self, *texts: str) -> str:
        first = len(self.texts) + 1
        self.texts += texts
        return f"{LISTS}!$A${first}" + (f":$A${len(self.texts)}" if len(texts) > 1 else "")

    def _given(self, at: int) -> Given:
        variable, cell = self.inputs[at], xl_col_to_name(at) + ROW
        if not variable.is_category:
            return Given(cell, partial(_encoded, variable, at))
        labels, count = self.ranges[variable.id], len(variable.categories)
        # A number reads as it would with a decimal point. EXACT, unlike MATCH, knows no wildcards.
        label = f'IF(ISNUMBER({cell}),SUBSTITUTE({cell}&"",",","."),{cell}&"")'
        position = f"(ROW({labels})-MIN(ROW({labels}))+1)"
        exact, loose = f"EXACT({labels},{label})", f"EXACT({_folded(labels)},{_folded(label)})"
        best = f"SUMPRODUCT(MAX({loose}*{position}+{exact}*{count + 1}))"
        return Given(f'IF(TRIM({cell})="","",MOD({best},{count + 1})-1)', partial(_encoded, variable, at))

    def _wording(self, problems: list[Problem]) -> Value:
        """Every reason, each after a semicolon and a space."""
        nothing = Given('""', lambda _: "")
        said = []
        for flag, name, holds in problems:
            text = f"; {flag.reason(name)}"
            said.append(where(holds, Given(self._list(text), partial(_constant, text)), nothing))
        return reduce(partial(Expr, "&"), said)


def _folded(text: str) -> str:
    return reduce(lambda inner, space: f'SUBSTITUTE({inner},{space},"")', _SPACES, f"LOWER({text})")


def _constant(text: str, _: Sequence[Any]) -> str:
    return text


def _encoded(variable: Variable, at: int, typed: Sequence[Any]) -> float | str:
    return "" if typed[at] is None else float(encode([variable], [[typed[at]]])[0, 0])
