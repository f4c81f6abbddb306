"""Straight-sided figures of mensuration: shapes joined, cut, overlapped and folded."""

from itertools import accumulate
from random import Random

import shapely

from gold_core.synthesis.constructions import polygons
from gold_core.synthesis.plane import between, foot, meet, polar, sides
from gold_core.synthesis.sketch import Sketch, path_of, region


def box(low: complex, size: complex) -> list[complex]:
    """The corners of a rectangle, anticlockwise from its lowest."""
    return [low, low + size.real, low + size, low + 1j * size.imag]


def rectangle(sketch: Sketch, rng: Random) -> None:
    sketch.polygon(
        *box(0, complex(1, rng.choice([1, rng.uniform(0.2, 0.9), rng.uniform(0.4, 0.7)])))
    )


def blocks(sketch: Sketch, rng: Random) -> None:
    """Cells of an uneven grid joined into an L, T, U, H, cross or stair, perhaps with a slope."""
    xs, ys = ([0, *accumulate(rng.uniform(0.6, most) for _ in range(3))] for most in (2, 1.5))
    rows = rng.choice(
        ["100 111", "110 111", "111 010", "101 111", "101 111 101", "010 111 010", "100 110 111"]
        + ["111 100 111", "111 010 111", "110 011", "001 111 100", "010 111", "10 11", "10 11"]
    ).split()
    cells = [
        box(complex(xs[x], ys[y]), complex(xs[x + 1] - xs[x], ys[y + 1] - ys[y]))
        for y, row in enumerate(reversed(rows))
        for x, cell in enumerate(row)
        if cell == "1"
    ]
    whole = shapely.union_all([region(*cell) for cell in cells], grid_size=1e-9).simplify(1e-6)
    corners = path_of(whole.exterior)[:-1].tolist()
    if rng.random() < 0.3:
        sloped = [*corners]
        sloped.pop(rng.randrange(len(sloped)))
        corners = (
            sloped if shapely.Polygon([(z.real, z.imag) for z in sloped]).is_valid else corners
        )
    sketch.polygon(*corners)
    if rng.random() < 0.25:
        chord = shapely.LineString([(xs[1], -1), (xs[1], 9)]) & region(*corners).buffer(-1e-7)
        for part in shapely.get_parts(chord):
            sketch.path(*path_of(part).tolist(), helper=True)


def dissection(sketch: Sketch, rng: Random) -> None:
    """A rectangle cut into smaller ones, or four of them round a square."""
    size = complex(1, rng.choice([1, rng.uniform(0.45, 0.9)]))
    if rng.random() < 0.15:
        short = rng.uniform(0.25, 0.42)
        sketch.polygon(*box(0, 1 + 1j))
        for n, corner in enumerate(box(0, 1 + 1j)):
            sketch.path(corner + 1j**n * short * 1j, corner + 1j**n * complex(1 - short, short))
        return
    sketch.polygon(*box(0, size))
    parts = [(0j, size)]
    for _ in range(rng.randint(1, 5)):
        low, size = parts.pop(0)
        share = rng.choice([0.5, rng.uniform(0.3, 0.7)])
        step = size.real * share if size.real > size.imag else 1j * size.imag * share
        across = 1j * size.imag if step.real else size.real
        sketch.path(low + step, low + step + across)
        parts += [(low, step + across), (low + step, size - step)]


def squares_in_a_row(sketch: Sketch, rng: Random) -> None:
    """Two or three squares on one base, with a shaded triangle or a line across them."""
    lengths = [1, *(rng.uniform(0.45, 0.8) for _ in range(rng.choice([1, 1, 1, 2])))]
    starts = accumulate(lengths, initial=0)
    squares = [box(x, side * (1 + 1j)) for x, side in zip(starts, lengths, strict=False)]
    for square in squares:
        sketch.polygon(*square)
    (a, b, c, d), (_, e, f, g) = squares[0], squares[-1]
    corners = rng.choice(
        [
            (a, c, f),
            (a, d, e),
            (d, b, f),
            (a, e, f),
            (d, g, e),
            (a, c, e),
            (d, f, e),
            (a, g, e, c),
            (a, b, f),
        ]
    )
    sketch.path(*corners, corners[0])
    if rng.random() < 0.85:
        sketch.shaded.append(region(*corners))


def lines_in_a_box(sketch: Sketch, rng: Random) -> None:
    """A rectangle, parallelogram or trapezium, with a shaded polygon from its corners and sides."""
    oblong = box(0, complex(1, rng.choice([1, rng.uniform(0.45, 0.8)])))
    corners = oblong if rng.random() < 0.6 else polygons.corners(rng)
    sketch.polygon(*corners)
    a, b, c, d = corners
    e, f, g, h = (
        between(*side, rng.choice([0.5, rng.uniform(0.3, 0.7)])) for side in sides(corners)
    )
    middle = between(between(a, c), e, rng.uniform(-0.3, 0.3))
    shapes: list[list[tuple[complex, ...]]] = [
        [(a, b, g)],
        [(a, f, g)],
        [(a, e, c, g)],
        [(e, f, g, h)],
        [(a, b, middle), (c, d, middle)],
    ]
    shapes += [
        [(a, e, d), (e, b, g)],
        [(d, e, f)],
        [(a, meet(a, c, d, e), e)],
        [(b, f, e), (d, h, g)],
    ]
    for shape in rng.choice(shapes):
        sketch.path(*shape, shape[0])
        sketch.shaded.append(region(*shape))
    if rng.random() < 0.3:
        sketch.shaded[:] = [region(*corners) - shapely.union_all(sketch.shaded)]


