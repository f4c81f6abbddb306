"""Circles with their chords, tangents, secants and polygons."""

from itertools import combinations
from math import acos, asin, degrees
from random import Random

from gold_core.synthesis.constructions.polygons import spread
from gold_core.synthesis.plane import between, cuts, meet, overlaps, polar, sides
from gold_core.synthesis.sketch import Sketch


def _rim(sketch: Sketch, rng: Random, count: int) -> list[complex]:
    """Draw the unit circle and pick points round it, the first two often on a diameter."""
    sketch.circle(0, 1, dot=rng.random() < 0.7)
    turns = spread(rng, count, evenness=0.3)
    if rng.random() < 0.35:
        turns = sorted([0, 180, *(turn % 360 for turn in turns[2:])])
    return [polar(turn) for turn in turns]


def radii(sketch: Sketch, rng: Random) -> None:
    points = _rim(sketch, rng, rng.randint(2, 5))
    for point in points:
        sketch.path(point, -point if rng.random() < 0.25 else 0)
    for ends in sides(points)[: rng.choice([0, 0, 1, 2])]:
        sketch.path(*ends)


def chords(sketch: Sketch, rng: Random) -> None:
    points = _rim(sketch, rng, rng.choice([3, 4, 4, 5, 5]))
    options = list(combinations(points, 2))
    for ends in rng.sample(options, min(rng.randint(2, 6), len(options))):
        sketch.path(*ends)
    for point in rng.sample(points, rng.choice([0, 0, 1, 2])):
        sketch.path(0, point)


def crossing_chords(sketch: Sketch, rng: Random) -> None:
    a, b, c, d = _rim(sketch, rng, 4)
    sketch.path(a, c)
    sketch.path(b, d)
    for ends in [(a, b), (c, d)][: rng.choice([0, 0, 0, 2])]:
        sketch.path(*ends)


def inscribed_angle(sketch: Sketch, rng: Random) -> None:
    a, b, c = rng.sample(_rim(sketch, rng, 3), 3)
    sketch.path(a, b, c, *[0, a] * (rng.random() < 0.6))


def inscribed_polygon(sketch: Sketch, rng: Random) -> None:
    points = _rim(sketch, rng, rng.choice([3, 3, 4, 4, 4, 5]))
    sketch.path(*points, points[0])
    if rng.random() < 0.3:
        sketch.path(points[0], rng.choice([0, points[2]]))


def bisected_chords(sketch: Sketch, rng: Random) -> None:
    sketch.circle(0, 1, dot=True)
    half, first = rng.randint(38, 68), rng.choice([0, 270, rng.randrange(360)])
    for turn in [first, first + rng.randint(130, 180)][: rng.choice([1, 1, 2])]:
        a, b = polar(turn - half), polar(turn + half)
        sketch.path(a, b, *[0] * (rng.random() < 0.4))
        start = rng.choice([0, 0, -polar(turn)])
        sketch.path(start, rng.choice([between(a, b), polar(turn)]))


def tangents(sketch: Sketch, rng: Random) -> None:
    sketch.circle(0, 1, dot=rng.random() < 0.85)
    turn = rng.randint(48, 70)
    outside = 1 / polar(turn).real
    for touch in [polar(turn), polar(-turn)][: rng.randint(1, 2)]:
        if rng.random() < 0.35:
            sketch.ray(outside, between(outside, touch, rng.uniform(1.3, 1.6)))
        sketch.path(outside, touch, *[rng.choice([0, 0, -1, -touch])] * (rng.random() < 0.7))
    if len(sketch.strokes) < 2 or rng.random() < 0.6:
        sketch.path(outside, rng.choice([0, 0, -1]))


