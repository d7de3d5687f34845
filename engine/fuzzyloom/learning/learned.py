"""What every method returns."""

from msgspec import Struct

from fuzzyloom.messages import Message
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import Step


class Clustering(Struct, frozen=True):
    """The c and m that a variable ended with. An input that the search left out has 0 clusters."""

    name: str
    clusters: int
    fuzziness: float


class Learned(Struct, frozen=True, kw_only=True):
    """`stopped` means that the user ended the search early, and this is the best system so far."""

    system: FuzzySystem
    history: tuple[Step, ...] = ()
    clusterings: tuple[Clustering, ...] = ()
    notes: tuple[Message, ...] = ()
    stopped: bool = False
