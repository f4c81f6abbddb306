"""Figures with their corners on the nodes of a grid, with or without axes."""

from itertools import pairwise
from random import Random

import shapely

from gold_core.synthesis.sketch import Sketch, path_of, region


def on_a_grid(sketch: Sketch, rng: Random) -> None:
    size = complex(rng.randint(4, 12), rng.randint(4, 9))
    sketch.lattice += [0, size, 1]
    margin = rng.choice([0, 1 + 1j, 1 + 1j])
    if rng.random() < 0.25:
        _draw_cells(sketch, size, rng)
    else:
        _draw_shape(sketch, margin, size - margin, rng)


def on_axes(sketch: Sketch, rng: Random) -> None:
    low = -complex(*rng.choice([(1, 1), (rng.randint(2, 6), rng.randint(2, 6)), (5, 5)]))
    high = complex(rng.randint(5, 8), rng.randint(4, 7))
    sketch.lattice += [low, high, low + 1, 0]
    sketch.line(low.real, high.real)
    sketch.line(1j * low.imag, 1j * high.imag)
    _draw_shape(sketch, low + 1 + 1j, high - 1 - 1j, rng)


def _draw_cells(sketch: Sketch, size: complex, rng: Random) -> None:
    """Columns of whole cells on one base."""
    edges = sorted(rng.sample(range(round(size.real) + 1), rng.randint(2, 4)))
    heights = rng.sample(range(2, round(size.imag) + 1), len(edges) - 1)
    corners = [edges[0] + 1j]
    for (left, right), height in zip(pairwise(edges), heights, strict=True):
        corners += [complex(left, height), complex(right, height)]
    corners.append(edges[-1] + 1j)
    sketch.polygon(*corners)
    sketch.dots += corners
    if rng.random() < 0.6:
        sketch.shaded.append(region(*corners))


def _draw_shape(sketch: Sketch, low: complex, high: complex, rng: Random) -> None:
    """A polygon, a segment, a circle or some loose points, between two corners."""
    xs, ys = (
        range(round(low.real), round(high.real) + 1),
        range(round(low.imag), round(high.imag) + 1),
    )
    nodes = rng.sample(
        [complex(x, y) for x in xs for y in ys], rng.choice([2, 3, 3, 3, 4, 4, 5, 7])
    )
    hull = shapely.multipoints([(node.real, node.imag) for node in nodes]).convex_hull
    kind = rng.choices(["polygon", "points", "circle"], [10, 1.5 * len(sketch.strokes), 1])[0]
    if kind == "circle":
        radius = rng.randint(1, min(len(xs) - 1, len(ys) - 1) // 2)
        centre = complex(rng.choice(xs[radius:-radius]), rng.choice(ys[radius:-radius]))
        sketch.circle(centre, radius, dot=True)
    elif kind == "points":
        sketch.dots += nodes
    elif hull.area:
        corners = path_of(hull)[:-1].tolist()
        sketch.polygon(*corners)
        sketch.dots += corners
        if rng.random() < 0.3:
            sketch.shaded.append(region(*corners))
    else:
        sketch.path(*nodes[:2])
        sketch.dots += nodes[:2]
