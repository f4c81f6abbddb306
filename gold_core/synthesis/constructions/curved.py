"""Figures of mensuration with arcs: discs, leaves, rings, tracks and bitten polygons."""

from random import Random

import numpy as np
import shapely

from gold_core.synthesis.constructions import polygons
from gold_core.synthesis.constructions.composites import box
from gold_core.synthesis.plane import arc, bearing, between, opening, polar, sides
from gold_core.synthesis.sketch import Sketch, region


def disc(sketch: Sketch, rng: Random) -> None:
    """A circle, with a radius or a diameter or nothing."""
    way = polar(rng.choice([0, 0, 0, 90, rng.uniform(0, 360)]))
    sketch.circle(0, 1, dot=rng.random() < 0.75)
    if rng.random() < 0.85:
        sketch.path(rng.choice([0, -way]), way, helper=rng.random() < 0.35)


def slice_of_disc(sketch: Sketch, rng: Random) -> None:
    """A half, a quarter or any sector, perhaps with the rest of its circle dashed."""
    sweep = rng.choice([180, 180, 90, 90, 270, rng.randint(30, 150), rng.randint(200, 320)])
    start = rng.choice([0, 0, 90 - sweep / 2])
    sketch.arc(0, 1, start, sweep, helper=rng.random() < 0.05)
    ends = polar(start), polar(start + sweep)
    if sweep == 180 and rng.random() < 0.6:
        sketch.path(*ends)
    else:
        sketch.path(ends[0], 0, ends[1])
    if sweep < 180 and rng.random() < 0.25:
        sketch.path(*ends, helper=rng.random() < 0.4)


def arcs_in_a_square(sketch: Sketch, rng: Random) -> None:
    """Quarter circles about corners and half circles on sides: leaves, petals and fans."""
    square = box(0, 1 + 1j)
    sketch.polygon(*square)
    quarters, halves = rng.choice(
        [([0], []), ([0, 2], []), ([0, 1], []), ([], [0]), ([], [0, 2]), ([], [0, 1])]
        + [([], [0, 1, 2, 3]), ([0], [0]), ([0], [0, 3]), ([0, 1, 2, 3], [])]
    )
    radius = 0.5 if len(quarters) == 4 else 1
    for n in quarters:
        sketch.arc(square[n], radius, 90 * n, 90)
    for n in halves:
        sketch.arc(between(*sides(square)[n]), 0.5, 90 * n, 180)
    if rng.random() < 0.25:
        sketch.path(*rng.choice([square[::2], square[1::2]]), helper=rng.random() < 0.4)
    parts = [region(ring.centre, *ring.path) for ring in sketch.rings]
    shared = [a & b for n, a in enumerate(parts) for b in parts[:n] if (a & b).area > 0.01]
    covered = shapely.union_all(parts)
    options = [region(*square) - covered, shapely.union_all(shared) if shared else covered]
    if rng.random() < 0.85:
        sketch.shaded.append(rng.choice(options))


def bulging(sketch: Sketch, rng: Random) -> None:
    """A polygon with half circles added to some sides or bitten out of them."""
    height = rng.uniform(0.35, 0.8)
    oblong, apex = box(0, complex(1, height)), complex(rng.choice([0, 0.5]), rng.uniform(0.6, 1.2))
    corners, choices = rng.choice(
        [
            (oblong, [[1], [1, 3], [1, 3], [2], [1, 2]]),
            (oblong, [[1], [1, 3]]),
            (box(0, 1 + 1j), [[2], [0, 1, 2, 3], [1, 2]]),
            ([0, 1, apex], [[0], [1], [0, 2]]),
            ([0.2, 0.8, 1 + 1j, 1j], [[2]]),
        ]
    )
    curved, is_shown = rng.choice(choices), rng.random() < 0.55
    outline: list[complex] = []
    for n, (a, b) in enumerate(sides(corners)):
        if n not in curved:
            sketch.path(a, b)
            outline.append(a)
            continue
        is_bite = corners is oblong and n % 2 == 1 and 2 not in curved and rng.random() < 0.3
        middle, radius = between(a, b), abs(b - a) / 2
        sketch.arc(middle, radius, bearing(b - a if is_bite else a - b), 180)
        outline += arc(middle, radius, bearing(a - b), -180 if is_bite else 180).tolist()
        if is_shown:
            sketch.path(a, b, helper=height < 0.7)
    if rng.random() < 0.4:
        sketch.shaded.append(region(*outline))


