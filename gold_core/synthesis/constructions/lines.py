"""Lines and rays: transversals, angles round a point, and points along a segment."""

from random import Random

from gold_core.synthesis.constructions.polygons import spread
from gold_core.synthesis.plane import between, foot, polar
from gold_core.synthesis.sketch import Sketch


def transversals(sketch: Sketch, rng: Random) -> None:
    count = rng.choice([2, 2, 2, 3])
    gap, half = rng.uniform(0.9, 1.5) / count, rng.uniform(0.85, 1.2)
    levels = [n * gap * rng.uniform(0.85, 1.15) for n in range(count)]
    for level in levels:
        tilt = polar(rng.uniform(-14, 14) if rng.random() < 0.06 else 0, half)
        sketch.line(1j * level - tilt, 1j * level + tilt)
    slope = rng.randint(42, 90)
    other = rng.choice([slope, rng.randint(60, 125), rng.randint(90, 125)])
    for x, angle in rng.choice([[(0.0, slope)], [(-0.4, slope), (0.4, other)]]):
        reach = polar(angle) / polar(angle).imag * (levels[-1] / 2 + rng.uniform(0.3, 0.42))
        middle = complex(x, levels[-1] / 2)
        sketch.line(middle - reach, middle + reach)
    _dot_open_ends(sketch, rng)


def between_parallels(sketch: Sketch, rng: Random) -> None:
    """A zigzag or a triangle that spans two parallel lines."""
    top = rng.uniform(0.6, 1.1) * 1j
    sketch.line(-1, 1)
    sketch.line(top - 1, top + 1)
    a, b = rng.uniform(-0.7, -0.2), rng.uniform(0.2, 0.7)
    c, bend = top + rng.uniform(-0.6, 0.4), b + top * rng.uniform(0.35, 0.65)
    sketch.path(*rng.choice([(a, bend, c), (a, c, b), (a, c, foot(b, a, c), b), (-1, bend, c)]))
    if rng.random() < 0.4:
        sketch.line(between(a, c, -0.4), between(a, c, 1.4))


def rays(sketch: Sketch, rng: Random) -> None:
    turns = spread(rng, rng.choice([4, 5, 6]), evenness=0.25)
    for _ in range(rng.choice([0, 1, 1, 2, 2])):
        reach = polar(turns.pop() if sketch.strokes else 0)
        sketch.line(-reach, reach)
    for turn in turns[: rng.randint(max(2 - len(sketch.strokes), 0), 3)]:
        sketch.ray(0, polar(rng.choice([turn, turn, turn, 90]), rng.uniform(0.8, 1)))
    _dot_open_ends(sketch, rng)


def _dot_open_ends(sketch: Sketch, rng: Random) -> None:
    if rng.random() < 0.35:
        for stroke in sketch.strokes:
            inward = (stroke.start - stroke.end) / abs(stroke.start - stroke.end) * 0.2
            sketch.dots += [stroke.end + inward, *[stroke.start - inward] * stroke.open_start]


def segment(sketch: Sketch, rng: Random) -> None:
    sketch.path(0, 1)
    sketch.dots += [n / 20 for n in rng.sample(range(3, 18), rng.randint(1, 3))]


def bisector(sketch: Sketch, rng: Random) -> None:
    """An angle's bisector, with a point of it joined to both arms."""
    half, start = rng.randint(17, 42), rng.choice([0, rng.randrange(360)])
    point = polar(start + half, rng.uniform(0.6, 0.75))
    for turn in (start, start + half, start + 2 * half):
        sketch.ray(0, polar(turn))
    reach = abs(point) * rng.choice([polar(half).real] * 2 + [rng.uniform(0.55, 0.8)])
    sketch.path(polar(start, reach), point, polar(start + 2 * half, reach))
