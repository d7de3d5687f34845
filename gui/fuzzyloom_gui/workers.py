"""Work off the window's thread. This is the only module that knows QThread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal

from fuzzyloom.messages import UserError
from fuzzyloom.progress import Monitor, Progress, Stopped

Result = TypeVar("Result")

_PROGRESS_MS = 80
_PATIENCE_SECONDS = 0.2


@dataclass(frozen=True)
class _Job:
    task: Callable[[Monitor], Any]
    done: Callable[[Any], None]
    failed: Callable[[UserError], None]


class _Worker(QThread):
    def __init__(self, job: _Job, parent: QObject) -> None:
        super().__init__(parent)
        self.job = job
        self.began = time.monotonic()
        self.stop_after = float("inf")
        self.dropped = False
        self.progress: Progress | None = None
        self.result: Any = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self.job.task(Monitor(self._note, lambda: time.monotonic() >= self.stop_after))
        except Exception as error:
            self.error = error

    def _note(self, progress: Progress) -> None:
        self.progress = progress


class Chores(QObject):
    """Small jobs for the window's thread, one in each turn of the event loop, so that they never add up."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: dict[Callable[[], None], None] = {}
        self._turn = QTimer(self, singleShot=True, interval=0)
        self._turn.timeout.connect(self._do_one)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def add(self, chore: Callable[[], None]) -> None:
        """One that is waiting already keeps its place."""
        self._waiting[chore] = None
        if not self._turn.isActive():
            self._turn.start()

    def _do_one(self) -> None:
        chore = next(iter(self._waiting))
        del self._waiting[chore]
        if self._waiting:
            self._turn.start()
        chore()


class Errands(QObject):
    """Lets a task have short steps done on the window's thread, where alone widgets can be made."""

    _asked = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._asked.connect(self._do, Qt.ConnectionType.QueuedConnection)

    def run(self, step: Callable[[], Result], monitor: Monitor) -> Result:
        future: Future[Result] = Future()
        self._asked.emit(step, future)
        while not wait([future], _PROGRESS_MS / 1000).done:
            if monitor.should_stop():  # a window that is closing waits for this thread, and runs no errands
                raise Stopped
        return future.result()

    def _do(self, step: Callable[[], Result], future: Future[Result]) -> None:
        try:
            future.set_result(step())
        except Exception as error:
            future.set_exception(error)


class Lane(QObject):
    """Runs one task at a time. A task gets a snapshot and a `Monitor`, and returns a value.

    A new task supersedes the running one, whose result is dropped. In a `patient` lane a quick task may
    still finish and deliver, so that figures keep arriving while the user drags. With `delay`, a task
    starts only once no other has been submitted for that many milliseconds.
    """

    progressed = Signal(object)
    busy_changed = Signal()

    def __init__(
        self, parent: QObject, failed: Callable[[UserError], None], patient: bool = False, delay: int = 0
    ) -> None:
        super().__init__(parent)
        self._failed, self._patient = failed, patient
        self._worker: _Worker | None = None
        self._next: _Job | None = None
        self._poll = QTimer(self, interval=_PROGRESS_MS)
        self._poll.timeout.connect(self._pass_on_progress)
        self._wait = QTimer(self, singleShot=True, interval=delay)
        self._wait.timeout.connect(self._start_next)

    @property
    def busy(self) -> bool:
        return bool(self._worker or self._next)

    def submit(
        self,
        task: Callable[[Monitor], Result],
        done: Callable[[Result], None],
        failed: Callable[[UserError], None] | None = None,
    ) -> None:
        if self._worker and self._patient:
            self._worker.stop_after = min(self._worker.stop_after, self._worker.began + _PATIENCE_SECONDS)
        else:
            self.cancel()
        self._next = _Job(task, done, failed or self._failed)
        if self._wait.interval():
            self._wait.start()
        self._start_next()
        self.busy_changed.emit()

    def stop(self) -> None:
        """Ask the task to finish early. What it returns is still delivered."""
        self._next = None
        if self._worker:
            self._worker.stop_after = 0

    def cancel(self) -> None:
        self.stop()
        if self._worker:
            self._worker.dropped = True

    def close(self) -> None:
        self.cancel()
        if self._worker:
            self._worker.wait()

    def _start_next(self) -> None:
        if self._next and not self._worker and not self._wait.isActive():
            self._worker, self._next = _Worker(self._next, self), None
            self._worker.finished.connect(self._finish)
            self._worker.start()
            self._poll.start()

    def _pass_on_progress(self) -> None:
        if (worker := self._worker) and worker.progress and not worker.dropped:
            progress, worker.progress = worker.progress, None
            self.progressed.emit(progress)

    def _finish(self) -> None:
        worker = self._worker
        assert worker
        worker.wait()
        worker.deleteLater()
        self._worker = None
        self._poll.stop()
        self._start_next()
        try:
            if worker.dropped or isinstance(worker.error, Stopped):
                pass
            elif isinstance(worker.error, UserError):
                worker.job.failed(worker.error)
            elif worker.error:  # a fault, which the exception hook logs and reports
                raise worker.error
            else:
                worker.job.done(worker.result)
        finally:
            self.busy_changed.emit()
