"""Prisms, pyramids and their composites. In space x runs right, y away from the viewer, z up."""

import cmath
import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from llava_core.figures.sheet import Segment, Sheet

Point = tuple[float, float, float]
Edge = tuple[Point, Point]

_LIGHT = np.array([-0.3, -0.5, 0.8])


class _Solid:
    """A polyhedron through rings of points, each anticlockwise as seen from the next ring."""

    def __init__(self, sheet: Sheet, *rings: Sequence[Point], from_right: bool = False) -> None:
        self.sheet, self.rings = sheet, rings
        self.view = _viewpoint(sheet, from_right or bool(sheet.names))
        if len(rings[0]) == 3 and "n" in sheet.sizes:
            self.view[0, 1] *= 0.3  # or the far corner of an equilateral base hides behind an edge
        self.lit_faces: dict[frozenset[Point], int] = defaultdict(int)
        sides = [
            [low[i - 1], low[i], high[i], high[i - 1]]
            for low, high in zip(rings, rings[1:], strict=False)
            for i in range(len(low))
        ]
        for face in (rings[0][::-1], *sides, rings[-1]):
            self._add_face(list(dict.fromkeys(face)))
        for edge, seen in self.lit_faces.items():
            sheet.stroke(*map(self.at, sorted(edge)), manner="edge" if seen else "hidden")
        sheet.name(*map(self.at, dict.fromkeys(point for ring in rings for point in ring)))

    def at(self, point: Point) -> complex:
        return complex(*self.view @ point)

    def edge(self, symbol: str, *options: Edge) -> None:
        """Label one of some equal edges: one on the outline if there is one, else a seen one."""
        rank = {edge: (2, 0, 1)[self.lit_faces[frozenset(edge)]] for edge in options}
        best = [edge for edge in options if rank[edge] == min(rank.values())]
        self.sheet.edge(symbol, *map(self._segment, best))

    def side(self, symbol: str, *indices: int) -> None:
        """Label a side of the first or the last ring; side i starts at its point i."""
        ends = [ring for ring in (self.rings[0], self.rings[-1]) if len(set(ring)) > 1]
        self.edge(symbol, *((r[i], r[(i + 1) % len(r)]) for r in ends for i in indices))

    def rise(self, symbol: str) -> None:
        """Label an edge from the first ring to the second."""
        self.edge(symbol, *zip(*self.rings[:2], strict=True))

    def guide(self, symbol: str, start: Point, end: Point, square: complex = 0) -> None:
        self.sheet.guide(symbol, self.at(start), self.at(end), square)

    def _segment(self, edge: Edge) -> Segment:
        return self.at(edge[0]), self.at(edge[1])

    def _add_face(self, face: list[Point]) -> None:
        if len(face) < 3:
            return
        normal = np.cross(face, np.roll(face, -1, axis=0)).sum(axis=0)
        is_seen = bool(normal @ np.cross(*self.view) > 0)
        for i, point in enumerate(face):
            self.lit_faces[frozenset((face[i - 1], point))] += is_seen
        if is_seen:
            light = float(normal @ _LIGHT / np.linalg.norm(normal))
            self.sheet.fill([self.at(point) for point in face], 0.7 - 0.35 * light)


def _viewpoint(sheet: Sheet, from_right: bool) -> np.ndarray:
    """The projection: oblique, as on a blackboard, or turned and tilted."""
    rng = sheet.rng
    side = 1 if from_right or rng.random() < 0.75 else -1
    if from_right or rng.random() < 0.7:
        depth = cmath.rect(rng.uniform(0.45, 0.65), math.radians(rng.uniform(30, 48)))
        return np.array([[1, side * depth.real, 0], [0, depth.imag, 1]])
    yaw, pitch = side * math.radians(rng.uniform(20, 36)), math.radians(rng.uniform(16, 26))
    tilt = math.sin(pitch)
    up = [-math.sin(yaw) * tilt, math.cos(yaw) * tilt, math.cos(pitch)]
    return np.array([[math.cos(yaw), math.sin(yaw), 0], up])


def _level(outline: Sequence[complex], z: float) -> list[Point]:
    return [(point.real, point.imag, z) for point in outline]


