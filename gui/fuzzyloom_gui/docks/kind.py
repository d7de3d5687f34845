"""The part of the Logic dock that says what kind of model this is, and sets what type-2 adds."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from fuzzyloom.model.algebra import DEEPEST, Algebra, Measures, with_measure
from fuzzyloom.model.kinds import converted, outlines_count, set_measures
from fuzzyloom.model.system import FuzzySystem, Kind, Reduction
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.plots.truths import TruthsPlot
from fuzzyloom_gui.text import literal, tr
from fuzzyloom_gui.widgets.fields import ChoiceField, NumberField, choices_of
from fuzzyloom_gui.widgets.labels import label
from fuzzyloom_gui.widgets.layout import column, holder, row


class KindForm(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._gesture = document, object()
        self._had_own = False
        self.kind = ChoiceField(tr("Kind of model"), choices_of(Kind))
        tip = tr(
            "Type-1 grades are numbers. Hedge-algebraic grades are words, such as “very true”. "
            "Interval grades lie between a lower and an upper set. The words and rules stay the same."
        )
        self.kind.setToolTip(literal(tip))
        self.kind.edited.connect(self._convert)
        self.reduction = ChoiceField(tr("Reduce by"), choices_of(Reduction))
        tip = tr("Centroid weighs the joined shape of the fired words. Centre of sets weighs each by itself.")
        self.reduction.setToolTip(literal(tip))
        self.reduction.edited.connect(
            lambda: self._edit(
                tr("Change Logic"), lambda system: replace(system, reduction=self.reduction.get())
            )
        )
        self.hedges = NumberField(0, DEEPEST, whole=True)
        self.hedges.setAccessibleName(tr("Hedges in a truth"))
        self.hedges.setToolTip(literal(tr("More hedges make finer steps: “very true”, “more very true”.")))
        self.hedges.edited.connect(self._set_depth)
        self.owner = ChoiceField(tr("Measures of"))
        tip = tr(
            "The shared measures pick the word for a grade. A variable's own set what each word is worth."
        )
        self.owner.setToolTip(literal(tip))
        self.owner.edited.connect(self.refresh)
        self.plot = TruthsPlot()
        self.plot.setFixedHeight(self.fontMetrics().height() * 7)
        self.plot.drag_began.connect(lambda: setattr(self, "_gesture", object()))
        self.plot.dragged.connect(lambda measures: self._set_measures(measures, self._gesture))
        names = {"false": tr("False"), "less": tr("Less"), "possibly": tr("Possibly")}
        names |= {"more": tr("More"), "very": tr("Very")}
        self.measures = {name: NumberField(0.01, 0.97, 0.01) for name in names}
        numbers = row()
        for name, field in self.measures.items():
            field.setAccessibleName(names[name])
            field.edited.connect(partial(self._set_measure, name))
            numbers.addWidget(label(names[name], wrap=False))
            numbers.addWidget(field, 1)
        self._interval = holder(row(label(tr("Reduce by"), wrap=False), (self.reduction, 1)))
        depth, owner = (label(text, wrap=False) for text in (tr("Hedges"), tr("Measures of")))
        self._hedge = holder(row(depth, (self.hedges, 1), owner, (self.owner, 4)))
        self._scale = holder(column(self.plot, numbers))
        title = label(tr("Kind of model"), bold=True, wrap=False)
        self._space = QWidget()
        top = row(title, (self.kind, 2), (self._interval, 3), (self._hedge, 3), (self._space, 3))
        self.setLayout(column(top, self._scale, margin=6))

    def refresh(self) -> None:
        if not (system := self._document.system):
            return
        self.kind.put(system.kind)
        self.reduction.put(system.reduction)
        reduces = bool(system.reduction) and any(outlines_count(system, output) for output in system.outputs)
        self._interval.setVisible(reduces)
        self._space.setVisible(not (reduces or system.algebra))
        for part in (self._hedge, self._scale):
            part.setVisible(bool(system.algebra))
        own = [variable.id for variable in system.variables if variable.measures]
        if system.algebra:
            graded = [variable for variable in system.variables if outlines_count(system, variable)]
            self.owner.offer([(tr("All variables (shared)"), None), *((v.title, v.id) for v in graded)])
            if own and not self._had_own:  # learning tunes only these, so show one
                self.owner.put(own[0])
            self.hedges.put(system.algebra.depth)
            self.plot.show_measures(measures := self._shown(system), system.algebra.depth)
            for name, field in self.measures.items():
                field.put(round(getattr(measures, name), 3))
        self._had_own = bool(own)

    def _shown(self, system: FuzzySystem) -> Measures:
        own = None if self.owner.get() is None else system.variable(self.owner.get()).measures
        return own or (system.algebra or Algebra()).measures

    def _edit(self, text: str, change: Callable[[FuzzySystem], FuzzySystem], gesture: object = None) -> None:
        if not self._document.edit(text, change, gesture):
            self.refresh()

    def _convert(self) -> None:
        self._edit(tr("Change Kind of Model"), partial(converted, kind=self.kind.get()))

    def _set_depth(self) -> None:
        def change(system: FuzzySystem) -> FuzzySystem:
            return replace(
                system, algebra=system.algebra and replace(system.algebra, depth=self.hedges.get())
            )

        self._edit(tr("Change Logic"), change)

    def _set_measure(self, name: str) -> None:
        if system := self._document.system:
            self._set_measures(with_measure(self._shown(system), name, self.measures[name].get()))

    def _set_measures(self, measures: Measures, gesture: object = None) -> None:
        if self._document.system and self._document.system.algebra:  # Undo may have come in mid-drag
            change = partial(set_measures, variable_id=self.owner.get(), measures=measures)
            self._edit(tr("Change Measures"), change, gesture)
