"""A time limit that the long loops check."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")


class Exhausted(Exception):
    """The time for a problem has run out."""


class Budget:
    """A moment after which no more work is done."""

    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    def check(self) -> None:
        """Raise `Exhausted` if the moment has passed."""
        if monotonic() > self._end:
            raise Exhausted

    def watch(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, for as long as there is time."""
        self.check()
        for item in items:
            yield item
            self.check()

    def share(self, fraction: float) -> "Budget":
        """An earlier deadline, that leaves some of the time for other work."""
        return Budget((self._end - monotonic()) * fraction)
