"""The right triangles of a scene, without the bricks, rungs and leaves that are drawn over them.

Each sloping line that leaves the ground is a hypotenuse. Positions are as in `problem.figure`.
"""

import cmath
import math
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from gold_core.diagram import Diagram

Way = Literal["rise", "run", "slope", "foot angle", "top angle"]
Ends = tuple[complex, complex]

_SKEW, _LEG, _STEEPEST = 4.0, 68.0, 81.0  # degrees
_NEAR = 0.045  # of the longest slope, as are the next
_SHORTEST = 0.14
_BESIDE = 0.12
_MOST_SLOPES = 3


class Part(NamedTuple):
    """A side or an angle, by its points, and the stroke or wedge that its label would be at."""

    way: Way
    points: tuple[complex, ...]
    drawn: tuple[complex, ...]


class Scene(NamedTuple):
    """`slopes` run from a foot to a top. `lines` are the points of each level or upright line."""

    slopes: tuple[Ends, ...]
    lines: tuple[tuple[complex, ...], ...]
    parts: tuple[Part, ...]


def scenes_in(diagram: Diagram) -> Iterator[Scene]:
    """Slopes from level ground to the tops of upright things; then one from an eye or a post."""
    strokes = [_upwards(complex(*line.start), complex(*line.end)) for line in diagram.lines]
    sloping = sorted((s for s in strokes if _SKEW < _pitch(s) < _STEEPEST), key=_length)[::-1]
    if not sloping:
        return
    reach, level = _length(sloping[0]), sloping[0][0].imag
    spans = [_upwards(*heads) for heads in dimension_lines(diagram).values()]
    levels = [stroke for stroke in strokes if _pitch(stroke) <= _SKEW]
    plumbs = [stroke for stroke in strokes + spans if _pitch(stroke) >= _STEEPEST]
    slopes, near = _grounded(sloping, level, reach), _NEAR * reach
    things = plumbs + [stroke for stroke in sloping if _length(stroke) < reach / 3]  # leaves
    under = {top: (complex(top.real, level), top) for _, top in slopes}
    held = [s for s in slopes if _is_drawn(under[s[1]], things, _BESIDE * reach, 0.25)]
    if any(slope not in held and _length(slope) > reach / 2 for slope in slopes) or not held:
        return
    slopes = [s for s in held if s is held[0] or not _is_on(s, held[0], near)]
    posts = list(dict.fromkeys(under[top] for _, top in slopes))
    is_level = all(
        _is_drawn((foot, complex(top.real, level)), levels, near)
        or _is_drawn((top, complex(foot.real, top.imag)), levels, near)  # over water
        for foot, top in slopes
    )
    if is_level and len(slopes) <= _MOST_SLOPES:
        texts = (symbol for symbol in diagram.symbols if symbol.box and symbol.kind == "text")
        labels = [symbol.middle for symbol in texts if "°" not in symbol.text]
        supports = [
            post
            for post in _supports(slopes, plumbs, reach)
            if any(_gap(label, post) < _BESIDE * reach for label in labels)
        ]
        ground = _from_the_left(foot for foot, _ in (*slopes, *posts, *supports))
        parts = [Part("rise", post, post) for post in (*posts, *supports)]
        parts += [Part("run", pair, pair) for pair in combinations(ground, 2)]
        for slope in slopes:
            parts += _parts_of(slope, levels, plumbs if len(slopes) == 1 else [], near)
        rays = [(*slope, *(head for _, head in supports)) for slope in slopes]
        yield Scene(tuple(slopes), (tuple(ground), *posts, *supports, *rays), tuple(parts))
    foot, top = slopes[0]
    floors = sorted(low.imag for low, _ in levels if low.imag > level + near)
    for floor in floors if len(slopes) == 1 else ():
        if _is_drawn((complex(foot.real, floor), complex(top.real, floor)), levels, near / 2):
            yield _raised(slopes[0], floor, list(_parts_of(slopes[0], levels, [], near)))
            return


def dimension_lines(diagram: Diagram) -> dict[str, Ends]:
    """Where the two heads of each label's dimension line are, by the label's id."""
    at = {symbol.id: symbol.middle for symbol in diagram.symbols}
    return {one.symbol: (at[one.via[0]], at[one.via[1]]) for one in diagram.leaders if one.via[1:]}