def half_discs(sketch: Sketch, rng: Random) -> None:
    """Half circles on the parts of a diameter: an arbelos or a comma."""
    cut = rng.choice([0, rng.uniform(-0.4, 0.4)])
    is_comma = rng.random() < 0.4
    sketch.arc(0, 1, 0, 360 if is_comma and rng.random() < 0.5 else 180)
    sketch.arc((cut - 1) / 2, (cut + 1) / 2, 0, 180)
    sketch.arc((cut + 1) / 2, (1 - cut) / 2, 180 * is_comma, 180)
    if not is_comma or rng.random() < 0.7:
        sketch.path(-1, 1, helper=rng.random() < 0.5)
    whole, left, right = region(*arc(0, 1, 0, 180)), *(region(*r.path) for r in sketch.rings[1:])
    if rng.random() < 0.8:
        sketch.shaded.append((whole - left) | right if is_comma else whole - left - right)


def ring(sketch: Sketch, rng: Random) -> None:
    """A ring, a part of one, or a running track."""
    inner, sweep = rng.uniform(0.4, 0.75), rng.choice([360, 360, 360, 180, 90, 120, 0])
    if not sweep:
        length = rng.uniform(1.2, 2.4)
        for radius in (1, inner):
            sketch.arc(0, radius, 90, 180)
            sketch.arc(length, radius, 270, 180)
            for level in (1j * radius, -1j * radius):
                sketch.path(level, level + length)
        outer, hole = (
            region(*np.concatenate([r.path for r in sketch.rings[n : n + 2]])) for n in (0, 2)
        )
    else:
        for radius in (1, inner):
            sketch.arc(0, radius, 0, sweep)
        outer, hole = (region(*r.path, *[0] * (sweep < 360)) for r in sketch.rings)
        if sweep == 360:
            sketch.dots.append(0)
            sketch.path(polar(rng.choice([0, 50, 130]), inner), 0, 1 if rng.random() < 0.3 else -1)
        else:
            for way in (1, polar(sweep)):
                sketch.path(way * inner, way)
                sketch.path(0, way * inner, helper=True)
    if rng.random() < 0.8:
        sketch.shaded.append(outer - hole)


def arcs_at_corners(sketch: Sketch, rng: Random) -> None:
    """A polygon with a sector about each of some corners."""
    corners = rng.choice([polygons.regular(rng.choice([3, 3, 4, 6])), polygons.corners(rng)])
    sketch.polygon(*corners)
    radius = min(abs(a - b) for a, b in sides(corners)) * rng.choice([0.5, 0.35])
    for n in range(rng.choice([1, 2, len(corners), len(corners)])):
        before, corner, after = corners[n - 2], corners[n - 1], corners[n]
        sketch.arc(corner, radius, bearing(after - corner), opening(after, corner, before) % 360)
    sectors = shapely.union_all([region(ring.centre, *ring.path) for ring in sketch.rings])
    sketch.shaded.append(rng.choice([sectors, region(*corners) - sectors]))


def box_and_disc(sketch: Sketch, rng: Random) -> None:
    """A rectangle with a round hole, with part of a circle in it, or on a circle's radius."""
    width, small = rng.uniform(1.3, 2), rng.uniform(0.2, 0.38)
    size, centre, radius, sweep = rng.choice(
        [
            (width + 1j, complex(width * rng.choice([0.5, 0.35]), 0.5), small, 360),
            (2 + 1j, 1, 1, 180),
            (width + 1j, 0, 1, 90),
            (1 + 1j, 0, 1, 360),
            (width + 1j, 0, 1, 360),
            (1 + 1j, 0, small + 0.3, 360),
        ]
    )
    sketch.polygon(*box(0, size))
    sketch.arc(centre, radius, 0, sweep)
    if radius == small and rng.random() < 0.7:
        sketch.path(centre - radius * rng.randint(0, 1), centre + radius)
    plate, round_part = (
        region(*box(0, size)),
        region(*sketch.rings[0].path, *[centre] * (sweep < 360)),
    )
    if rng.random() < 0.85:
        sketch.shaded.append(
            rng.choice([plate - round_part, plate - round_part, plate & round_part])
        )
