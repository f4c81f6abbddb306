"""A limit on work that the long loops check.

Work is counted, so that a problem has one result on an idle machine and on a busy one. The
processor's clock is only a last resort, against work that the count underrates.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from time import thread_time
from typing import TypeVar

Item = TypeVar("Item")

_STEPS_A_SECOND = 25_000  # about what one core gets through
_GRACE = 4  # the clock allows this many times as long


class Exhausted(Exception):
    """The work allowed for a problem has run out."""


class Budget:
    """As much work as an idle core does in some seconds."""

    def __init__(self, seconds: float, whole: Budget | None = None) -> None:
        self._left, self._whole = seconds * _STEPS_A_SECOND, whole
        self._end: float = whole._end if whole else thread_time() + _GRACE * seconds

    def check(self, steps: int = 1) -> None:
        """Count some work, and raise `Exhausted` if there was no room for it."""
        self._left -= steps
        if self._whole:
            self._whole.check(steps)
        if self._left < 0 or (not self._whole and thread_time() > self._end):
            raise Exhausted

    def watch(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, each counted as a step."""
        self.check()
        for item in items:
            yield item
            self.check()

    def share(self, fraction: float) -> Budget:
        """A part of what is left, which keeps the rest for other work."""
        return Budget(self._left * fraction / _STEPS_A_SECOND, self)