def _rectangle(length: float, width: float) -> list[complex]:
    return [complex(x * length, y * width) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _regular(sides: float, radius: float) -> list[complex]:
    step = cmath.tau / sides
    return [cmath.rect(radius, step * (i - 0.5) - cmath.pi / 2) for i in range(round(sides))]


def _standing(sheet: Sheet, base: Sequence[complex], height: float) -> _Solid:
    return _Solid(sheet, _level(base, 0), _level(base, height))


def _lying(
    sheet: Sheet, section: Sequence[complex], length: float, concave: bool = False
) -> _Solid:
    back, front = ([(point.real, y, point.imag) for point in section] for y in (1.4 * length, 0))
    return _Solid(sheet, back, front, from_right=concave)


def _pointed(sheet: Sheet, base: Sequence[complex], apex: Point) -> _Solid:
    return _Solid(sheet, _level(base, 0), [apex] * len(base))


def _middle(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2, (one[2] + other[2]) / 2


def cuboid(sheet: Sheet) -> None:
    """Length l, width w, height h, space diagonal D. Its first three sizes give its shape."""
    length, width, height = sheet.proportions(*list(sheet.sizes.values())[:3])
    solid = _standing(sheet, _rectangle(length, width), height)
    for symbol, sides in (("l", (0, 2)), ("w", (1, 3))):
        solid.side(symbol, *sides)
    solid.rise("h")
    solid.guide("D", solid.rings[0][0], solid.rings[1][2])


def cube(sheet: Sheet) -> None:
    """Edge a, labelled once or in all three directions; space diagonal D."""
    solid = _standing(sheet, _rectangle(1, 1), 1)
    solid.side("a", 0, 2)
    if sheet.rng.random() < 0.5:
        solid.side("a", 1, 3)
        solid.rise("a")
    solid.guide("D", solid.rings[0][0], solid.rings[1][2])


def wedge(sheet: Sheet) -> None:
    """A prism of height h on a right triangle with legs a and b and hypotenuse c."""
    a, b, height = sheet.proportions(*(sheet.sizes[symbol] for symbol in "abh"))
    if sheet.rng.random() < 0.65:
        solid = _lying(sheet, [0, a, b * 1j], height)
    else:
        solid = _standing(sheet, [0, a, b * 1.3j], height)
    sheet.right_angle(*map(solid.at, solid.rings[1]))
    for index, symbol in enumerate("acb"):
        solid.side(symbol, index)
    solid.rise("h")


def tent(sheet: Sheet) -> None:
    """A prism of length l on an isosceles triangle with base b, height t and legs s."""
    b, t, length = sheet.proportions(*(sheet.sizes[symbol] for symbol in "btl"))
    t = max(t, 0.75 * b)
    solid = _lying(sheet, [-b / 2, b / 2, t * 1j], length)
    solid.side("b", 0)
    solid.side("s", 1, 2)
    solid.guide("t", (0, 0, 0), (0, 0, t), square=1)
    solid.rise("l")


def trough(sheet: Sheet) -> None:
    """A prism of length l on a trapezoid with parallel sides a and b, which are t apart."""
    b, t, length = sheet.proportions(*(sheet.sizes[symbol] for symbol in "btl"))
    a = b * sheet.rng.uniform(0.5, 0.7)
    widths = [("b", b), ("a", a)][:: sheet.rng.choice([1, -1])]
    (below, low), (above, high) = widths
    solid = _lying(sheet, [-low / 2, low / 2, high / 2 + t * 1j, -high / 2 + t * 1j], length)
    solid.side(below, 0)
    solid.side(above, 2)
    solid.guide("t", (-a / 2, 0, 0), (-a / 2, 0, t), square=1)
    solid.rise("l")


def regular_prism(sheet: Sheet) -> None:
    """A prism of height h on a regular n-gon with side a."""
    sides = round(sheet.sizes["n"])
    across, height = sheet.proportions(1.6 * sheet.sizes["a"], sheet.sizes["h"])
    solid = _standing(sheet, _regular(sides, across / 2), height)
    solid.side("a", 0)
    solid.rise("h")


def house(sheet: Sheet) -> None:
    """A box of width w, height h and length l, under a roof of height t."""
    w, h, length = sheet.proportions(*(sheet.sizes[symbol] for symbol in "whl"))
    t = w * sheet.rng.uniform(0.65, 0.8)
    section = [-w / 2, w / 2, w / 2 + h * 1j, (h + t) * 1j, -w / 2 + h * 1j]
    solid = _lying(sheet, section, length)
    sheet.stroke(solid.at((-w / 2, 0, h)), solid.at((w / 2, 0, h)))
    solid.side("w", 0)
    solid.side("h", 1, 4)
    solid.guide("t", (0, 0, h), (0, 0, h + t), square=1)
    solid.edge("l", *list(zip(*solid.rings, strict=True))[:2])


def step(sheet: Sheet) -> None:
    """An L-shaped prism of width w. It is l by h overall; its top is a long, its step b high."""
    length, h, w = sheet.proportions(*(sheet.sizes[symbol] for symbol in "lhw"))
    a, b = length * sheet.rng.uniform(0.35, 0.55), h * sheet.rng.uniform(0.35, 0.55)
    section = [0, length, length + b * 1j, a + b * 1j, a + h * 1j, h * 1j]
    solid = _lying(sheet, section, 0.7 * w, concave=True)
    for symbol, index in (("l", 0), ("b", 1), ("a", 4), ("h", 5)):
        solid.side(symbol, index)
    solid.edge("w", (solid.rings[0][1], solid.rings[1][1]))


def pyramid(sheet: Sheet) -> None:
    """Height h, slant height s, lateral edge e, on a square a, a rectangle l by w, or an n-gon."""
    sizes = sheet.sizes
    across = [sizes.get(symbol) or sizes["a"] for symbol in "lw"]
    length, width, height = sheet.proportions(*across, sizes.get("h", across[0]))
    height = max(height, 0.8 * length, 0.8 * width)
    base = _regular(sizes["n"], 0.6 * length) if "n" in sizes else _rectangle(length, width)
    apex = (0, 0, height)
    solid = _pointed(sheet, base, apex)
    solid.side("a", 0)
    if len(base) == 4:
        solid.side("l", 0)
        solid.side("w", 1, 3)
        if sheet.rng.random() < 0.6:
            solid.side("a", 1, 3)
    sheet.altitude("h", 0, solid.at(apex))
    solid.guide("s", _middle(*solid.rings[0][1:3]), apex)
    solid.rise("e")


def leaning_pyramid(sheet: Sheet) -> None:
    """A pyramid on a rectangle ABCD, with its apex straight above A."""
    length, width, height = sheet.proportions(*list(sheet.sizes.values())[:3])
    base = _rectangle(width, length)
    _pointed(sheet, [base[3], *base[:3]], (base[3].real, base[3].imag, height))


def pyramid_frustum(sheet: Sheet) -> None:
    """Height h, between squares with sides b below and a above."""
    b, height = sheet.proportions(sheet.sizes["b"], sheet.sizes["h"])
    a = b * sheet.rng.uniform(0.45, 0.65)
    solid = _Solid(sheet, _level(_rectangle(b, b), 0), _level(_rectangle(a, a), height))
    solid.edge("b", (solid.rings[0][0], solid.rings[0][1]))
    solid.edge("a", (solid.rings[1][2], solid.rings[1][3]))
    sheet.altitude("h", 0, solid.at((0, 0, height)))


def tower(sheet: Sheet) -> None:
    """A square prism with side a and height h, under a pyramid of height t and slant height s."""
    a, h, t = sheet.proportions(*(sheet.sizes[symbol] for symbol in "aht"))
    base, apex = _rectangle(a, a), (0, 0, h + max(t, 0.7 * a))
    solid = _Solid(sheet, _level(base, 0), _level(base, h), [apex] * 4)
    solid.side("a", 0)
    solid.side("a", 1, 3)
    solid.rise("h")
    solid.guide("t", (0, 0, h), apex, square=1)
    solid.guide("s", _middle(*solid.rings[1][1:3]), apex)


SHAPES = (
    *(cuboid, cube, wedge, tent, trough, regular_prism, house, step),
    *(pyramid, leaning_pyramid, pyramid_frustum, tower),
)
