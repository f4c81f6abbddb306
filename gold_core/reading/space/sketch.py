"""What has been read so far of a solid with lettered points."""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from gold_core.algebra.expressions import Quantity
from gold_core.problem.facts import Span
from gold_core.problem.figure import Names
from gold_core.problem.polyhedra import BaseShape, Kind, Polyhedron, spatial
from gold_core.text.quantities import Amount

POINT = r"[A-Z](?:\d|')?"


class NoSuchSolid(Exception):
    """Some words don't fit the solid."""


class Stated(NamedTuple):
    """A measure's value, or the measure that it equals."""

    measure: Quantity
    value: Amount | Quantity
    span: Span | None = None
    elements: Names = ()
    confidence: float = 1.0


def points_in(letters: str) -> Names:
    """The names in a run such as `A1BC'`."""
    return tuple(re.findall(POINT, letters))


@dataclass
class Sketch:
    """A solid in the making. `taken` are the letters that a new point can't have."""

    kind: Kind
    base: Names
    top: Names
    taken: set[str]
    shape: BaseShape | None = None
    over: str | None = None
    is_placed: bool = False  # whether anything says where the apex is
    square_at: str | None = None
    means: dict[str, Names] = field(default_factory=dict)
    stated: list[Stated] = field(default_factory=list)
    letters: dict[str, Quantity] = field(default_factory=dict)
    goals: list[Quantity | str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    confidence: float = 1.0

    def known(self, letters: str) -> Names:
        """The points of a run of letters, which must all be the solid's, and differ."""
        names = points_in(letters)
        if not set(names) <= {*self.base, *self.top, *self.means} or len(set(names)) < len(names):
            raise NoSuchSolid
        return names

    def mean_of(self, of: Names, name: str = "") -> str:
        """The point midway between others, entered if it is new."""
        old = next((point for point, own in self.means.items() if set(own) == set(of)), "")
        if old and name in ("", old):
            return old
        if name in (*self.base, *self.top, *self.means):
            raise NoSuchSolid
        spare = (one for one in "OMN" + ascii_uppercase if one not in self.taken)
        name = name or next(one for one in spare if one not in (*self.base, *self.top, *self.means))
        self.means[name] = of
        return name

    def height(self) -> Quantity:
        """The distance from the top to the base."""
        if len(self.top) == 3:
            raise NoSuchSolid  # it may be the prism's or its triangle's
        if len(self.top) > 1:
            return spatial("distance", (self.base[0], self.top[0]))
        return spatial("distance to plane", self.top, self.base)

    def polyhedron(self) -> Polyhedron:
        """The record."""
        shape = self.shape or ("rectangle" if len(self.base) == 4 else "triangle")
        means = tuple(self.means.items())
        return Polyhedron(self.kind, shape, self.base, self.top, means, self.over, self.square_at)
