"""Rules as sentences."""

from collections.abc import Callable

from fuzzyloom.messages import show_number
from fuzzyloom.model.rules import Conclusion, Condition, Hedge, Rule, Term, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable


def short_name(variable: Variable) -> str:
    """The name without the unit that a column heading carries."""
    for suffix in (f"({variable.unit})", f"[{variable.unit}]"):
        if variable.unit and variable.name.endswith(suffix):
            return variable.name.removesuffix(suffix).strip() or variable.name
    return variable.name


class Sentences:
    """Words the parts of one system's rules.

    The defaults are for reading. Text that must be parsed again passes `quote` and an exact `number`.
    """

    def __init__(
        self,
        system: FuzzySystem,
        quote: Callable[[str], str] = str,
        number: Callable[[float], str] = show_number,
    ) -> None:
        self._variables = {variable.id: variable for variable in system.variables}
        short = [short_name(variable) for variable in system.variables]
        # Units are dropped only while the names stay apart without them.
        names = short if len(set(short)) == len(short) else [v.name for v in system.variables]
        self.names = dict(zip(self._variables, names, strict=True))
        self._quote, self._number = quote, number
        self._conditions: dict[Condition, str] = {}

    def rule(self, rule: Rule) -> str:
        then = " AND ".join(
            f"{self._name(part.output)} is {self.conclusion(part)}" for part in rule.conclusions
        )
        start = f"IF {self.premise(rule)} THEN" if rule.conditions else "ALWAYS"
        weight = f" WITH weight {self._number(rule.weight)}" if rule.weight != 1 else ""
        return f"{'' if rule.enabled else 'OFF: '}{start} {then}{weight}"

    def premise(self, rule: Rule) -> str:
        joint = " OR " if rule.is_or else " AND "
        return joint.join(f"{self._name(part.input)} is {self.condition(part)}" for part in rule.conditions)

    def condition(self, condition: Condition) -> str:
        """What follows "is": "Low", "not very High", "at most Medium", "Biscoe or Dream"."""
        if condition not in self._conditions:
            hedge = "" if condition.hedge is Hedge.NONE else f"{condition.hedge} "
            self._conditions[condition] = ("not " if condition.negated else "") + hedge + self._run(condition)
        return self._conditions[condition]

    def conclusion(self, conclusion: Conclusion) -> str:
        """What follows "is": "High", "about 35", "Gentoo (98% sure)", "35 + 0.11 × (Cement − 280)"."""
        if isinstance(conclusion, Word):
            label = self._quote(self._variables[conclusion.output].word(conclusion.word).label)
            sure = conclusion.confidence == 1
            return label if sure else f"{label} ({self._number(100 * conclusion.confidence)}% sure)"
        if not conclusion.terms:
            return f"about {self._number(conclusion.constant)}"
        return self._number(conclusion.constant) + "".join(map(self._term, conclusion.terms))

    def _name(self, variable: int) -> str:
        return self._quote(self.names[variable])

    def _run(self, condition: Condition) -> str:
        variable = self._variables[condition.input]
        positions = sorted(map(variable.position, condition.words))
        labels = [self._quote(variable.sets[position].label) for position in positions]
        if variable.is_category or not 1 < len(positions) == positions[-1] - positions[0] + 1:
            return " or ".join(labels)
        from_first, to_last = positions[0] == 0, positions[-1] == len(variable.sets) - 1
        if from_first != to_last:
            return f"at most {labels[-1]}" if from_first else f"at least {labels[0]}"
        return f"{labels[0]} to {labels[-1]}"

    def _term(self, term: Term) -> str:
        name = self._name(term.input)
        if term.origin:
            name = f"({name} {'−' if term.origin > 0 else '+'} {self._number(abs(term.origin))})"
        return f" {'−' if term.slope < 0 else '+'} {self._number(abs(term.slope))} × {name}"
