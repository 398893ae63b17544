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


def finish(job: Generator[object, None, T]) -> T:
    """Run a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


class Resumable(Generic[K, T]):
    """Keeps the latest job, so that asking again takes it up where it was left."""

    def __init__(self, start: Callable[[K], Job[T]]) -> None:
        self._start = start
        self._latest: dict[K, tuple[Job[T], list[T]]] = {}

    def __call__(self, key: K) -> Job[T]:
        if key not in self._latest:
            self._latest = {key: (self._start(key), [])}
        job, result = self._latest[key]
        # Not `yield from`, which would close the kept job when this caller is dropped.
        while not result:
            try:
                progress = next(job)
            except StopIteration as stop:
                result.append(stop.value)
            except BaseException:
                self._latest = {}
                raise
            else:
                yield progress
        return result[0]
