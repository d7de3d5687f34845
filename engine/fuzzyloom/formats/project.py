"""What a project holds."""

import zlib

import numpy as np
from msgspec import Struct

from fuzzyloom.analysis.scores import Scores
from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.data.options import ReadOptions
from fuzzyloom.data.roles import Roles
from fuzzyloom.learning.learned import Clustering
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.messages import Message
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Step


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
        return cls(_checksum(target), np.packbits(held_out).tobytes())

    def held_out(self, target: Floats) -> Mask | None:
        """None if these are not the rows that were split."""
        if _checksum(target) != self.checksum:
            return None
        return np.unpackbits(np.frombuffer(self.bits, dtype=np.uint8), count=len(target)).astype(np.bool_)


def _checksum(target: Floats) -> int:
    return zlib.crc32(np.nan_to_num(target).astype("<f8").tobytes())


class Run(Struct, frozen=True, kw_only=True):
    """How a model was learned, and how it scored before any edit."""

    settings: LearnSettings
    roles: Roles
    split: Split
    scores: Scores | None
    history: tuple[Step, ...] = ()
    clusterings: tuple[Clustering, ...] = ()
    notes: tuple[Message, ...] = ()
    stopped: bool = False


class Model(Struct, frozen=True, kw_only=True):
    """A system and its record. `edited_scores` are held-out figures measured again since the last edit."""

    system: FuzzySystem
    run: Run | None = None
    edited: bool = False
    edited_scores: Scores | None = None

    @property
    def scored_output(self) -> Variable:
        """The output that was learned, or else the first."""
        return max(self.system.outputs, key=lambda output: bool(output.column))

    def with_system(self, system: FuzzySystem) -> "Model":
        return Model(system=system, run=self.run, edited=True)


class Kept(Struct, frozen=True):
    """An earlier model that the user chose to keep."""

    name: str
    model: Model


class Project(Struct, frozen=True, kw_only=True):
    model: Model | None = None
    kept: tuple[Kept, ...] = ()
    settings: LearnSettings = LearnSettings()
    roles: Roles | None = None
    data: DataLink | None = None
    include_data: bool = False
