"""A round or a rectangular hole through a cuboid, which makes it a prism on a pierced face."""

from itertools import product

import numpy as np

from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.solids import SolidKind
from gold_core.vision.solids.drawing import Drawing, Path, dense, segment
from gold_core.vision.solids.fits import Extent, Fit, dot, sine, unit

_SHARES = np.arange(0.15, 0.92, 0.035)  # of the face
_ROUND = np.exp(1j * np.linspace(0, 2 * np.pi, 33))
_SQUARE = np.interp(np.linspace(0, 4, 33), range(5), [1 + 1j, 1j - 1, -1 - 1j, 1 - 1j, 1 + 1j])
_UNSEEN = LIKELY  # that a hole whose far end is not drawn goes right through


def pierced(drawing: Drawing, cuboid: Fit) -> Fit:
    """The solid that a cuboid is, with the hole in the middle of a face if one is drawn."""
    if cuboid.kind != "cuboid":
        return cuboid
    at = cuboid.corners
    edges = [at[1] - at[0], at[3] - at[0], at[4] - at[0]]
    own, found = drawing.mask(cuboid.strokes + cuboid.hidden), []
    for n, side in product(range(3), (1, -1)):
        across, up = sorted((edges[n - 1] / 2, edges[n - 2] / 2), key=lambda way: sine(way, 1))
        centre, through = sum(at) / 8 - side * edges[n] / 2, side * edges[n]
        upright = 1j * unit(across) * dot(up, 1j * unit(across))  # a ring is seldom drawn sheared
        for shape, rise in ((_ROUND, up), (_ROUND, upright), (_SQUARE, up)):
            hole = _hole(drawing, centre, across, rise, shape)
            if hole and own[drawing.cells(dense(hole[1]))].mean() < 0.3:
                found.append((*hole, centre, across, through, shape is _ROUND))
        for circle in (one for one in drawing.diagram.circles if not one.arcs):
            middle, wide = drawing.at((circle.x, circle.y)), unit(across) * circle.radius
            wide, way = wide * drawing.zoom, unit(up)
            rim = middle + wide * _ROUND
            is_within = all(
                abs(dot(middle - centre, unit(half))) + abs(wide) < abs(half) - 6
                for half in (across, up)
            )
            if is_within and sine(across, up) > 0.97 and through.imag < 0:
                found.append((0.0, rim, wide, way * abs(wide), middle, across, through, True))
    if not found:
        return cuboid
    _, rim, wide, high, centre, across, through, is_round = max(found, key=lambda one: one[0])
    names = {"length": through, "width": across}
    extents = [
        edge._replace(
            measure=next(
                (name for name, way in names.items() if sine(way, edge.end - edge.start) < 0.15),
                "base height",
            )
        )
        for edge in cuboid.extents
        if edge.is_edge
    ]
    kind: SolidKind = "drilled prism" if is_round else "hollow prism"
    for middle in (centre, centre + through):
        extents += (_radii if is_round else _sides)(middle, wide, high)
    hidden = [rim + through, *(segment(start, start + through) for start in rim[::2])]
    confidence = 0.95 if drawing.is_drawn(rim + through) else _UNSEEN
    return Fit(kind, [*cuboid.strokes, rim], extents, confidence, at, hidden=cuboid.hidden + hidden)


def _hole(
    drawing: Drawing, centre: complex, across: complex, up: complex, shape: Path
) -> tuple[float, Path, complex, complex] | None:
    """How well an outline about a centre is drawn, the outline, and its two half axes."""
    wide, high = (way.ravel()[:, None] for way in np.meshgrid(_SHARES * across, _SHARES * up))
    rims = centre + wide * shape.real + high * shape.imag
    is_open = np.minimum(abs(wide), abs(high)).ravel() > 8
    if not len(near := np.flatnonzero(is_open & drawing.is_near(rims).all(axis=1))):
        return None
    shares, closeness = drawing.support(rims[near])
    best = near[(shares + closeness).argmax()]
    is_clear = drawing.covered[drawing.cells(rims[best])].mean() < 0.3
    if not is_clear or drawing.support(dense(rims[best]))[0] < 0.88:
        return None
    return float(closeness.max()), rims[best], complex(wide[best, 0]), complex(high[best, 0])


def _radii(centre: complex, wide: complex, high: complex) -> list[Extent]:
    ways = (wide, high, (wide + high) / 2**0.5, (wide - high) / 2**0.5)
    radii = [
        Extent("radius", centre, centre + side * way, doubt=0.3) for way in ways for side in (1, -1)
    ]
    return radii + [Extent("diameter", centre - way, centre + way) for way in ways]


def _sides(centre: complex, wide: complex, high: complex) -> list[Extent]:
    return [
        Extent(name, centre + side * aside - along, centre + side * aside + along, is_edge=True)
        for name, along, aside in (("inner width", wide, high), ("inner height", high, wide))
        for side in (1, -1)
    ]