def frame(sketch: Sketch, rng: Random) -> None:
    """A lawn with a border, a hole, a corner plot or paths across it."""
    size, width = complex(1, rng.uniform(0.55, 1)), rng.uniform(0.1, 0.2)
    x, y, lean = rng.uniform(0.25, 0.55), rng.uniform(0.3, 0.5) * size.imag, rng.uniform(0, 0.2)
    road = [x, x + width, complex(x + width + lean, size.imag), complex(x + lean, size.imag)]
    holes = rng.choice(
        [
            [box(width * (1 + 1j), size - 2 * width * (1 + 1j))],
            [box(width * (1 + 1j), size - 2 * width * (1 + 1j))],
            [box(complex(x - 0.1, y / 1.5), size * rng.uniform(0.25, 0.45))],
            [box(0, size * rng.uniform(0.4, 0.8))],
            [road],
            [box(x, complex(width, size.imag)), box(1j * y, complex(1, width))],
            [box(z, width * 1.3 * (1 + 1j)) for z in box(0, size - width * 1.3 * (1 + 1j))],
        ]
    )
    sketch.polygon(*box(0, size))
    for hole in holes:
        sketch.path(*hole, hole[0])
    if holes[0][0].real > 0 and holes[0][0].imag > 0 and rng.random() < 0.6:
        start = between(holes[0][0], holes[0][3])
        sketch.path(start, 1j * start.imag, helper=True)
    cut = shapely.union_all([region(*hole) for hole in holes])
    sketch.shaded.append(cut if rng.random() < 0.3 else region(*box(0, size)) - cut)


def overlapping(sketch: Sketch, rng: Random) -> None:
    """A shape and a copy that is slid or turned over it."""
    square = box(0, complex(1, rng.choice([1, 1, rng.uniform(0.4, 0.8)])))
    one = rng.choice([square, square, [0, 1, 0.8j]])
    turn, scale = polar(rng.randint(15, 75)), rng.choice([1, rng.uniform(0.6, 0.9)])
    slide = complex(rng.uniform(0.3, 0.6), rng.choice([0, rng.uniform(0.2, 0.5)]))
    factor, shift = rng.choice([(scale, slide), (scale, slide), (turn, 0), (turn, square[2] / 2)])
    other = [corner * factor + shift for corner in one]
    sketch.polygon(*one)
    sketch.polygon(*other)
    first, second = region(*one), region(*other)
    if rng.random() < 0.75:
        sketch.shaded.append(rng.choice([first & second, first ^ second, first - second]))


def nested(sketch: Sketch, rng: Random) -> None:
    """Regular polygons, each with its corners on the sides of the last."""
    corners = polygons.regular(rng.choice([3, 4, 4, 4, 4, 6]))
    share = rng.choice([0.5, rng.uniform(0.25, 0.4)])
    for _ in range(rng.choice([2, 2, 3])):
        sketch.polygon(*corners)
        corners = [between(*side, share) for side in sides(corners)]


def fold(sketch: Sketch, rng: Random) -> None:
    """A sheet with a corner or an end folded over, and dashes where that lay."""
    a, b, c, d = box(0, complex(1, rng.uniform(0.4, 0.7)))
    start = between(a, b, rng.uniform(0.25, 0.6))
    end = rng.choice(
        [d, between(d, c, rng.uniform(0.12, 0.25)), between(a, d, rng.uniform(0.6, 0.8))]
    )
    start, end = (b, d) if rng.random() < 0.2 else (start, end)
    flap = [a, d] if end.real > 0 else [a]
    folded = [2 * foot(corner, start, end) - corner for corner in flap]
    sketch.path(start, b, c, *([] if end.real > 0 else [d]), end, start, *folded, end)
    sketch.path(start, *flap, end, helper=rng.random() < 0.85)
    if rng.random() < 0.3:
        sketch.shaded.append(region(start, *folded, end))


def squares_on_sides(sketch: Sketch, rng: Random) -> None:
    corners: list[complex] = [1, polar(rng.randint(55, 90)), -1]
    sketch.polygon(*corners)
    for a, b in sides(corners)[: rng.choice([2, 3, 3])]:
        sketch.polygon(b, a, a - 1j * (b - a), b - 1j * (b - a))


def between_rails(sketch: Sketch, rng: Random) -> None:
    """Shapes of one height between two parallel lines."""
    x = 0.3
    for _ in range(rng.randint(2, 3)):
        base, top, lean = rng.uniform(0.5, 1), rng.uniform(0.3, 0.9), rng.uniform(0, 0.4)
        upper = rng.choice([[lean], [lean + base, lean], [lean + top, lean]])
        sketch.polygon(x, x + base, *(x + shift + 1j for shift in upper))
        x += max(base, *upper) + rng.uniform(0.25, 0.4)
    for level in (0, 1j):
        sketch.path(level, level + x)


def bearings(sketch: Sketch, rng: Random) -> None:
    """A journey of one or two legs, with north lines at its stops."""
    turns = [90 - rng.choice([rng.randint(25, 155), rng.randint(205, 335)]) for _ in range(2)]
    legs = [polar(turn, rng.uniform(0.7, 1.2)) for turn in turns[: rng.choice([1, 2, 2])]]
    stops = list(accumulate(legs, initial=0j))
    sketch.path(*stops, *stops[: len(legs) == 2 and rng.random() < 0.5])
    sketch.dots += stops
    for stop in stops[: rng.randint(1, 2)]:
        sketch.ray(stop, stop + 0.55j)
