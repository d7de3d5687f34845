"""Share independent tasks among the computer's cores. Results do not depend on where a task ran."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from threadpoolctl import threadpool_limits

from fuzzyloom.language import Language, speak, spoken
from fuzzyloom.messages import Message
from fuzzyloom.progress import Monitor, Stopped

Result = TypeVar("Result")

_WORK, _STOP, _QUIT = range(3)
_MOST_WORKERS = 4
_BYTES_TO_COPY = 200 << 20  # each worker works on its own copy of the rows
_GRACE_SECONDS = 0.4  # after Stop, for workers to hand in what they have
_GLANCE_SECONDS = 0.03

_orders: Any = None  # in a worker, the number that it shares with the team


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Ticket(Generic[Result]):
    task: Callable[[Monitor], Result]
    future: Future[Result] | None


class Team:
    """The calling thread and, with more than one core, worker processes that end with the `with` block.

    Threads would not do: these tasks are many small array operations, which hold the interpreter lock.
    """

    def __init__(self, cores: int = 1, row_bytes: int = 0) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._give_up = float("inf")
        if workers := min(cores - 1, _MOST_WORKERS, _BYTES_TO_COPY // max(row_bytes, 1)):
            context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads in mid-stride
            self._orders = context.RawValue("b", _WORK)
            self._pool = ProcessPoolExecutor(workers, context, _enlist, (self._orders, spoken()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._orders.value = _QUIT
            self._pool.shutdown(wait=False, cancel_futures=True)

    def start(self, task: Callable[[Monitor], Result]) -> Ticket[Result]:
        try:
            return Ticket(task, self._pool.submit(_perform, task) if self._pool else None)
        except BrokenProcessPool:
            return Ticket(task, None)

    def gather(
        self, tickets: Sequence[Ticket[Result]], monitor: Monitor, stage: Message
    ) -> list[Result | None]:
        """Do the tasks that no worker has begun, and wait for the rest. Stop leaves None in some."""
        results: list[Result | None] = [None] * len(tickets)
        # Workers work from the front of the queue, so this thread works from the back.
        for done, position in enumerate(reversed(range(len(tickets)))):

            def report(share: float, done: int = done) -> None:
                monitor.report((done + share) / len(tickets), stage)

            report(0)
            try:
                results[position] = self._finish(
                    tickets[position], Monitor(lambda p: report(p.fraction), monitor.should_stop)
                )
            except Stopped:
                continue
        return results

    def _finish(self, ticket: Ticket[Result], monitor: Monitor) -> Result:
        if (future := ticket.future) and not future.cancel():
            while not wait([future], _GLANCE_SECONDS).done:
                if monitor.should_stop():
                    self._orders.value = _STOP
                    self._give_up = min(self._give_up, time.monotonic() + _GRACE_SECONDS)
                if time.monotonic() > self._give_up:
                    raise Stopped
            if not isinstance(future.exception(), BrokenProcessPool):  # as when memory ran short
                return future.result()
        monitor.check()
        return ticket.task(monitor)


ALONE = Team()


def _enlist(orders: Any, language: Language) -> None:
    global _orders
    _orders = orders
    speak(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the command that the user started
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive() and _orders.value != _QUIT:
        parent.join(_GLANCE_SECONDS)
    os._exit(0)


def _perform(task: Callable[[Monitor], Result]) -> Result:
    with threadpool_limits(1):
        return task(Monitor(should_stop=lambda: bool(_orders.value != _WORK)))
