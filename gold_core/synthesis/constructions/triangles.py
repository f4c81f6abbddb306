"""Triangles, and the lines that school geometry draws in them."""

from random import Random

from gold_core.synthesis.plane import between, circumcentre, foot, incentre, meet, polar, sides
from gold_core.synthesis.sketch import Sketch, Stroke


def corners(rng: Random) -> list[complex]:
    """A triangle of whole degrees on the base from 0 to 1, apex first."""
    base = rng.randint(25, 75)
    acute = rng.choice([30, 45, 60, rng.randint(22, 68), rng.randint(22, 68)])
    left, right = rng.choice(
        [
            (rng.randint(40, 80), rng.randint(30, 70)),
            (rng.randint(40, 80), rng.randint(30, 70)),
            (rng.randint(50, 80), rng.randint(45, 70)),
            (rng.randint(98, 130), rng.randint(18, 34)),
            (rng.randint(20, 50), rng.randint(20, 40)),
            rng.choice([(base, base), (base, base), (60, 60)]),
            (90, acute),
            rng.choice([(90, acute), (90 - acute, acute)]),
        ]
    )
    return [meet(0, polar(left), 1, 1 + polar(180 - right)), 0j, 1 + 0j]


def triangle(sketch: Sketch, rng: Random) -> None:
    sketch.polygon(*corners(rng))


def height(sketch: Sketch, rng: Random) -> None:
    a, b, c = corners(rng)
    sketch.polygon(a, b, c)
    drop_height(sketch, a, b, c, helper=rng.random() < 0.7)


def drop_height(sketch: Sketch, apex: complex, a: complex, b: complex, helper: bool = True) -> None:
    """Draw the height to the side `ab`, and extend the side to meet it if need be."""
    base = foot(apex, a, b)
    sketch.path(apex, base, helper=helper)
    if not 0 <= ((base - a) / (b - a)).real <= 1:
        sketch.path(base, min(a, b, key=lambda end: abs(end - base)), helper=helper)


def hypotenuse_height(sketch: Sketch, rng: Random) -> None:
    apex = polar(rng.randrange(44, 90, 2))
    turn = rng.choice([1, 1, (1 + apex).conjugate()])
    sketch.polygon(apex * turn, -turn, turn)
    sketch.path(apex * turn, apex.real * turn)


def cevians(sketch: Sketch, rng: Random) -> None:
    a, b, c = points = corners(rng)
    sketch.polygon(a, b, c)
    anywhere = between(a, between(b, c, rng.uniform(0.3, 0.7)), rng.uniform(0.5, 0.8))
    centre = rng.choice([(a + b + c) / 3, incentre(a, b, c), anywhere])
    for n in range(rng.choice([1, 1, 1, 2, 3, 3])):
        sketch.path(points[n], meet(points[n], centre, points[n - 1], points[n - 2]))


def centre(sketch: Sketch, rng: Random) -> None:
    a, b, c = points = corners(rng)
    sketch.polygon(a, b, c)
    middle = rng.choice([incentre, incentre, circumcentre])(a, b, c)
    for corner in points[: rng.choice([0, 2, 3, 3])]:
        sketch.path(corner, middle)
    for side in sides(points)[: rng.choice([0, 3, 3])]:
        sketch.path(middle, foot(middle, *side))


def parallel_cut(sketch: Sketch, rng: Random) -> None:
    points = corners(rng)
    sketch.polygon(*points)
    a, b, c = rng.choice([points, rng.sample(points, 3)])
    share = rng.choice([0.5, rng.uniform(0.3, 0.75)])
    d, e = between(a, b, share), between(a, c, share)
    sketch.path(d, e)
    more = rng.random()
    if more < 0.15:
        sketch.path(e, between(b, c, share), *[d] * (share == 0.5))
    elif more < 0.25:
        sketch.path(b, e, *[d, c] * rng.randint(0, 1))
    elif more < 0.4:
        for other in rng.choice([[share / 2], [(1 + share) / 2], [share / 2, (1 + share) / 2]]):
            sketch.path(between(a, b, other), between(a, c, other))


