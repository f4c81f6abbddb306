"""A prism or a pyramid whose points have letters, and the measures between those points."""

from typing import Literal, NamedTuple

from gold_core.algebra.expressions import Quantity
from gold_core.problem.figure import Names

BaseShape = Literal["square", "rectangle", "equilateral triangle", "triangle"]
Kind = Literal["cube", "prism", "pyramid", "regular tetrahedron"]

# Each measure's words, where {0} and {1} are its groups of points, and its power of length.
SPATIAL = {
    "distance": ("{0}", 1),
    "angle at": ("∠{0}", 0),
    "angle of lines": ("the angle between {0} and {1}", 0),
    "angle of line and plane": ("the angle between {0} and plane {1}", 0),
    "angle of planes": ("the angle between plane {0} and plane {1}", 0),
    "distance to plane": ("the distance from {0} to plane {1}", 1),
    "section area": ("the area of {0}", 2),
    "surface path": ("the shortest path over the surface from {0} to {1}", 1),
    "whole volume": ("the volume", 3),
    "whole surface": ("the surface area", 2),
}
_AND = "|"


class Polyhedron(NamedTuple):
    """`top` is a pyramid's apex, or the corners above those of a right prism's `base`.

    `means` are further points, each midway between two others or at the centre of a face. An apex
    is above the base's centre, or else `over` a point. A triangle may be `square_at` a corner.
    """

    kind: Kind
    shape: BaseShape
    base: Names
    top: Names
    means: tuple[tuple[str, Names], ...] = ()
    over: str | None = None
    square_at: str | None = None

    @property
    def is_pointed(self) -> bool:
        """Whether it has an apex."""
        return len(self.top) == 1

    @property
    def points(self) -> Names:
        """Every point's name."""
        return (*self.base, *self.top, *(name for name, _ in self.means))

    @property
    def faces(self) -> list[Names]:
        """The base, the sides, and a prism's top."""
        base, top = self.base, self.top
        if self.is_pointed:
            return [base, *((base[n - 1], base[n], top[0]) for n in range(len(base)))]
        return [base, *((base[n - 1], base[n], top[n], top[n - 1]) for n in range(len(base))), top]

    @property
    def sentences(self) -> list[str]:
        """What it is, in words that read back to it."""
        parts = (self.top, self.base) if self.is_pointed else (self.base, self.top)
        name, article = "-".join(map("".join, parts)), "an" if self.shape[0] == "e" else "a"
        found = [f"{name} is a {self.kind}."]
        if self.kind in ("prism", "pyramid"):
            found.append(f"{''.join(self.base)} is {article} {self.shape}.")
        if corner := self.square_at:
            first, last = (point for point in self.base if point != corner)
            found.append(f"∠{first}{corner}{last} = 90°.")
        for point, of in self.means:
            found.append(f"{point} is {mean_words(of)}.")
        if self.kind == "pyramid":
            found.append(f"{self.top[0]} is directly above {self.over or 'the centre'}.")
        return found


def mean_words(of: Names) -> str:
    """The point that lies midway between others."""
    return f"the {'centre' if of[2:] else 'midpoint'} of {''.join(of)}"


def spatial(kind: str, *groups: Names) -> Quantity:
    """A measure of `SPATIAL`, between groups of points."""
    if kind == "distance":
        groups = (tuple(sorted(groups[0])),)
    if kind == "angle at":
        groups = (min(groups[0], groups[0][::-1]),)
    return Quantity(kind, tuple(name for group in groups for name in (_AND, *group))[1:])


def groups_of(quantity: Quantity) -> list[Names]:
    """The groups of points that a measure is between."""
    return [tuple(group.split()) for group in " ".join(quantity.names).split(_AND)]


def words_for(quantity: Quantity) -> str:
    """A measure as a question says it."""
    return SPATIAL[quantity.kind][0].format(*map("".join, groups_of(quantity)))
