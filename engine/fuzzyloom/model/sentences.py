"""Rules as sentences."""

from collections.abc import Callable, Sequence

from fuzzyloom.language import spoken
from fuzzyloom.messages import show_number
from fuzzyloom.model.rules import Conclusion, Condition, Connective, Hedge, Rule, Term, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

Piece = tuple[str, Condition | Conclusion | None]  # text, and the part of the rule whose words it is


def short_name(variable: Variable) -> str:
    """The name without the unit that a column heading carries."""
    for suffix in (f"({variable.unit})", f"[{variable.unit}]"):
        if variable.unit and variable.name.endswith(suffix):
            return variable.name.removesuffix(suffix).strip() or variable.name
    return variable.name


def shown_names(variables: Sequence[Variable]) -> dict[int, str]:
    """What rules call each variable. Units are dropped only while the names stay apart without them."""
    short = {variable.id: short_name(variable) for variable in variables}
    return short if len(set(short.values())) == len(short) else {v.id: v.name for v in variables}


class Sentences:
    """Words the parts of one system's rules, for reading.

    Rule text, which must be parsed again, overrides how names and numbers are spelled.
    """

    _AT_MOST, _AT_LEAST = "at most", "at least"

    def __init__(
        self,
        system: FuzzySystem,
        quote: Callable[[str], str] = str,
        number: Callable[[float], str] = show_number,
    ) -> None:
        self._variables = {variable.id: variable for variable in system.variables}
        self.names = shown_names(system.variables)
        self._quote, self._number, self._local = quote, number, spoken().local
        self._clauses: dict[Condition | Conclusion, tuple[Piece, Piece]] = {}

    def rule(self, rule: Rule) -> str:
        return " ".join([text for text, _ in self.pieces(rule)])

    def pieces(self, rule: Rule) -> list[Piece]:
        """The sentence in parts, so that a view can colour the words and let the user click them."""
        local = self._local
        pieces: list[Piece] = [] if rule.enabled else [(f"{local('OFF')}:", None)]
        if rule.locked:
            pieces.append((f"{local('LOCKED')}:", None))
        joint = "IF"
        for condition in rule.conditions:
            pieces += (local(joint), None), *self._clause(condition)
            joint = "OR" if rule.connective is Connective.OR else "AND"
        joint = "THEN" if rule.conditions else "ALWAYS"
        for conclusion in rule.conclusions:
            pieces += (local(joint), None), *self._clause(conclusion)
            joint = "AND"
        if rule.weight != 1:
            pieces += (local("WITH"), None), (f"{local('weight')} {self._number(rule.weight)}", None)
        return pieces

    def _clause(self, part: Condition | Conclusion) -> tuple[Piece, Piece]:
        if (clause := self._clauses.get(part)) is None:
            if isinstance(part, Condition):
                variable, words = part.input, self.condition(part)
            else:
                variable, words = part.output, self.conclusion(part)
            clause = self._clauses[part] = (
                (f"{self._name(variable)} {self._local('is')}", None),
                (words, part),
            )
        return clause

    def condition(self, condition: Condition) -> str:
        """What follows "is": "Low", "not very High", "at most Medium", "Biscoe or Dream"."""
        hedge = "" if condition.hedge is Hedge.NONE else f"{self._local(condition.hedge)} "
        return (f"{self._local('not')} " if condition.negated else "") + hedge + self._run(condition)

    def conclusion(self, conclusion: Conclusion) -> str:
        """What follows "is": "High", "about 35", "Gentoo (98% sure)", "35 + 0.11 × (Cement − 280)"."""
        if isinstance(conclusion, Word):
            label = self._quote(self._variables[conclusion.output].word(conclusion.word).label)
            sure = conclusion.confidence == 1
            return (
                label if sure else f"{label} ({self._percent(conclusion.confidence)}% {self._local('sure')})"
            )
        if not conclusion.terms:
            return f"{self._local('about')} {self._number(conclusion.constant)}"
        return self._number(conclusion.constant) + "".join(map(self._term, conclusion.terms))

    def _name(self, variable: int) -> str:
        return self._quote(self.names[variable])

    def _name_in_formula(self, variable: int) -> str:
        return self._name(variable)

    def _percent(self, share: float) -> str:
        return self._number(100 * share)

    def _run(self, condition: Condition) -> str:
        variable = self._variables[condition.input]
        positions = sorted(map(variable.position, condition.words))
        labels = [self._quote(variable.sets[position].label) for position in positions]
        if variable.is_category or not 1 < len(positions) == positions[-1] - positions[0] + 1:
            return f" {self._local('or')} ".join(labels)
        from_first, to_last = positions[0] == 0, positions[-1] == len(variable.sets) - 1
        if from_first != to_last:
            side, label = (self._AT_MOST, labels[-1]) if from_first else (self._AT_LEAST, labels[0])
            return f"{self._local(side)} {label}"
        return f"{labels[0]} {self._local('to')} {labels[-1]}"

    def _term(self, term: Term) -> str:
        name = self._name_in_formula(term.input)
        if term.origin:
            name = f"({name} {'−' if term.origin > 0 else '+'} {self._number(abs(term.origin))})"
        return f" {'−' if term.slope < 0 else '+'} {self._number(abs(term.slope))} × {name}"


class BriefSentences(Sentences):
    """For narrow columns."""

    _AT_MOST, _AT_LEAST = "≤", "≥"