def secants(sketch: Sketch, rng: Random) -> None:
    sketch.circle(0, 1, dot=rng.random() < 0.6)
    outside, as_rays = rng.uniform(1.6, 2.8), rng.random() < 0.4
    widest = degrees(asin(1 / outside))
    for side in (-1, 1):
        share = rng.choice([1, 0, *(rng.uniform(0.3, 0.8) for _ in range(3))])
        far = cuts(outside, outside - polar(side * widest * share), 0, 1)[-1]
        sketch.path(outside, far)
        if as_rays:
            sketch.ray(far, far + (far - outside) / abs(far - outside) * rng.uniform(0.45, 0.8))


def tangent_and_chord(sketch: Sketch, rng: Random) -> None:
    sketch.circle(0, 1, dot=rng.random() < 0.6)
    sketch.line(-1j - rng.uniform(1.1, 1.5), -1j + rng.uniform(1.1, 1.5))
    sketch.dots += [-1j - 0.85, -1j + 0.85][: rng.randint(0, 2)]
    ends = [polar(rng.randrange(-20, 92, 2)), polar(rng.randrange(120, 200, 2)), -1j]
    sketch.path(-1j, *ends[: rng.choice([1, 1, 2, 3])])


def circumscribed_polygon(sketch: Sketch, rng: Random) -> None:
    sketch.circle(0, 1, dot=rng.random() < 0.6)
    turns = spread(rng, rng.choice([3, 3, 4, 4, 5]), evenness=0.7)
    touches = [polar(turn - turns[0] - 90) for turn in turns]
    corners = [meet(a, a * (1 + 1j), b, b * (1 + 1j)) for a, b in sides(touches)]
    sketch.path(*corners, corners[0])
    for touch in touches[: rng.choice([0, 0, 1, 2, 3])]:
        sketch.path(0, touch)


def two_circles(sketch: Sketch, rng: Random) -> None:
    """Crossing, touching, nested or apart, on their line of centres or a common tangent."""
    radius = rng.uniform(0.45, 0.85)
    apart = 1 + radius + rng.uniform(0.3, 0.8)
    centre = rng.choice([rng.uniform(1, 1.3), 1 + radius, 1 - radius, 0, apart])
    sketch.circle(0, 1, dot=True)
    sketch.circle(centre, radius, dot=True)
    if centre == 0:
        ends = cuts(1j * radius, 1 + 1j * radius, 0, 1)
        sketch.path(*ends, *[0] * rng.randint(0, 1))
    elif centre > 1 and rng.random() < 0.45:
        normal = polar(degrees(acos((1 - radius) / centre)))
        sketch.path(0, normal, centre + radius * normal, centre, 0)
    else:
        sketch.path(*rng.choice([(0, centre), (-1, max(centre + radius, 1))]))
        crossings = overlaps(0, 1, centre, radius)
        if len(crossings) == 2 and rng.random() < 0.5:
            sketch.path(*rng.choice([crossings, [0, crossings[0], centre]]))


def semicircle(sketch: Sketch, rng: Random) -> None:
    sketch.arc(0, 1, 0, 180)
    sketch.path(-1, 1)
    sketch.dots += [0] * (rng.random() < 0.8)
    a, b = polar(rng.randint(35, 80)), polar(rng.randint(105, 145))
    paths = [(-1, a, 1), (-1, b, a, 1), (0, a, a.real), (a, -1, b, 1), (a, 1 / a.real, 1)]
    sketch.path(*rng.choice(paths))


def diameter(sketch: Sketch, rng: Random) -> None:
    """A diameter with points on either side of it, as exam papers like them."""
    sketch.circle(0, 1, dot=True)
    above, below = polar(rng.randint(30, 150)), polar(rng.randint(210, 330))
    sketch.path(above, -1, 1)
    options = [(above, 1), (above, below), (below, 1), (below, -1), (0, above), (0, below)]
    for ends in rng.sample(options, rng.randint(1, 4)):
        sketch.path(*ends)
    if abs(above.real) > 0.4 and rng.random() < 0.5:
        sketch.path(above, 1 / above.real, 0)
