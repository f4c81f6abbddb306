"""The rules for reflections, rotations, translations, enlargements and bearings."""

import operator
from collections.abc import Callable

from gold_core.algebra.expressions import Expr, constant
from gold_core.problem.coordinates import AXES, Condition, measure
from gold_core.reasoning.coordinates.measures import can_measure, size_of, term_of
from gold_core.reasoning.coordinates.rules import line_through, place, rule, set_line
from gold_core.reasoning.coordinates.terms import (
    ONE,
    Pair,
    Size,
    Term,
    cross,
    dot,
    sine_and_cosine,
    step,
)
from gold_core.reasoning.coordinates.working import Stuck, Working

# Where a point goes, with the numbers put in; the coordinates are over a common denominator.
Mapping = Callable[[Pair], tuple[Pair, str]]
_COMPASS: dict[float, str] = {0: "north", 90: "east", 180: "south", 270: "west"}
_TURNS = {90: "(−y, x)", 180: "(−x, −y)", 270: "(y, −x)"}


def _move(w: Working, image: str, source: str, to: Mapping, reason: str, over: Term = ONE) -> bool:
    if source in w.points:
        return place(w, image, *to(w.points[source]), reason, over)
    if source not in w.lines:
        return False
    a, b, c = w.lines[source]
    if not (norm := (a * a + b * b).value) or not over.value:
        raise Stuck
    start = a * c * (-1 / norm), b * c * (-1 / norm)
    moved = (to(at)[0] for at in (start, (start[0] + b, start[1] - a)))
    first, second = ((x * (1 / over.value), y * (1 / over.value)) for x, y in moved)
    set_line(w, image, line := line_through(first, step(first, second)))
    w.write(f"line {image} is {w.equation_of(line)}", f"{reason}, for two points of line {source}")
    return True


@rule("translation")
def _translation(w: Working, image: str, source: str, across: Expr, up: Expr) -> bool:
    if not (w.knows(source) and can_measure(w, across, up)):
        return False
    a, b = term_of(w, across), term_of(w, up)

    def to(at: Pair) -> tuple[Pair, str]:
        return (at[0] + a, at[1] + b), w.put_in(
            "({x} + {a}, {y} + {b})", x=at[0], y=at[1], a=a, b=b
        )

    return _move(w, image, source, to, f"a translation adds {w.pair((a, b))} to the coordinates")


@rule("enlargement")
def _enlargement(w: Working, image: str, source: str, centre: str, factor: Expr) -> bool:
    if not (w.knows(source, centre) and can_measure(w, factor)):
        return False
    (a, b), k = w.points[centre], term_of(w, factor)
    formula = (
        "({a} + {k} × ({x} − {a}), {b} + {k} × ({y} − {b}))" if a or b else "({k} × {x}, {k} × {y})"
    )

    def to(at: Pair) -> tuple[Pair, str]:
        x, y = at
        return (a + k * (x - a), b + k * (y - b)), w.put_in(formula, x=x, y=y, a=a, b=b, k=k)

    return _move(
        w, image, source, to, f"an enlargement multiplies each step from {centre} by {w.spelt(k)}"
    )


@rule("rotation")
def _rotation(w: Working, image: str, source: str, centre: str, angle: Expr) -> bool:
    if not (w.knows(source, centre) and can_measure(w, angle)):
        return False
    if (turn := size_of(w, angle).value) is None:
        raise Stuck
    (a, b), (sine, cosine) = w.points[centre], sine_and_cosine(turn)

    def to(at: Pair) -> tuple[Pair, str]:
        x, y = step((a, b), at)
        u, v = x * cosine - y * sine, x * sine + y * cosine
        return (a + u, b + v), w.put_in("({a} + {u}, {b} + {v})", a=a, b=b, u=u, v=v) * bool(a or b)

    image_of_step = _TURNS.get(
        int(turn % 360) * (turn % 90 == 0), "(x cos θ − y sin θ, x sin θ + y cos θ)"
    )
    way = f"{abs(turn):g}° {'anti' * (turn > 0)}clockwise"
    return _move(
        w, image, source, to, f"turning {way} takes a step (x, y) from {centre} to {image_of_step}"
    )


