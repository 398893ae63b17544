"""Random choices that are the same for ever, as printed cards must be."""

from collections.abc import Callable, Sequence
from hashlib import sha512
from typing import TypeAlias, TypeVar

T = TypeVar("T")
RandomBelow: TypeAlias = Callable[[int], int]  # gives a random whole number below its argument


class SeededRandom:
    """Numbers drawn from a hash of a seed. Changing how would change every printed card."""

    def __init__(self, *seed: object) -> None:
        self._seed = "\n".join(map(str, seed)).encode("utf-8", "replace")
        self._hashes_used = self._pool = self._pool_size = 0

    def below(self, count: int) -> int:
        """A random whole number from 0 to `count` - 1.

        The pool is a random number below `_pool_size`. Dividing it by `count` leaves the result as
        the remainder, and a smaller pool as the quotient. We take a new hash before the pool has
        fewer than 128 bits to spare, so no result is favoured by more than one part in 2^128.
        """
        if self._pool_size < count << 128:
            digest = sha512(b"%d\n%b" % (self._hashes_used, self._seed)).digest()
            self._pool, self._pool_size = int.from_bytes(digest, "big"), 1 << 512
            self._hashes_used += 1
        self._pool, chosen = divmod(self._pool, count)
        self._pool_size //= count
        return chosen


def pick(items: Sequence[T], count: int, below: RandomBelow) -> list[T]:
    """Choose `count` of the items in a random order, with none chosen twice."""
    left = [*items]
    return [left.pop(below(len(left))) for _ in range(count)]
