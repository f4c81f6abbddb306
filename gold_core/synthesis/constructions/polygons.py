"""Quadrilaterals and other polygons."""

from itertools import accumulate
from random import Random

from gold_core.synthesis.constructions.triangles import drop_height
from gold_core.synthesis.plane import between, foot, polar, sides
from gold_core.synthesis.sketch import Sketch


def corners(rng: Random) -> list[complex]:
    """A quadrilateral of any kind, anticlockwise."""
    side = polar(rng.randint(45, 80), rng.uniform(0.45, 0.9))
    equal, up = polar(rng.randint(48, 78)), rng.uniform(0.4, 0.8) * 1j
    inset, across = rng.uniform(0.12, 0.32), rng.uniform(0.2, 0.4)
    shapes: list[list[complex]] = [
        [0, 1, 1 + side, side],
        [0, 1, 1 + side, side],
        [0, 1, 1 + up, up],
        [0, 1, 1 + 1j, 1j],
        rng.choice([[0, 1, 1 + equal, equal], [-1, -up, 1, up]]),
        [0, 1, 1 - inset + up, inset + up],
        [0, 1, 1 - across + up, rng.choice([0, inset]) + up],
        [0, across - up / 2, 1, across + up / 2],
        [0, 1, 1 + polar(rng.randint(70, 125), rng.uniform(0.4, 0.9)), side],
    ]
    return rng.choice(shapes)


def spread(rng: Random, count: int, evenness: float = 0.5) -> list[float]:
    """So many directions of whole, even degrees, in order round a full turn."""
    shares = [rng.uniform(evenness, 1) for _ in range(count)]
    start = rng.randrange(0, 360, 2)
    return [start + 2 * round(180 * total / sum(shares)) for total in accumulate(shares)]


def regular(count: int) -> list[complex]:
    """The corners of a regular polygon on the unit circle, standing on a side."""
    return [polar(-90 + (n - 0.5) * 360 / count) for n in range(count)]


def quadrilateral(sketch: Sketch, rng: Random) -> None:
    sketch.polygon(*corners(rng))


def diagonals(sketch: Sketch, rng: Random) -> None:
    a, b, c, d = corners(rng)
    sketch.polygon(a, b, c, d)
    helper = rng.random() < 0.25
    for ends in rng.sample([(a, c), (b, d)], rng.choice([1, 2, 2, 2])):
        sketch.path(*ends, helper=helper)


def heights(sketch: Sketch, rng: Random) -> None:
    a, b, c, d = corners(rng)
    sketch.polygon(a, b, c, d)
    if rng.random() < 0.15:
        sketch.path(b, foot(b, a, c), a, c, foot(d, a, c), d, helper=True)
    else:
        for apex in rng.sample([c, d], rng.choice([1, 1, 1, 2])):
            drop_height(sketch, apex, a, b)


def divided(sketch: Sketch, rng: Random) -> None:
    a, b, c, d = points = corners(rng)
    sketch.polygon(a, b, c, d)
    share = rng.choice([0.5, rng.uniform(0.3, 0.7)])
    e, f, g, h = (between(*side, share) for side in sides(points))
    cuts = [(f, between(a, d, share)), (e, f, g, h, e), (a, g, b), (d, e, f), (a, c, d, e)]
    cuts += [(a, between(a, f, 1 / share), c), (e, e + (h - a), h), (a, f, g, a)]
    sketch.path(*rng.choice(cuts))


def polygon(sketch: Sketch, rng: Random) -> None:
    count, squash = rng.choice([4, 5, 5, 5, 6, 6, 7, 8]), rng.uniform(0.6, 1)
    points = [complex(z.real, z.imag * squash) for z in map(polar, spread(rng, count))]
    points = regular(count) if rng.random() < 0.3 else points
    sketch.polygon(*points)
    for a, b in sides(points)[: rng.choice([0, 0, 0, 1, count])]:
        sketch.ray(b, b + (b - a) / abs(b - a) * rng.uniform(0.45, 0.7))


def regular_polygon(sketch: Sketch, rng: Random) -> None:
    points = regular(rng.choice([3, 4, 5, 5, 6, 6, 7, 8, 9, 10]))
    sketch.polygon(*points)
    if rng.random() < 0.3:
        sketch.circle(0, 1)
    if rng.random() < 0.7:
        sketch.path(0, between(points[0], points[1]), helper=True)
    for corner in points[: rng.choice([0, 1, 2, 2, len(points)])]:
        sketch.path(0, corner)


def composite(sketch: Sketch, rng: Random) -> None:
    """Steps, notches, houses and arrows, made of rectangles and triangles."""
    x, far = rng.uniform(0.22, 0.42), rng.uniform(0.58, 0.8)
    low, high = rng.uniform(0.22, 0.45) * 1j, rng.uniform(0.6, 0.9) * 1j
    mid = (low + high) / 2
    shapes: list[list[complex]] = [
        [0, 1, 1 + low, x + low, x + high, high],
        [0, 1, 1 + low, far + low, far + mid, x + mid, x + high, high],
        [0, 1, 1 + high, far + high, far + low, x + low, x + high, high],
        [0, 1, 1 + low, far + low, far + high, x + high, x + low, low],
        [0, 1, 1 + low, rng.choice([0.5, x]) + high, low],
        [0, 1, 1 + low, far + high, high],
        [0, 1, far + high / 2, 1 + high, high],
        [-low / 2, far - low / 2, far - high / 2, 1.2, far + high / 2, far + low / 2, low / 2],
    ]
    points = rng.choice(shapes)
    sketch.polygon(*points)
    if points[0] == 0 and rng.random() < 0.5:
        sketch.path(points[2], complex(0, points[2].imag), helper=True)


def dilation(sketch: Sketch, rng: Random) -> None:
    """A polygon and its image, with helper lines from the centre of the dilation."""
    points = corners(rng)[: rng.choice([3, 3, 4])]
    centre = rng.choice([points[0], complex(-rng.uniform(0.6, 1.2), rng.uniform(0, 0.6))])
    factor = rng.choice([rng.uniform(0.4, 0.65), -rng.uniform(0.4, 0.7)])
    images = [between(centre, point, factor) for point in points]
    for point, image in zip(points, images, strict=True):
        sketch.path(point, centre if factor > 0 else image, helper=True)
    sketch.polygon(*points)
    sketch.polygon(*images)
