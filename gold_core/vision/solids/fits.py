"""A solid's projection, fitted to a drawing."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from gold_core.diagram.solids import SectionKind, SolidKind
from gold_core.vision.solids.drawing import Path, segment


class Extent(NamedTuple):
    """One place where a measure runs, drawn or not. `doubt` adds to the cost of a label there."""

    measure: str
    start: complex
    end: complex
    is_edge: bool = False
    doubt: float = 0.0
    is_apart: bool = False  # only a dimension line can measure it

    @property
    def path(self) -> Path:
        """From the start to the end."""
        return segment(self.start, self.end)


class Corner(NamedTuple):
    """An angle of a face that a label may give. `inward` halves it, and is as long as an arm."""

    measure: str
    vertex: complex
    inward: complex


class Face(NamedTuple):
    """A flat face where another solid may be joined, and the way that the solid lies from it."""

    centre: complex
    width: float
    inward: complex
    is_round: bool


@dataclass(eq=False)
class Fit:
    """A kind of solid, the strokes that it explains, and where its measures run."""

    kind: SolidKind
    strokes: list[Path]
    extents: list[Extent]
    confidence: float
    corners: list[complex] = field(default_factory=list)
    faces: list[Face] = field(default_factory=list)
    hidden: list[Path] = field(default_factory=list)  # the edges that may be left out
    needs_join: bool = False  # its outline is open unless another solid closes it
    angles: list[Corner] = field(default_factory=list)
    sections: list[tuple[SectionKind, float]] = field(default_factory=list)
    on: "Fit | None" = None
    is_flush: bool = True
    out_of: "Fit | None" = None

    @cached_property
    def hull(self) -> shapely.Geometry:
        """The convex outline."""
        positions = np.concatenate(self.strokes)
        return shapely.multipoints(np.stack([positions.real, positions.imag], -1)).convex_hull

    @cached_property
    def ways(self) -> set[complex]:
        """Level, upright, and the ways in which its edges run."""
        return {1, 1j, *(complex(unit(e.end - e.start)) for e in self.extents if e.is_edge)}

    @cached_property
    def size(self) -> float:
        """The side of a square as large as the outline."""
        return float(self.hull.area**0.5)

    def away(self, position: complex) -> float:
        """How far outside the outline a position is."""
        return float(self.hull.distance(shapely.Point(position.real, position.imag)))


def dot(one: complex, other: complex) -> float:
    """The dot product."""
    return (one.conjugate() * other).real


def unit(vector: complex) -> complex:
    """A vector at length one."""
    return vector / (abs(vector) + 1e-9)


def sine(one: complex, other: complex) -> float:
    """How far two ways are from parallel on the page, from 0 to 1."""
    return abs((one.conjugate() * other).imag) / (abs(one) * abs(other) + 1e-9)


def off_segment(position: complex, start: complex, end: complex) -> float:
    """The distance to a segment."""
    share = dot(position - start, end - start) / (abs(end - start) ** 2 + 1e-9)
    return abs(position - start - min(1, max(0, share)) * (end - start))
