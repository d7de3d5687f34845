"""What a project holds."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from fuzzyloom.analysis.scores import Scores
from fuzzyloom.arrays import Floats, Mask, checksum
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.roles import Roles
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.learning.learned import Candidate, Clustering, Merging
from fuzzyloom.learning.settings import LearnSettings, Method
from fuzzyloom.messages import Message
from fuzzyloom.model.band import Band
from fuzzyloom.model.edits import answers_alike
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Step
from fuzzyloom.series.forecaster import Forecaster
from fuzzyloom.series.settings import ForecastSettings


class DataLink(Struct, frozen=True):
    """Where the table is. The rows themselves stay there."""

    path: str
    checksum: str
    options: ReadOptions = ReadOptions()


class Split(Struct, frozen=True):
    """Which rows were held out, a bit for each, and a checksum of the target that recognises those rows."""

    checksum: int
    bits: bytes

    @classmethod
    def of(cls, target: Floats, held_out: Mask) -> "Split":
        return cls(checksum(target), np.packbits(held_out).tobytes())

    def held_out(self, target: Floats) -> Mask | None:
        """None if these are not the rows that were split."""
        if checksum(target) != self.checksum:
            return None
        return np.unpackbits(np.frombuffer(self.bits, dtype=np.uint8), count=len(target)).astype(np.bool_)


class CrossValidation(Struct, frozen=True):
    """The scores of all the folds together, and the error of each."""

    scores: Scores
    errors: tuple[float, ...]


class Run(Struct, frozen=True, kw_only=True):
    """How a model was learned: the candidates, the one that learning picked, and the one in use.

    After a refit the model has seen every row, and its scores are those of the model that it replaced.
    """

    settings: LearnSettings
    roles: Roles
    split: Split
    candidates: tuple[Candidate, ...]
    recommended: int = 0
    chosen: int = 0
    history: tuple[Step, ...] = ()
    clusterings: tuple[Clustering, ...] = ()
    mergings: tuple[Merging, ...] = ()
    notes: tuple[Message, ...] = ()
    stopped: bool = False
    refitted: bool = False
    cross_validation: CrossValidation | None = None

    def __post_init__(self) -> None:
        if not {self.recommended, self.chosen} <= set(range(len(self.candidates))):
            raise ValueError("a run must choose one of its candidates")

    @property
    def method(self) -> Method:
        return self.candidates[self.chosen].method

    @property
    def scores(self) -> Scores | None:
        """On the held-out rows, before any edit."""
        return self.candidates[self.chosen].scores

    def model(self, chosen: int) -> "Model":
        found = self.candidates[chosen]
        return Model(
            system=found.system, band=found.band, run=replace(self, chosen=chosen, cross_validation=None)
        )

    def ladder(self) -> list[int]:
        """Candidates from the simplest to the most accurate, each better than those before."""
        errors = {at: found.error for at, found in enumerate(self.candidates) if found.error is not None}
        steps: list[int] = []
        for at in sorted(errors, key=lambda at: (len(self.candidates[at].system.rules), errors[at])):
            if not steps or errors[at] < errors[steps[-1]] or at == self.recommended:
                steps.append(at)
        return steps


class Model(Struct, frozen=True, kw_only=True):
    """A system and its record. `edited_scores` are held-out figures measured again since the last edit."""

    system: FuzzySystem
    band: Band | None = None
    run: Run | None = None
    edited: bool = False
    edited_scores: Scores | None = None
    forecaster: Forecaster | None = None

    @property
    def scored_output(self) -> Variable:
        return self.system.outputs[self.system.learned_output]

    @property
    def scores(self) -> Scores | None:
        return self.edited_scores or (self.run.scores if self.run else None)

    @property
    def untested(self) -> bool:
        """Whether it has been edited since the held-out rows last measured it."""
        return self.edited and not self.edited_scores

    def predictor(self) -> Predictor:
        return Predictor(self.system, self.band)

    def alone(self) -> "Model":
        """Without the other candidates, which would soon fill a project that keeps many models."""
        run = self.run
        return replace(
            self, run=run and replace(run, candidates=(run.candidates[run.chosen],), recommended=0, chosen=0)
        )

    def with_system(self, system: FuzzySystem) -> "Model":
        """The band and the scores of an earlier edit no longer hold, unless only names or locks changed."""
        if answers_alike(self.system, system):
            return replace(self, system=system)
        return Model(system=system, run=self.run, edited=True, forecaster=self.forecaster)


class Kept(Struct, frozen=True):
    """An earlier model that the user chose to keep."""

    name: str
    model: Model


class Project(Struct, frozen=True, kw_only=True):
    model: Model | None = None
    kept: tuple[Kept, ...] = ()
    settings: LearnSettings = LearnSettings()
    forecast: ForecastSettings = ForecastSettings()
    roles: Roles | None = None
    data: DataLink | None = None
    include_data: bool = False
