"""What an engine finds: the values that are wanted, in each figure that fits the conditions."""

import math
from typing import NamedTuple

from gold_core.result import Step

CHOOSERS = ("within", "greatest")  # the predicates that choose among figures
_TOLERANCE = 1e-4


class Solution(NamedTuple):
    """A number; a point or a vector; a line's a, b and c; or a circle's centre and radius.

    `is_within` and `ranks` are what the `CHOOSERS` make of the figure.
    """

    values: tuple[float, ...]
    is_within: bool = True
    ranks: tuple[float, ...] = ()
    steps: tuple[Step, ...] = ()

    def is_like(self, other: "Solution") -> bool:
        """Whether two have the same values."""
        return all(map(_is_close, self.values, other.values))


class Solutions(NamedTuple):
    """`is_free` means that there are endlessly many, of which these are some."""

    found: list[Solution]
    is_free: bool = False

    def chosen(self) -> list[Solution]:
        """The different solutions that the question means, in increasing order."""
        found = [solution for solution in self.found if solution.is_within] or self.found
        best = max((solution.ranks for solution in found), default=())
        different: list[Solution] = []
        for solution in found:
            if all(map(_is_close, solution.ranks, best)) and not any(
                map(solution.is_like, different)
            ):
                different.append(solution)
        return sorted(different, key=lambda solution: solution.values)


def _is_close(one: float, other: float) -> bool:
    if math.isnan(one) or math.isnan(other):
        return math.isnan(one) and math.isnan(other)
    return math.isclose(one, other, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)


def line_values(a: float, b: float, c: float) -> tuple[float, ...]:
    """The one way of writing ax + by + c = 0 in which (a, b) is a unit long and points upwards."""
    size = math.hypot(a, b) or math.nan
    size = math.copysign(size, b if abs(b) > _TOLERANCE * size else a)
    return a / size, b / size, c / size
