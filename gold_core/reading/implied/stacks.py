"""The columns of a drawn stack of cubes, found from the front to the back.

Each place on the ground takes the height whose edges are all drawn and whose faces are all empty,
where the columns before it don't hide them.
"""

import math
from itertools import product
from statistics import median
from typing import NamedTuple

import numpy as np
import shapely

from gold_core.reading.implied.flat import Flat, Polygon, middle, sides, unit

Place = tuple[int, int]

_MOST = 10  # cubes each way
_PARALLEL = 0.14
_SLACK = 0.2  # of the shortest edge as drawn


class Stack(NamedTuple):
    """Each place's number of cubes. It `may_hide` more, in a place that can't be seen."""

    heights: dict[Place, int]
    may_hide: bool
    edge: float  # of one cube, as it is drawn

    @property
    def cubes(self) -> int:
        return sum(self.heights.values())

    @property
    def sizes(self) -> list[int]:
        """How many cubes it reaches across, back and up."""
        return [*(np.ptp(list(self.heights), axis=0) + 1).tolist(), max(self.heights.values())]

    @property
    def shapes(self) -> tuple[str, ...]:
        """What it may be called if it is a full block: a cuboid, and perhaps a cube."""
        sizes = self.sizes
        return ("cuboid", "cube")[: 1 + (len(set(sizes)) == 1)] * bool(np.prod(sizes) == self.cubes)

    @property
    def faces(self) -> int:
        """How many faces of cubes make up its surface, underneath too."""
        steps = (
            height - self.heights.get((i + di, j + dj), 0)
            for (i, j), height in self.heights.items()
            for di, dj in ((1, 0), (-1, 0), (0, 1), (0, -1))
        )
        return 2 * len(self.heights) + sum(step for step in steps if step > 0)

    @property
    def faces_off_the_walls(self) -> int | None:
        """How many faces show in a room's corner, if the stack nowhere falls towards a wall."""
        (*_, last_i), (*_, last_j) = map(sorted, zip(*self.heights, strict=True))
        for (i, j), height in self.heights.items():
            behind = ((min(i + 1, last_i), j), (i, min(j + 1, last_j)))
            if any(self.heights.get(place, 0) < height for place in behind):
                return None
        return self.faces // 2


class _Lattice(NamedTuple):
    """A corner on the ground, and a cube's edges as drawn: away to the left and right, and up."""

    origin: complex
    left: complex
    right: complex
    up: complex

    def faces(self, place: Place, height: int) -> list[shapely.Polygon]:
        """A column's top, and the two near sides of each of its cubes."""
        foot = self.origin + place[0] * self.left + place[1] * self.right
        faces = [(foot + height * self.up, self.left, self.right)]
        faces += [(foot + k * self.up, way, self.up) for k in range(height) for way in self[1:3]]
        return [_region([at, at + u, at + u + v, at + v]) for at, u, v in faces]


def stack_in(flat: Flat) -> Stack | None:
    """The stack of two or more cubes that explains every face of a figure."""
    if flat.diagram.circles or not (lattice := _lattice(flat)):
        return None
    slack = _SLACK * min(map(abs, lattice[1:]))
    ink = shapely.multilinestrings([shapely.linestrings(_pairs(line)) for line in flat.lines])
    figure = shapely.union_all([_region(face) for face in flat.faces])
    if not isinstance(figure, shapely.Polygon):
        return None
    if block := _block(flat, lattice, figure, slack):
        return block
    room, inked = figure.buffer(1.5 * slack), ink.buffer(slack)
    shapely.prepare([room, inked])
    cover, heights, hidden = shapely.Polygon(), dict[Place, int](), list[Place]()
    for place in product(range(-_MOST, _MOST), range(-_MOST, _MOST)):
        seen = None
        for height in range(1, _MOST + 1):
            if not room.contains(faces := shapely.GeometryCollection(lattice.faces(place, height))):
                break
            if cover.contains(faces):
                hidden.append(place)
            elif _is_drawn(faces, cover, ink, inked, slack):
                heights[place], seen = height, faces
        if seen:
            cover = shapely.union_all([cover, *(face.buffer(slack) for face in seen.geoms)])
    if sum(heights.values()) < 2 or not cover.buffer(slack / 2).contains(figure):
        return None
    low, high = np.min(list(heights), axis=0), np.max(list(heights), axis=0)
    unseen = (place for place in hidden if place not in heights)
    may_hide = any(((low <= place) & (place <= high)).all() for place in unseen)
    return Stack(heights, may_hide, abs(lattice.up))


