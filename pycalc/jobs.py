"""Long work, cut into slices.

A job is a generator that yields its progress and returns its result. The library runs one
straight through; the page runs it a slice at a time, so that newer input can replace it.
"""

from collections.abc import Callable, Generator, Hashable
from typing import Generic, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


class Progress(NamedTuple):
    """What a job is doing, and how much of that (0 to 1) is done."""

    label: str
    done: float


Job: TypeAlias = Generator[Progress, None, T]


def run_to_end(job: Generator[object, None, T]) -> T:
    """Run a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


class _StartedJob(Generic[K, T]):
    """A job that was started for a key, with its result once it has one."""

    def __init__(self, key: K, job: Job[T]) -> None:
        self.key, self.job = key, job
        self.result: T | None = None


class Resumable(Generic[K, T]):
    """A cache of one job, which may be unfinished.

    A page drops its job when the user types. If the new input needs the same work, which it asks
    for by the same key, that work goes on from where it stopped.
    """

    def __init__(self, start: Callable[[K], Job[T]]) -> None:
        self._start = start
        self._latest: _StartedJob[K, T] | None = None

    def __call__(self, key: K) -> Job[T]:
        if self._latest is None or self._latest.key != key:
            self._latest = _StartedJob(key, self._start(key))
        started = self._latest
        # We avoid `yield from`, because it would close the cached job when its caller is dropped.
        while started.result is None:
            try:
                progress = next(started.job)
            except StopIteration as stop:
                started.result = stop.value
            except BaseException:
                self._latest = None
                raise
            else:
                yield progress
        return started.result
