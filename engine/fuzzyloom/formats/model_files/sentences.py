"""Reading the rules of .fll and .fcl files: IF x IS low AND (...) THEN y IS high WITH 0.5."""

from fuzzyloom.formats.model_files.building import Builder
from fuzzyloom.formats.model_files.draft import FAULT, caseless, check_depth, excerpt, lacking, unexpected
from fuzzyloom.formats.model_files.rewriting import ALWAYS, HEDGES, Group, Premise, negation
from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Conclusion, Connective

_ENDS = frozenset({"and", "or", "then", "with", ")", ",", ""})
_LONGEST = 200_000  # characters


class Sentences:
    """A word's place decides whether it is a name, so `is` and `very` can be names too."""

    def __init__(self, builder: Builder, negates_conclusions: bool) -> None:
        self._builder, self._draft, self._negates_conclusions = builder, builder.draft, negates_conclusions
        self._variables = self._draft.variables
        self._labels = [
            {caseless(label): at for label, at in variable.labels.items()} | variable.labels
            for variable in self._variables
        ]
        self._known: dict[tuple[str, ...], Premise] = {}  # large rule bases repeat a few clauses
        self._tokens: list[str] = []
        self._keys: list[str] = []
        self._at = 0

    def read(self, text: str, enabled: bool = True) -> None:
        if len(text) > _LONGEST:
            raise UserError.of(FAULT, "This rule is too long.")
        for mark in "(),":
            text = text.replace(mark, f" {mark} ")
        end = [""] * 4
        self._tokens, self._keys, self._at = text.split() + end, text.lower().split() + end, 0
        self._expect("if")
        premise = self._either(0)
        self._expect("then")
        conclusions = [(self._conclusion(), self._weight())]
        while self._take("and") or self._take(","):
            conclusions.append((self._conclusion(), self._weight()))
        self._expect("")
        # One weight at the end is the whole rule's. Otherwise each conclusion has its own.
        if all(weight is None for _, weight in conclusions[:-1]):
            weight = conclusions[-1][1]
            parts = [part for part, _ in conclusions]
            self._builder.add(premise, parts, 1.0 if weight is None else weight, enabled)
        else:
            for part, weight in conclusions:
                self._builder.add(premise, [part], 1.0 if weight is None else weight, enabled)

    def _take(self, key: str) -> bool:
        found = self._keys[self._at] == key
        self._at += found
        return found

    def _expect(self, key: str) -> None:
        if not self._take(key):
            raise unexpected(self._tokens[self._at])

    def _either(self, depth: int) -> Premise:
        check_depth(depth)
        choices: list[Premise] = []
        while not choices or self._take("or"):
            parts = [self._part(depth)]
            while self._take("and"):
                parts.append(self._part(depth))
            choices.append(parts[0] if len(parts) == 1 else Group(Connective.AND, tuple(parts)))
        return choices[0] if len(choices) == 1 else Group(Connective.OR, tuple(choices))

    def _part(self, depth: int) -> Premise:
        at = self._at
        clause = tuple(self._tokens[at : at + 4])
        if known := self._known.get(clause):
            self._at += 3
            return known
        negated = False
        while self._keys[self._at + 1] != "is" and self._take("not"):
            negated = not negated
        if self._take("("):
            premise = self._either(depth + 1)
            self._expect(")")
        else:
            input, hedges, word = self._clause(is_output=False)
            premise = ALWAYS if word is None else self._builder.rewriter.condition(input, word, hedges)
            if self._at == at + 3:
                self._known[clause] = premise
        return negation(premise) if negated else premise

    def _conclusion(self) -> Conclusion:
        bracketed = self._take("(")
        output, hedges, word = self._clause(is_output=True)
        if word is None or (hedges and not self._negates_conclusions):
            raise lacking(" ".join(["then", self._variables[output].name, "is", *(hedges or ["any"]), "…"]))
        if bracketed:
            self._expect(")")
        return self._builder.conclusion(output - len(self._draft.inputs), word, hedges)

    def _weight(self) -> float | None:
        if not self._take("with"):
            return None
        count = 3 if self._keys[self._at + 1] == "," and self._keys[self._at + 2].isdigit() else 1
        self._at += count
        return self._draft.exactly(1, "".join(self._tokens[self._at - count : self._at]))[0]

    def _clause(self, is_output: bool) -> tuple[int, list[str], int | None]:
        """A variable, its hedges, and its word: None for fuzzylite's `any`."""
        name = self._tokens[self._at]
        variable = self._builder.find(name)
        if not name or name in "(),":
            raise unexpected(name)
        if variable is None or (variable >= len(self._draft.inputs)) != is_output:
            template = "“{name}” is not an output." if is_output else "“{name}” is not an input."
            raise UserError.of(FAULT, template, name=excerpt(name))
        self._at += 1
        self._expect("is")
        hedges = []
        while self._keys[self._at] in HEDGES and self._keys[self._at + 1] not in _ENDS:
            hedges.append(self._keys[self._at])
            self._at += 1
        label, labels = self._tokens[self._at], self._labels[variable]
        word = labels.get(label, labels.get(caseless(label)))
        if word is None and (label.lower() != "any" or hedges):
            if not label:
                raise unexpected(label)
            raise UserError.of(FAULT, "“{name}” has no word “{word}”.", name=name, word=excerpt(label))
        self._at += 1
        return variable, hedges, word