def _raised(slope: Ends, floor: float, own: list[Part]) -> Scene:
    foot, top = slope
    base = complex(top.real, foot.imag)
    ground = complex(foot.real, floor), complex(top.real, floor)
    stand, whole = (ground[0], foot), (ground[1], top)
    parts = [Part("rise", stand, stand), Part("rise", whole, whole), *own]
    parts += [Part("run", ground, ground), Part("run", ground, (foot, base))]
    return Scene((slope,), (ground, stand, (*whole, base), (foot, base), slope), tuple(parts))


def _grounded(sloping: list[Ends], level: float, reach: float) -> list[Ends]:
    """The long slopes from the ground. A ladder's rails are one, and a mast's legs none."""
    slopes: list[Ends] = []
    for foot, top in sloping:
        if abs(foot.imag - level) > _NEAR * reach or abs(top - foot) < _SHORTEST * reach:
            continue
        is_a_leg = _pitch((foot, top)) > _LEG and abs(top.real - foot.real) < _BESIDE * reach
        is_a_rail = any(max(_gap(foot, s), _gap(top, s)) < 1.5 * _NEAR * reach for s in slopes)
        if slopes and (is_a_leg or is_a_rail):
            continue
        facing = [f for f, t in slopes if (t.real - f.real) * (top.real - foot.real) < 0]
        foot = _snapped(complex(foot.real, level), facing, 2 * reach)  # a mirror is wide
        foot = _snapped(foot, [end for end, _ in slopes], reach)
        slopes.append((foot, _snapped(top, [end for _, end in slopes], reach)))
    return slopes


def _is_on(slope: Ends, main: Ends, near: float) -> bool:
    """Whether a short slope only outlines something at the foot of a long one, as leaves do."""
    is_alike = (slope[1].real - slope[0].real) * (main[1].real - main[0].real) > 0
    return is_alike and abs(slope[0] - main[0]) < near and _length(slope) < _length(main) / 3


def _supports(slopes: list[Ends], plumbs: list[Ends], reach: float) -> list[Ends]:
    """What stands on the ground under the only slope, and reaches it well short of its ends."""
    found: list[Ends] = []
    for foot, top in slopes if len(slopes) == 1 else ():
        for low, high in plumbs:
            share = (high.real - foot.real) / (top.real - foot.real)
            head = foot + share * (top - foot)
            is_between = max(abs(head - high), abs(low.imag - foot.imag)) < _NEAR * reach
            is_new = all(abs(head - other) > _BESIDE * reach for _, other in found)
            if 0.12 < share < 0.8 and is_between and is_new:
                found.append((complex(head.real, foot.imag), head))
    return found if len(found) == 1 else []


def _parts_of(slope: Ends, levels: list[Ends], plumbs: list[Ends], near: float) -> Iterator[Part]:
    """A slope and its angles, and the far sides of its rectangle where those are drawn."""
    foot, top = slope
    base, corner = complex(top.real, foot.imag), complex(foot.real, top.imag)
    yield Part("slope", slope, slope)
    yield Part("foot angle", (base, foot, top), (base, foot, top))
    yield Part("top angle", (base, top, foot), (base, top, foot))
    if _is_drawn((top, corner), levels, near, 0.2):
        yield Part("foot angle", (base, foot, top), (corner, top, foot))  # of depression
    if _is_drawn((top, corner), levels, near, 0.9):
        yield Part("run", tuple(_from_the_left((foot, base))), (top, corner))
    if _is_drawn((foot, corner), plumbs, near, 0.9):
        yield Part("rise", (base, top), (foot, corner))


def _is_drawn(side: Ends, strokes: list[Ends], near: float, share: float = 0.6) -> bool:
    """Whether strokes lie along some share of a side."""
    places = [side[0] + (side[1] - side[0]) * n / 20 for n in range(21)]
    inked = (any(_gap(place, stroke) < near for stroke in strokes) for place in places)
    return sum(inked) >= share * len(places)


def _gap(point: complex, stroke: Ends) -> float:
    start, end = stroke
    share = ((point - start) / (end - start)).real if end != start else 0
    return abs(start + min(max(share, 0), 1) * (end - start) - point)


def _snapped(point: complex, others: list[complex], reach: float) -> complex:
    return next((other for other in others if abs(other - point) < _NEAR * reach), point)


def _from_the_left(points: Iterable[complex]) -> list[complex]:
    return sorted(set(points), key=lambda point: point.real)


def _upwards(one: complex, other: complex) -> Ends:
    return (one, other) if one.imag >= other.imag else (other, one)


def _pitch(stroke: Ends) -> float:
    return 90 - abs(90 - abs(math.degrees(cmath.phase(stroke[1] - stroke[0]))))


def _length(stroke: Ends) -> float:
    return abs(stroke[1] - stroke[0])
