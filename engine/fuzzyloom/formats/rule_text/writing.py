"""Writing rules so that they read back the same."""

from collections.abc import Callable
from functools import partial

from fuzzyloom.formats.rule_text.clauses import read_alone
from fuzzyloom.formats.rule_text.cursor import Mistake
from fuzzyloom.formats.rule_text.formulas import spell_factor
from fuzzyloom.formats.rule_text.lexicon import lexicon_of
from fuzzyloom.formats.rule_text.spelling import exact_number, exact_percent, quote
from fuzzyloom.model.rules import Conclusion, Condition, Formula
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import FuzzySystem


def write_rules(system: FuzzySystem) -> str:
    return "\n".join(map(ExactSentences(system).rule, system.rules))


def write_conclusion(system: FuzzySystem, conclusion: Conclusion) -> str:
    return ExactSentences(system).conclusion(conclusion)


class ExactSentences(Sentences):
    """The sentences for reading, with every digit, and with quotes where a name would be misread."""

    def __init__(
        self, system: FuzzySystem, marks: str = '""', at_risk: Callable[[str], object] = lambda _: False
    ) -> None:
        """`at_risk` picks further words to quote."""
        super().__init__(system, number=exact_number)
        self._lexicon = lexicon = lexicon_of(system)
        self._marks, self._at_risk = marks, at_risk
        self._subjects = {
            id: names.spell(id, ["is"], marks)
            for names in (lexicon.inputs, lexicon.outputs)
            for id in names.shown
        }
        self._factors = {id: spell_factor(lexicon, id, marks) for id in lexicon.inputs.shown}

    def condition(self, condition: Condition) -> str:
        order = self._lexicon.words(condition.input).shown
        words = tuple(word for word in order if word in condition.words)
        meant = Condition(condition.input, words, condition.hedge, condition.negated)
        return self._checked(condition.input, meant, partial(super().condition, condition))

    def conclusion(self, conclusion: Conclusion) -> str:
        write = partial(super().conclusion, conclusion)
        return (
            write()
            if isinstance(conclusion, Formula)
            else self._checked(conclusion.output, conclusion, write)
        )

    def _checked(self, variable: int, meant: Condition | Conclusion, write: Callable[[], str]) -> str:
        """The parser itself is the judge of whether the words can go without quotes."""
        words, quoted = self._lexicon.words(variable), partial(quote, marks=self._marks)
        self._quote = lambda label: (
            label if words.can_be_bare(label) and not self._at_risk(label) else quoted(label)
        )
        text = write()
        try:
            if read_alone(self._lexicon, text, variable) == meant and not words.may_run_on(text):
                return text
        except Mistake:
            pass
        self._quote = quoted
        return write()

    def _name(self, variable: int) -> str:
        return self._subjects[variable]

    def _name_in_formula(self, variable: int) -> str:
        return self._factors[variable]

    def _percent(self, share: float) -> str:
        return exact_percent(share)
