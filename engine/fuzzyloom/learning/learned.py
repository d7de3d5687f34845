"""What every method returns."""

from msgspec import Struct

from fuzzyloom.analysis.scores import Scores
from fuzzyloom.learning.settings import Method
from fuzzyloom.learning.trials import Trial
from fuzzyloom.messages import Message
from fuzzyloom.model.band import Band
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import Step


class Clustering(Struct, frozen=True):
    """The c and m that a variable ended with. An input that the search left out has 0 clusters."""

    name: str
    clusters: int
    fuzziness: float


class Merging(Struct, frozen=True, kw_only=True):
    """One input's Gaussian sets, as (centre, width): from its support `vectors`, merged, and tuned."""

    title: str
    low: float
    high: float
    vectors: int
    before: tuple[tuple[float, float], ...]
    merged: tuple[tuple[float, float], ...]
    tuned: tuple[tuple[float, float], ...]


class Candidate(Struct, frozen=True, kw_only=True):
    """A model that the user may choose. `error` is from validation, and `scores` from the held-out rows."""

    method: Method
    system: FuzzySystem
    error: float | None = None
    band: Band | None = None
    scores: Scores | None = None


class Learned(Struct, frozen=True, kw_only=True):
    """A method's own choice in `system`, and in `trials` all that it tried.

    `stopped` means that the user ended the search early, and this is the best system so far.
    """

    system: FuzzySystem
    trials: tuple[Trial, ...] = ()
    history: tuple[Step, ...] = ()
    clusterings: tuple[Clustering, ...] = ()
    mergings: tuple[Merging, ...] = ()
    notes: tuple[Message, ...] = ()
    stopped: bool = False
    # `methods.learn` fills in the rest, which is the same for every method.
    candidates: tuple[Candidate, ...] = ()

    @property
    def chosen(self) -> int:
        return next(at for at, found in enumerate(self.candidates) if found.system is self.system)

    @property
    def band(self) -> Band | None:
        return self.candidates[self.chosen].band
