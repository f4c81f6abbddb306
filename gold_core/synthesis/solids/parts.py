"""What solids are built of. A part lists its edges, and says which points it holds.

A point is held if it lies deeper than `margin`, which may be negative.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, product

import numpy as np
import shapely
from numpy.typing import NDArray

from gold_core.synthesis.plane import bearing, polar
from gold_core.synthesis.sketch import Ring, Sketch, region
from gold_core.synthesis.solids.space import Arc, Edge, Frame, Projection, Straight, Vector
from gold_core.synthesis.solids.space import normalised as unit

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Profile:
    """A plane shape: its straight and round sides, and its inside."""

    sides: Sketch
    inside: shapely.Geometry

    @classmethod
    def polygon(cls, *corners: complex) -> "Profile":
        sides = Sketch()
        sides.polygon(*corners)
        return cls(sides, region(*corners))

    @classmethod
    def rounded(cls, ring: Ring, *corners: complex) -> "Profile":
        """A disc, or an arc whose end is joined to its start by way of some corners."""
        sides = Sketch(rings=[ring])
        if ring.ends:
            sides.path(ring.ends[1], *corners, ring.ends[0])
        return cls(sides, region(*ring.path, *corners))

    def pierced(self, hole: "Profile") -> "Profile":
        sides = self.sides.moved()
        sides.add(hole.sides)
        return Profile(sides, self.inside - hole.inside)


@dataclass(frozen=True, eq=False)
class Loft:
    """A profile swept along an axis, and shrunk to `top` times its size: 0 ends in a point."""

    frame: Frame
    profile: Profile
    height: float
    top: float = 1

    def edges(self, view: Projection) -> list[Edge]:
        corners = [end for side in self.profile.sides.strokes for end in (side.start, side.end)]
        lid = self.section(1) if self.top else []
        return [*self.section(0), *lid, *map(self.rising, corners), *self.contours(view)]

    def section(self, share: float) -> list[Edge]:
        """The profile's sides at a share of the height."""
        frame, sides, scale = self.frame, self.profile.sides, self._scale(share)
        edges: list[Edge] = [
            Straight(self.at(side.start, share), self.at(side.end, share)) for side in sides.strokes
        ]
        for ring in sides.rings:
            u, v = (scale * ring.radius * way for way in (frame.u, frame.v))
            edges.append(Arc(self.at(ring.centre, share), u, v, ring.start, ring.sweep))
        return edges

    def rim(self, share: float) -> Vector:
        """Points all round a section."""
        return np.concatenate([edge.at(np.linspace(0, 1, 49)) for edge in self.section(share)])

    def at(self, position: complex, share: float) -> Vector:
        """Where a position of the profile is at a share of the height."""
        return self.frame.at(position * self._scale(share), share * self.height)

    def rising(self, position: complex) -> Straight:
        return Straight(self.at(position, 0), self.at(position, 1))

    def contours(self, view: Projection) -> list[Straight]:
        """The outline of the round sides. As in books, a cone's ends at its base's widest."""
        facing = bearing(complex(view.towards @ self.frame.u, view.towards @ self.frame.v))
        return [
            self.rising(position)
            for ring in self.profile.sides.rings
            for turn in (90, -90)
            if ring.covers(position := ring.centre + polar(facing + turn, ring.radius))
        ]

    def holds(self, points: Vector, margin: float) -> Mask:
        local = self.frame.local(points)
        held = (local[..., 2] > margin) & (local[..., 2] < self.height - margin)
        x, y, z = local[held].T
        scale = np.maximum(self._scale(z / self.height), 1e-6)
        inside = self.profile.inside.buffer(-margin, join_style="mitre")
        shapely.prepare(inside)
        held[held] = shapely.contains_xy(inside, x / scale, y / scale)
        return held

    def _scale(self, share: float) -> float:
        return 1 + (self.top - 1) * share


@dataclass(frozen=True, eq=False)
class Ball:
    """A sphere, or its half on the side of the frame's axis. It needs an orthographic view."""

    frame: Frame
    radius: float
    is_half: bool = False
    has_equator: bool = True

    def edges(self, view: Projection) -> list[Edge]:
        frame, radius = self.frame, self.radius
        across = unit(np.cross(frame.w, view.towards))
        up = np.cross(view.towards, across)
        outline = Arc(frame.origin, radius * across, radius * up, 0, 180 if self.is_half else 360)
        equator = Arc(frame.origin, radius * frame.u, radius * frame.v)
        return [outline, equator] if self.has_equator else [outline]

    def holds(self, points: Vector, margin: float) -> Mask:
        local = self.frame.local(points)
        held: Mask = np.linalg.norm(local, axis=-1) < self.radius - margin
        return held & (local[..., 2] > margin) if self.is_half else held


@dataclass(frozen=True, eq=False)
class Cubes:
    """Equal cubes in columns. `heights` counts them, by x and then by y."""

    frame: Frame
    heights: NDArray[np.int_]
    side: float

    @cached_property
    def cells(self) -> Mask:
        """Which cells hold a cube, with an empty layer all round."""
        return np.pad(self.heights[..., None] > np.arange(self.heights.max()), 1)

    def edges(self, _view: Projection) -> list[Edge]:
        return [edge for axis in range(3) for edge in self._edges_along(axis)]

    def holds(self, points: Vector, margin: float) -> Mask:
        local = self.frame.local(points) / self.side
        cells = np.floor(local)
        is_deep = (abs(local - cells - 0.5) < 0.5 - margin / self.side).all(axis=-1)
        indices = np.clip(cells.astype(int) + 1, 0, np.array(self.cells.shape) - 1)
        held: Mask = is_deep & self.cells[tuple(np.moveaxis(indices, -1, 0))]
        return held

    def _edges_along(self, axis: int) -> list[Edge]:
        cells, edges = np.moveaxis(self.cells, axis, -1), list[Edge]()
        for i, j in product(*(range(size - 1) for size in cells.shape[:2])):
            on_surface = cells[i : i + 2, j : j + 2].sum(axis=(0, 1)) % 4 > 0
            for is_edge, run in groupby(range(len(on_surface)), on_surface.__getitem__):
                steps = list(run)
                if is_edge:
                    ends = (np.insert([i, j], axis, k) for k in (steps[0] - 1, steps[-1]))
                    edges.append(Straight(*(self.corner(*end) for end in ends)))
        return edges

    def corner(self, x: int, y: int, z: int) -> Vector:
        return self.frame.at(complex(x, y) * self.side, z * self.side)


Part = Loft | Ball | Cubes