def _block(flat: Flat, lattice: _Lattice, figure: shapely.Polygon, slack: float) -> Stack | None:
    """A full block, by its outline and the cubes of its two near sides. Its top may lack lines."""
    origin, *ways = lattice
    corners = [corner for face in flat.faces for corner in face]

    def is_corner(at: complex) -> bool:
        return any(abs(corner - at) < 1.5 * slack for corner in corners)

    a, b, c = (
        next((n for n in range(_MOST) if not is_corner(origin + (n + 1) * way)), _MOST)
        for way in ways
    )
    left, right, up = a * ways[0], b * ways[1], c * ways[2]
    rim = [0, left, left + up, left + up + right, up + right, right]
    if (
        not a * b * c > 1
        or figure.exterior.hausdorff_distance(_region([origin + at for at in rim]).exterior)
        > 2 * slack
    ):
        return None
    middles = [middle(face) for face in flat.faces if len(face) == 4]
    near = (
        origin + (n + 0.5) * way + (k + 0.5) * ways[2]
        for count, way in ((a, ways[0]), (b, ways[1]))
        for n, k in product(range(count), range(c))
    )
    if not all(any(abs(at - one) < slack for one in middles) for at in near):
        return None
    return Stack(dict.fromkeys(product(range(a), range(b)), c), False, abs(ways[2]))


def _is_drawn(
    faces: shapely.GeometryCollection,
    cover: shapely.Geometry,
    ink: shapely.Geometry,
    inked: shapely.Geometry,
    slack: float,
) -> bool:
    """Whether, outside the cover, the faces' edges are on lines and no line is within them."""
    parts = shapely.get_parts(faces)
    edges = shapely.difference(shapely.boundary(parts), cover)
    insides = shapely.difference(shapely.buffer(parts, -slack), cover)
    is_inked = shapely.is_empty(edges) | shapely.contains(inked, edges)
    return bool(is_inked.all() and not shapely.intersects(insides, ink).any())


def _lattice(flat: Flat) -> _Lattice | None:
    """From the edges of the faces, which must run in three directions, one of them upright."""
    groups: list[list[complex]] = []
    for edge in (b - a for face in flat.faces if len(face) == 4 for a, b in sides(face)):
        group = next((g for g in groups if abs((unit(edge) / unit(g[0])).imag) < _PARALLEL), None)
        if group is None:
            groups.append([edge])
        else:
            group.append(edge if (edge / group[0]).real > 0 else -edge)
    if len(groups) != 3:
        return None
    up, *level = sorted(map(_whole_edge, groups), key=lambda way: abs(unit(way).real))
    flatter, steeper = sorted(level, key=lambda way: abs(unit(way).imag))
    up, steeper = (way if way.imag < 0 else -way for way in (up, steeper))
    flatter = flatter if flatter.real * steeper.real < 0 else -flatter
    if abs(unit(up).real) > _PARALLEL or unit(flatter).imag > _PARALLEL:
        return None
    corners = (corner for face in flat.faces for corner in face)
    lowest = max(corners, key=lambda at: at.imag + math.copysign(_PARALLEL, steeper.real) * at.real)
    return _Lattice(lowest, flatter, steeper, up)


def _whole_edge(edges: list[complex]) -> complex:
    """The mean of those that no other cube cuts short."""
    usual = median(map(abs, edges))
    whole = [edge for edge in edges if 0.85 * usual <= abs(edge) <= 1.15 * usual] or edges
    return sum(whole) / len(whole)


def _pairs(positions: Polygon) -> list[tuple[float, float]]:
    return [(at.real, at.imag) for at in positions]


def _region(corners: Polygon) -> shapely.Polygon:
    return shapely.Polygon(_pairs(corners))