@rule("reflection")
def _reflection(w: Working, image: str, source: str, mirror: str) -> bool:
    if w.knows(image) and image in w.points and source in w.points and not w.knows(mirror):
        return _mirror_between(w, image, source, mirror)
    if not w.knows(source, mirror):
        return False
    a, b, c = w.lines[mirror]
    norm = a * a + b * b

    def to(at: Pair) -> tuple[Pair, str]:
        twice = (a * at[0] + b * at[1] + c) * 2
        return (at[0] * norm - a * twice, at[1] * norm - b * twice), ""

    reason = f"the mirror line is the perpendicular bisector of {source}{image}"
    if norm.value:
        x, y = (part * (1 / norm.value) for part in to((Term.letter(1), Term.letter(0)))[0])
        name = f"the {mirror}" if mirror in AXES else w.equation_of((a, b, c))
        reason = f"reflecting in {name} takes (x, y) to {w.pair((x, y))}"
    return _move(w, image, source, to, reason, norm)


def _mirror_between(w: Working, image: str, source: str, mirror: str) -> bool:
    one, other = w.points[source], w.points[image]
    across = step(one, other)
    if not dot(across, across).value:
        return False
    middle = (one[0] + other[0]) * 0.5, (one[1] + other[1]) * 0.5
    set_line(w, mirror, line := line_through(middle, (-across[1], across[0])))
    reason = f"the mirror line is the perpendicular bisector of {source}{image}"
    w.write(f"line {mirror} is {w.equation_of(line)}", reason)
    return True


def _given_length(w: Working, start: str, end: str) -> tuple[Condition, Expr] | None:
    lengths = measure("length", start, end), measure("length", end, start)
    for condition in w.pending:
        is_of_it = condition.predicate == "equal" and condition.amounts[0] in lengths
        if is_of_it and constant(condition.amounts[1]) is not None:
            return condition, condition.amounts[1]
    return None


def along_bearing(w: Working, start: str, end: str, bearing: float, length: Term) -> None:
    """Place whichever end of a leg is not placed yet."""
    w.limit(length, operator.gt)
    sine, cosine = sine_and_cosine(bearing)
    known, other, way, sign = (start, end, 1, "+") if start in w.points else (end, start, -1, "−")
    x, y = w.points[known]
    if bearing in _COMPASS:
        formula, reason = "", f"{end} is {w.spelt(length)} due {_COMPASS[bearing]} of {start}"
    else:
        lead = [f"{{{n}}} {sign} " if part else sign.strip("+") for n, part in (("x", x), ("y", y))]
        formula = f"({lead[0]}{{d}} sin {bearing:g}°, {lead[1]}{{d}} cos {bearing:g}°)"
        reason = f"{end} is {w.spelt(length)} from {start} on a bearing of {bearing:03g}°: "
        reason += "d sin θ east and d cos θ north"
    reason += f"; {other} is {w.plot.legend[other]}" if other in w.plot.legend else ""
    at = x + length * (way * sine), y + length * (way * cosine)
    place(w, other, at, w.put_in(formula, x=x, y=y, d=length), reason)


@rule("bearing")
def _bearing(w: Working, start: str, end: str, angle: Expr) -> bool:
    if not (can_measure(w, angle) and (w.knows(start) or w.knows(end))):
        return False
    size = size_of(w, angle)
    if w.knows(start, end):
        change = step(w.points[start], w.points[end])
        if size.value is None:
            if change[0].letters or change[1].letters:
                return False
            w.equate(size_of(w, measure("bearing", start, end)), Size(size.top, size.bottom))
            return True
        sine, cosine = map(Term, sine_and_cosine(size.value))
        w.limit(dot(change, (sine, cosine)), operator.gt)
        if (aside := cross(change, (sine, cosine))).letters:
            worked = w.put_in("{e} cos θ = {n} sin θ", e=change[0], n=change[1])
            w.write(worked.replace("θ", f"{size.value:g}°"), f"the bearing of {end} from {start}")
        w.require(aside)
        return True
    if size.value is None or not (given := _given_length(w, start, end)):
        return False
    w.pending.remove(given[0])
    along_bearing(w, start, end, size.value, term_of(w, given[1]))
    return True