def exterior_angles(sketch: Sketch, rng: Random) -> None:
    points = corners(rng)
    sketch.polygon(*points)
    as_rays = rng.random() < 0.5
    for a, b in sides(points[1:] + points[:1])[: rng.choice([1, 1, 2, 3])]:
        tip = between(a, b, rng.uniform(1.3, 1.6))
        sketch.strokes.append(Stroke(b, tip, open_end=as_rays))


def bow_tie(sketch: Sketch, rng: Random) -> None:
    half = rng.randint(14, 45)
    a, b = polar(half, rng.uniform(0.7, 1.2)), polar(-half)
    b = foot(a, 0, b) if rng.random() < 0.25 else b
    factor = -rng.choice([1, rng.uniform(0.45, 0.9)])
    c, d = rng.choice([(a, b), (a, b), (polar(half, abs(b)), polar(-half, abs(a)))])
    sketch.polygon(a, b, 0)
    sketch.polygon(0, c * factor, d * factor)


def adjoining(sketch: Sketch, rng: Random) -> None:
    """Two triangles on one base line or one shared side, apart or overlapping."""
    a, b, c = corners(rng)
    sketch.polygon(a, b, c)
    scale, slide = rng.choice([1, rng.uniform(0.5, 0.9)]), rng.uniform(0.3, 0.7)
    sketch.polygon(
        *rng.choice(
            [
                (c + a * scale, c, c + scale),
                (c + scale * (1 - a.conjugate()), c, c + scale),
                (a + slide, b + slide, c + slide),
                (1 - a.conjugate(), b, c),
                (a.conjugate(), b, c),
                (a, c, c + (a - c) * polar(-rng.randint(30, 90), scale)),
                (a * polar(slide * 140), b, polar(slide * 140)),
            ]
        )
    )


def fan(sketch: Sketch, rng: Random) -> None:
    a, b, c = corners(rng)
    sketch.polygon(a, b, c)
    d, e = between(b, c, rng.uniform(0.25, 0.45)), between(b, c, rng.uniform(0.55, 0.8))
    sketch.path(*rng.choice([(d, a, e), (a, d, foot(d, a, c)), (foot(e, a, b), e, foot(e, a, c))]))


def along_a_line(sketch: Sketch, rng: Random) -> None:
    """Triangles on alternate sides of a line, which meet in vertical angles."""
    slopes = [polar(rng.randint(35, 70) * side) for side in (-1, 1, -1, 1)]
    stops = [0, rng.uniform(0.8, 1.2), rng.uniform(1.9, 2.3), rng.uniform(2.9, 3.3)]
    count = rng.randint(2, 3)
    for n in range(count):
        a, b = stops[n], stops[n + 1]
        sketch.polygon(a, meet(a, a + slopes[n], b, b + slopes[n + 1]), b)
    if rng.random() < 0.5:
        sketch.ray(stops[count], stops[count] + 0.6)


def side_bisector(sketch: Sketch, rng: Random) -> None:
    """A side's perpendicular bisector, up to the next side and joined to the far corner."""
    a, b, c = rng.sample(corners(rng), 3)
    a, b = sorted([a, b], key=lambda corner: -abs(corner - c))
    sketch.polygon(a, b, c)
    middle = between(a, b)
    crossing = meet(middle, middle + 1j * (b - a), a, c)
    sketch.path(middle, crossing, b)
    if rng.random() < 0.5:
        sketch.line(between(middle, crossing, -0.7), between(middle, crossing, 1.6))


def shadow(sketch: Sketch, rng: Random) -> None:
    """A tall and a short upright on the ground, with a line of sight or a ray of light."""
    top, share = rng.uniform(0.4, 1.1) * 1j, rng.uniform(0.55, 0.75)
    short, dashed = between(top, 1, share), rng.random() < 0.6
    sketch.path(-rng.choice([0, 0, 0.2]), 1 + rng.choice([0, 0, 0.2]))
    sketch.path(0, top)
    if rng.random() < 0.6:
        sketch.path(short.real, short)
        sketch.path(top, 1, helper=dashed)
    else:
        sketch.path(1, 1 + 0.4 * top)
        sketch.path(top, *rng.choice([[1 / 1.4], []]), 1 + 0.4 * top, helper=dashed)
