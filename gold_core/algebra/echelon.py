"""Gaussian elimination over monomials that remembers which equations each row came from."""

from collections.abc import Callable, Hashable
from copy import copy
from typing import Any, Generic, TypeVar

from gold_core.algebra.polynomials import ONE, Monomial, Polynomial, accumulate, times

Source = TypeVar("Source", bound=Hashable)


class Echelon(Generic[Source]):
    """Polynomials that are zero, kept so that each one's leading monomial is in no other.

    `rank` orders the monomials: the highest of a row leads it, and so is eliminated. `tick` is
    called during long searches, and may raise to stop them.
    """

    def __init__(self, rank: Callable[[Monomial], Any], tick: Callable[[], None]) -> None:
        self._rank, self._tick = rank, tick
        self.rows: dict[Monomial, Polynomial] = {}
        self._mixes: dict[Monomial, dict[Source, float]] = {}
        self._spares: list[tuple[Polynomial, Source]] = []
        self._detours: list[dict[Source, float]] = []  # mixes that add up to nothing

    def reader(self, tick: Callable[[], None]) -> "Echelon[Source]":
        """A copy that shares the rows, and so is not to be inserted into."""
        twin = copy(self)
        twin._tick, twin._spares, twin._detours = tick, list(self._spares), list(self._detours)
        return twin

    def remainder(self, polynomial: Polynomial) -> Polynomial:
        """What is left of a polynomial when the rows are taken from it."""
        left = dict(polynomial)
        for monomial, coefficient in polynomial.items():
            if monomial in self.rows:
                accumulate(left, self.rows[monomial], -coefficient)
        return left

    def sources(self, polynomial: Polynomial) -> dict[Source, float]:
        """The equations that `remainder` takes from a polynomial, with their multiples."""
        mix: dict[Source, float] = {}
        for monomial, coefficient in polynomial.items():
            if monomial in self._mixes:
                accumulate(mix, self._mixes[monomial], -coefficient)
        return mix

    def fewest_sources(self, polynomial: Polynomial) -> dict[Source, float]:
        """As `sources`, but trading several for one that wasn't new, wherever that helps."""
        mix = self.sources(polynomial)
        while len(mix) > 1 and self._spares:
            self._tick()
            spare, source = self._spares.pop()
            self._detours.append(self.sources(spare) | {source: 1.0})
        size = len(mix) + 1
        while 1 < len(mix) < size:
            self._tick()
            size = len(mix)
            for detour in self._detours:
                shared = [source for source in detour if source in mix]
                for source in shared if 2 * len(shared) > len(detour) else ():
                    other = dict(mix)
                    accumulate(other, detour, -mix[source] / detour[source])
                    if len(other) < len(mix):
                        mix = other
                        break
        return mix

    def insert(self, polynomial: Polynomial, source: Source) -> Polynomial:
        """Add an equation. Returns its remainder: empty if it is old, constant if it conflicts."""
        left = self.remainder(polynomial)
        if not left.keys() - {()}:
            self._spares += [] if left else [(polynomial, source)]
            return left
        lead = max(left.keys() - {()}, key=self._rank)
        mix = self.sources(polynomial) | {source: 1.0}
        row = {monomial: coefficient / left[lead] for monomial, coefficient in left.items()}
        mix = {key: coefficient / left[lead] for key, coefficient in mix.items()}
        for other, other_row in self.rows.items():
            if factor := other_row.get(lead):
                accumulate(other_row, row, -factor)
                accumulate(self._mixes[other], mix, -factor)
        self.rows[lead], self._mixes[lead] = row, mix
        return left

    def substituted(self, polynomial: Polynomial) -> tuple[Polynomial, set[Source]]:
        """A polynomial with each leading unknown replaced by its linear form, and the sources."""
        total: Polynomial = {}
        used = set(self.fewest_sources(polynomial))
        for monomial, coefficient in polynomial.items():
            product = ONE
            for unknown in monomial:
                product = times(product, self.remainder({(unknown,): 1.0}))
                used.update(self._mixes.get((unknown,), ()) if len(monomial) > 1 else ())
            accumulate(total, product, coefficient)
        return total, used
