"""Sectors, rounded composite shapes, and regions that are shaded for their area."""

from random import Random

import shapely

from gold_core.synthesis.constructions import polygons
from gold_core.synthesis.plane import arc, between, polar, sides
from gold_core.synthesis.sketch import Sketch, region


def sector(sketch: Sketch, rng: Random) -> None:
    start, sweep = rng.choice([0, rng.randrange(360)]), rng.choice([90, 120, rng.randint(35, 165)])
    a, b, rim = polar(start), polar(start + sweep), arc(0, 1, start, sweep)
    sketch.path(a, 0, b)
    shapes = [region(0, *rim), region(0, *rim), region(*rim)]
    if rng.random() < 0.7:
        sketch.circle(0, 1, dot=True)
        shapes.append(region(0, *arc(0, 1, start, sweep - 360)))
    else:
        sketch.arc(0, 1, start, sweep)
    sketch.shaded.append(rng.choice(shapes))
    if sketch.shaded[-1] is shapes[2]:
        sketch.path(a, b)


def circle_and_polygon(sketch: Sketch, rng: Random) -> None:
    """One inside the other, with the space between them shaded."""
    corner = polar(rng.randint(25, 40))
    oblong = [corner, -corner.conjugate(), -corner, corner.conjugate()]
    points = polygons.regular(rng.choice([3, 4, 4, 5, 6, 6, 8]))
    radius = rng.choice([1, abs(between(points[0], points[1]))])
    points = oblong if radius == 1 and rng.random() < 0.25 else points
    sketch.path(*points, points[0])
    sketch.circle(0, radius, dot=rng.random() < 0.75)
    if rng.random() < 0.6:
        sketch.path(0, rng.choice([points[1], between(points[1], points[2])]), helper=True)
    sketch.shaded.append(region(*points).symmetric_difference(region(*arc(0, radius))))


def circles_in_a_box(sketch: Sketch, rng: Random) -> None:
    across, up = rng.choice([(1, 1), (2, 1), (3, 1), (2, 2)])
    width = across + rng.choice([0, 0, 0, rng.uniform(0.4, 1)])
    box = [0, width, complex(width, up), up * 1j]
    sketch.path(*box, 0)
    dot = rng.random() < 0.6
    for x in range(across):
        for y in range(up):
            sketch.circle(complex(x + 0.5, y + 0.5), 0.5, dot=dot)
    discs = shapely.union_all([region(*ring.path) for ring in sketch.rings])
    sketch.shaded.append(discs if rng.random() < 0.15 else region(*box) - discs)


def circles_in_a_circle(sketch: Sketch, rng: Random) -> None:
    radius = rng.choice([0.5, rng.uniform(0.35, 0.7)])
    inner = rng.choice([[(0.0, radius)], [(radius - 1, radius), (radius, 1 - radius)]])
    sketch.circle(0, 1)
    for centre, size in inner:
        sketch.circle(centre, size, dot=True)
    sketch.path(rng.choice([0, -1]), 1, helper=True)
    whole, *holes = (region(*ring.path) for ring in sketch.rings)
    sketch.shaded.append(whole - shapely.union_all(holes))


def rounded(sketch: Sketch, rng: Random) -> None:
    """A box or a triangle with a half disc added to an end or bitten out of it."""
    length = rng.uniform(1.6, 3.6)
    ending = rng.choice(["flat", "flat", "round", "pointed"])
    sweep = rng.choice([180, 180, -180])
    far: list[complex] = [-length] if ending == "pointed" else [1j - length, -1j - length]
    sketch.arc(0, 1, -90 if sweep > 0 else 90, 180)
    if ending == "round":
        sketch.arc(-length, 1, 90, 180)
        sketch.path(1j, far[0])
        sketch.path(-1j, far[1])
        far = list(arc(-length, 1, 90, 180))
    else:
        sketch.path(1j, *far, -1j)
    if rng.random() < 0.7:
        sketch.path(1j, -1j, helper=True)
    sketch.shaded.append(region(*arc(0, 1, -90, sweep), *far))


def corner_arcs(sketch: Sketch, rng: Random) -> None:
    """A square with quarter circles about its corners."""
    square = [0, 1, 1 + 1j, 1j]
    sketch.path(*square, 0)
    radius, chosen = rng.choice([(1, [0]), (1, [0, 2]), (0.5, [0, 1, 2, 3]), (0.5, [0, 2])])
    for n in chosen:
        sketch.arc(square[n], radius, 90 * n, 90)
    quarters = [region(ring.centre, *ring.path) for ring in sketch.rings]
    leaf = radius == 1 and len(chosen) == 2
    rest = region(*square) - shapely.union_all(quarters)
    sketch.shaded.append(shapely.intersection_all(quarters) if leaf else rest)


def polygon_in_polygon(sketch: Sketch, rng: Random) -> None:
    outer = polygons.corners(rng)
    middles = [between(*side) for side in sides(outer)]
    shrunk = [between(sum(outer) / 4, corner, 0.5) for corner in outer]
    inner = rng.choice([middles, shrunk, [outer[0], outer[1], middles[2]]])
    sketch.path(*outer, outer[0])
    sketch.path(*inner, inner[0])
    sketch.shaded.append(rng.choice([region(*inner), region(*outer) - region(*inner)]))
