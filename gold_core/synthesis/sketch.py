"""A construction's bare geometry, in any unit, with y pointing up."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeVar

import numpy as np
import shapely

from gold_core.synthesis.plane import Path, arc, bearing, pairs, polar

_Position = TypeVar("_Position", complex, Path)


@dataclass(frozen=True)
class Stroke:
    """A segment. A helper, such as a height, may be drawn dashed; an open end goes on for ever."""

    start: complex
    end: complex
    helper: bool = False
    open_start: bool = False
    open_end: bool = False


@dataclass(frozen=True)
class Ring:
    """A circle, or the part of one that sweeps from `start` towards larger angles."""

    centre: complex
    radius: float
    start: float = 0
    sweep: float = 360
    helper: bool = False

    @property
    def path(self) -> Path:
        return arc(self.centre, self.radius, self.start, self.sweep)

    @property
    def ends(self) -> list[complex]:
        turns = [self.start, self.start + self.sweep] if self.sweep < 360 else []
        return [self.centre + polar(turn, self.radius) for turn in turns]

    def covers(self, point: complex) -> bool:
        """Whether the drawn part passes in a point's direction."""
        return (bearing(point - self.centre) - self.start + 1e-4) % 360 <= self.sweep + 2e-4


@dataclass
class Sketch:
    """`dots` are points that no corner shows. `outlines` are polygons that a style may fill.

    A figure on a grid has a `lattice`: its lowest and highest corners, the node beside the
    lowest, and the origin if it has axes.
    """

    strokes: list[Stroke] = field(default_factory=list)
    rings: list[Ring] = field(default_factory=list)
    dots: list[complex] = field(default_factory=list)
    outlines: list[list[complex]] = field(default_factory=list)
    shaded: list[shapely.Geometry] = field(default_factory=list)
    lattice: list[complex] = field(default_factory=list)

    def path(self, *corners: complex, helper: bool = False) -> None:
        self.strokes += [Stroke(a, b, helper) for a, b in pairwise(corners) if abs(a - b) > 1e-6]

    def polygon(self, *corners: complex) -> None:
        self.path(*corners, corners[0])
        self.outlines.append(list(corners))

    def ray(self, start: complex, tip: complex) -> None:
        self.strokes.append(Stroke(start, tip, open_end=True))

    def line(self, start: complex, end: complex) -> None:
        self.strokes.append(Stroke(start, end, open_start=True, open_end=True))

    def circle(self, centre: complex, radius: float, *, dot: bool = False) -> None:
        self.rings.append(Ring(centre, radius))
        if dot:
            self.dots.append(centre)

    def arc(
        self, centre: complex, radius: float, start: float, sweep: float, *, helper: bool = False
    ) -> None:
        self.rings.append(Ring(centre, radius, start % 360, sweep, helper))

    def add(self, other: "Sketch") -> None:
        for name, parts in vars(other).items():
            getattr(self, name).extend(parts)

    def bounds(self) -> tuple[complex, complex]:
        """The lowest and the highest corner of the box round everything."""
        ends = [end for stroke in self.strokes for end in (stroke.start, stroke.end)]
        rims = (ring.path for ring in self.rings)
        positions = pairs(np.concatenate([ends, self.dots, self.lattice, *rims]))
        return complex(*positions.min(axis=0)), complex(*positions.max(axis=0))

    def moved(self, factor: complex = 1, shift: complex = 0, *, mirror: bool = False) -> "Sketch":
        """A copy, first mirrored in the x axis if asked, then turned and scaled, then shifted."""

        def move(z: _Position) -> _Position:
            return (z.conjugate() if mirror else z) * factor + shift

        def moved_ring(ring: Ring) -> Ring:
            start = bearing(factor) + (-ring.start - ring.sweep if mirror else ring.start)
            radius = ring.radius * abs(factor)
            return replace(ring, centre=move(ring.centre), radius=radius, start=start % 360)

        return Sketch(
            [replace(s, start=move(s.start), end=move(s.end)) for s in self.strokes],
            [moved_ring(ring) for ring in self.rings],
            [move(dot) for dot in self.dots],
            [[move(corner) for corner in outline] for outline in self.outlines],
            [_moved_region(shape, move) for shape in self.shaded],
            [move(node) for node in self.lattice],
        )


def region(*boundary: complex) -> shapely.Geometry:
    """The inside of a closed boundary, to shade or to cut out of another region."""
    return shapely.make_valid(shapely.Polygon(pairs(boundary)), method="structure")


def _moved_region(shape: shapely.Geometry, move: Callable[[Path], Path]) -> shapely.Geometry:
    moved = shapely.transform(shape, lambda xy: pairs(move(xy[:, 0] + 1j * xy[:, 1])))
    return (
        moved
        if moved.is_valid
        else shapely.make_valid(moved, method="structure", keep_collapsed=False)
    )


def path_of(geometry: shapely.Geometry) -> Path:
    """The positions of a geometry's vertices."""
    x, y = shapely.get_coordinates(geometry).T
    return x + 1j * y
