"""How long work reports its progress and learns that it should stop."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from fuzzyloom.messages import Message


class Step(Struct, frozen=True, omit_defaults=True):
    """One point of a convergence plot. Errors are in the target's units."""

    phase: str
    best: float
    median: float | None = None
    rules: int | None = None  # with `epsilon`, where a search over epsilon has tested a model
    epsilon: float | None = None


@dataclass(frozen=True)
class Progress:
    fraction: float
    stage: Message
    history: tuple[Step, ...] = ()


class Stopped(Exception):
    """The user stopped work that has no partial result worth keeping."""


@dataclass(frozen=True)
class Monitor:
    """The two callables that long work takes. The default reports nothing and never stops."""

    progress: Callable[[Progress], None] = lambda _: None
    should_stop: Callable[[], bool] = lambda: False

    def report(self, fraction: float, stage: Message, history: tuple[Step, ...] = ()) -> None:
        self.progress(Progress(fraction, stage, history))

    def check(self) -> None:
        """Raise `Stopped` if the user has asked for that."""
        if self.should_stop():
            raise Stopped

    def checkpoint(self, fraction: float, stage: Message) -> None:
        """Report, or raise `Stopped`."""
        self.check()
        self.report(fraction, stage)

    def part(self, start: float, end: float) -> "Monitor":
        """A monitor for a stage that fills the stretch from `start` to `end` of this one."""

        def scaled(progress: Progress) -> None:
            self.report(start + progress.fraction * (end - start), progress.stage, progress.history)

        return Monitor(scaled, self.should_stop)

    def saying(self, stage: Message) -> "Monitor":
        """A monitor that reports this stage, whatever the work inside calls it."""
        return Monitor(lambda progress: self.report(progress.fraction, stage), self.should_stop)


SILENT = Monitor()
