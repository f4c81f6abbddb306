"""A statement together with everything that it rests on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, eq=False, slots=True)
class Claim:
    """One line of a proof. With no `origin`, it follows from its premises by algebra alone.

    `trail` has a bit set for this line and for each that it needs, so their count is its cost.
    """

    fact: Any
    premises: tuple[Claim, ...]
    origin: Any
    order: int
    trail: int

    @property
    def cost(self) -> int:
        """The length of the proof of this line."""
        return self.trail.bit_count()


class Ledger:
    """Numbers the claims of one proof."""

    def __init__(self) -> None:
        self._count = 0

    def claim(
        self, fact: Any, premises: Iterable[Claim] = (), origin: Any = None, weight: int = 1
    ) -> Claim:
        """A new claim. A `weight` over 1 makes proofs that use it count as longer."""
        ordered = tuple(sorted(set(premises), key=lambda premise: premise.order))
        own = ((1 << weight) - 1) << self._count
        self._count += weight
        return Claim(fact, ordered, origin, self._count, own | trail_of(ordered))


def trail_of(claims: Iterable[Claim]) -> int:
    """The bits of all the lines that some claims need."""
    trail = 0
    for claim in claims:
        trail |= claim.trail
    return trail


def lines_of(*conclusions: Claim) -> list[Claim]:
    """The lines that lead to some conclusions, each just before it is first needed."""
    lines: dict[Claim, None] = {}

    def visit(claim: Claim) -> None:
        if claim not in lines:
            for premise in sorted(claim.premises, key=lambda premise: -premise.cost):
                visit(premise)
            lines[claim] = None

    for conclusion in conclusions:
        visit(conclusion)
    return list(lines)
