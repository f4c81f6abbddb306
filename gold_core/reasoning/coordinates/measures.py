"""The school formula for each measure, with its step: the formula, the numbers, the result."""

import math
import operator
from collections.abc import Callable
from functools import reduce

from gold_core.algebra.exact import with_decimal
from gold_core.algebra.expressions import Expr, Number, Quantity, quantities
from gold_core.problem.coordinates import AXES
from gold_core.reasoning.coordinates.terms import ONE, Pair, Size, Term, cross, dot, step
from gold_core.reasoning.coordinates.working import Stuck, Working

_FORMULAS: dict[str, Callable[..., Size]] = {}
_MAX_POWER = 4
_BACK, _BETWEEN = "a back bearing differs by 180°", "the angle between two bearings"
FROM_BEARINGS = (_BACK, _BETWEEN)  # the reasons of steps that need no coordinates


def _formula(kind: str) -> Callable[[Callable[..., Size]], Callable[..., Size]]:
    return lambda formula: _FORMULAS.setdefault(kind, formula)


def can_measure(w: Working, *amounts: Expr) -> bool:
    """Whether all that some amounts speak of has been placed."""
    for kind, names in quantities(*amounts):
        if kind in ("slope", "inclination", "crossing"):
            is_known = all(name in w.directions for name in names)
        else:
            is_known = kind == "variable" or kind == "radius" and names[0] in w.squares
        if not (is_known or w.knows(*names)):
            return False
    return True


def size_of(w: Working, expr: Expr) -> Size:
    """An amount in terms of the letters."""
    w.budget.check()
    if isinstance(expr, Number):
        return Size(Term(expr.value))
    if isinstance(expr, Quantity):
        if expr.kind == "variable":
            return Size(w.letters[expr.names[0]])
        return _FORMULAS[expr.kind](w, *expr.names).simplified()
    sizes = [size_of(w, operand) for operand in expr.operands]
    values = [size.value for size in sizes]
    match expr.operator:
        case "+":
            return reduce(lambda one, other: _sum(w, one, other), sizes)
        case "-":
            return _sum(w, sizes[0], sizes[1].times(Size(-ONE)))
        case "neg":
            return sizes[0].times(Size(-ONE))
        case "*":
            return reduce(Size.times, sizes)
        case "/":
            return sizes[0].times(sizes[1].inverse())
        case "sqrt":
            inside = _without_root(w, sizes[0])
            return Size(ONE, ONE, inside.top, inside.bottom).simplified()
        case "^" if values[1] == 2:
            return sizes[0].squared()
        case "^" if values[1] in range(1, _MAX_POWER + 1):
            return reduce(Size.times, [sizes[0]] * int(values[1] or 1))
    raise Stuck


def term_of(w: Working, amount: Expr | Size) -> Term:
    """An amount as a polynomial. A root or a quotient gets a letter of its own."""
    size = amount.simplified() if isinstance(amount, Size) else size_of(w, amount)
    if size.value is not None and not math.isfinite(size.value):
        raise Stuck
    if size.has_root or size.bottom.letters:
        letter = w.new_letter("stuv")
        w.write(f"Let {w.spelt(letter)} = {w.spelt(size)}", "naming an unknown")
        w.equate(Size(letter), size)
        return letter
    return size.top


def _without_root(w: Working, size: Size) -> Size:
    return Size(term_of(w, size)) if size.inside.value != 1 or size.under.value != 1 else size


def _sum(w: Working, one: Size, other: Size) -> Size:
    one, other = _without_root(w, one), _without_root(w, other)
    return Size(
        one.top * other.bottom + other.top * one.bottom, one.bottom * other.bottom
    ).simplified()


def _worked(w: Working, name: str, formula: str, numbers: str, size: Size, reason: str) -> Size:
    value = size.value
    is_number = value is not None and math.isfinite(value)
    result = with_decimal(value or 0.0) if is_number else w.spelt(size.simplified())
    w.write(f"{name} = {formula} = {numbers} = {result}".replace("= ≈", "≈"), reason)
    return size


def _named(w: Working, kind: str, *names: str) -> str:
    return w.plot.spelt(Quantity(kind, names))


_formula("x")(lambda w, point: Size(w.points[point][0]))
_formula("y")(lambda w, point: Size(w.points[point][1]))
_formula("easting")(lambda w, start, end: Size(step(w.points[start], w.points[end])[0]))
_formula("northing")(lambda w, start, end: Size(step(w.points[start], w.points[end])[1]))
_formula("radius")(lambda w, circle: Size(ONE, ONE, w.squares[circle]))


@_formula("length")
def _length(w: Working, start: str, end: str) -> Size:
    (x1, y1), (x2, y2) = w.points[start], w.points[end]
    change = step((x1, y1), (x2, y2))
    numbers = w.put_in("√(({x2} − {x1})² + ({y2} − {y1})²)", x1=x1, y1=y1, x2=x2, y2=y2)
    formula, size = "√((x₂ − x₁)² + (y₂ − y₁)²)", Size(ONE, ONE, dot(change, change))
    return _worked(w, start + end, formula, numbers, size, "the distance formula (Pythagoras)")


@_formula("distance")
def distance(w: Working, point: str, line: str) -> Size:
    """How far a point is from a line."""
    (x, y), (a, b, c) = w.points[point], w.lines[line]
    top, name = a * x + b * y + c, _named(w, "distance", point, line)
    size = Size(ONE, ONE, top * top, a * a + b * b)
    if line in AXES:
        formula, reason = "|y|" if b else "|x|", "distance from an axis"
        return _worked(w, name, formula, f"|{w.spelt(top)}|", size, reason)
    numbers = w.put_in("|{a} × {x} + {b} × {y} + {c}|/√({a}² + {b}²)", a=a, b=b, c=c, x=x, y=y)
    formula = "|ax₁ + by₁ + c|/√(a² + b²)"
    return _worked(w, name, formula, numbers, size, "the distance from a point to a line")


@_formula("gap")
def _gap(w: Working, one: str, other: str) -> Size:
    (a, b, c), (p, q, r) = w.lines[one], w.lines[other]
    if (turn := cross((a, b), (p, q))).value:
        return Size(Term(math.nan))
    w.require(turn)
    scaled = Size(r * dot((a, b), (p, q)), p * p + q * q).simplified()
    d = term_of(w, scaled)
    numbers = w.put_in("|{c} − {d}|/√({a}² + {b}²)", a=a, b=b, c=c, d=d)
    size, formula = Size(ONE, ONE, (c - d) * (c - d), a * a + b * b), "|c₁ − c₂|/√(a² + b²)"
    reason = "the distance between parallel lines"
    return _worked(w, _named(w, "gap", one, other), formula, numbers, size, reason)


@_formula("slope")
def slope(w: Working, line: str) -> Size:
    """The gradient of a line. Its step is written when its direction is found."""
    run, rise = w.directions[line]
    return Size(rise, run)


@_formula("area")
def _area(w: Working, *corners: str) -> Size:
    at = [w.points[corner] for corner in corners]
    turns = list(zip(at, at[1:] + at[:1], at[-1:] + at[:-1], strict=True))
    total = reduce(operator.add, (x * (after[1] - before[1]) for (x, _), after, before in turns))
    numbers = " + ".join(w.put_in("{x} × ({a} − {b})", x=p[0], a=a[1], b=b[1]) for p, a, b in turns)
    formula = "x₁(y₂ − y₃) + x₂(y₃ − y₁) + x₃(y₁ − y₂)" if not at[3:] else "Σ xᵢ(yᵢ₊₁ − yᵢ₋₁)"
    size, name = Size(Term(0.5), ONE, total * total), f"Area of {''.join(corners)}"
    return _worked(w, name, f"½|{formula}|", f"½|{numbers}|", size, "area from the vertices")


def _numbers(*pairs: Pair) -> list[float]:
    values = [part.value for pair in pairs for part in pair]
    if None in values:
        raise Stuck
    return [value or 0.0 for value in values]


def _degrees(w: Working, statement: str, angle: float, reason: str) -> Size:
    w.write(f"{statement} = {with_decimal(angle, '°')}".replace("= ≈", "≈"), reason)
    return Size(Term(angle))


def cosine_of(w: Working, angle: Quantity) -> Size:
    """The cosine of an angle at a vertex, or of the acute angle between two lines."""
    if angle.kind == "crossing":
        one, other = (w.directions[line] for line in angle.names)
        return Size(ONE, ONE, dot(one, other) * dot(one, other), dot(one, one) * dot(other, other))
    a, vertex, b = (w.points[name] for name in angle.names)
    one, other = step(vertex, a), step(vertex, b)
    return Size(dot(one, other), ONE, ONE, dot(one, one) * dot(other, other))


@_formula("angle")
def _angle(w: Working, a: str, vertex: str, b: str) -> Size:
    arms = [_known_bearing(w, vertex, end) for end in (a, b)]
    if None not in arms:
        low, high = sorted(arm or 0.0 for arm in arms)
        worked = f"{high:g}° − {low:g}°" if high - low <= 180 else f"360° − {high:g}° + {low:g}°"
        angle = min(high - low, 360 - high + low)
        return _degrees(w, f"∠{a}{vertex}{b} = {worked}", angle, _BETWEEN)
    p, q, r = (_length(w, *ends).value for ends in ((vertex, a), (vertex, b), (a, b)))
    if not p or not q or r is None:
        raise Stuck
    angle = math.degrees(math.acos(max(-1.0, min(1.0, (p * p + q * q - r * r) / (2 * p * q)))))
    formula = f"({vertex}{a}² + {vertex}{b}² − {a}{b}²)/(2 × {vertex}{a} × {vertex}{b})"
    return _degrees(w, f"∠{a}{vertex}{b} = cos⁻¹({formula})", angle, "the cosine rule")


@_formula("inclination")
def _inclination(w: Working, line: str) -> Size:
    run, rise = _numbers(w.directions[line])
    angle = math.degrees(math.atan(rise / run)) % 180 if run else 90.0
    statement = f"tan θ = {w.spelt(slope(w, line))}, so {_named(w, 'inclination', line)}"
    return _degrees(w, statement, angle, "the gradient is the tangent of the inclination")


@_formula("crossing")
def _crossing(w: Working, one: str, other: str) -> Size:
    a, b, c, d = _numbers(w.directions[one], w.directions[other])
    under = a * c + b * d
    angle = math.degrees(math.atan(abs((a * d - b * c) / under))) if under else 90.0
    slopes = f"m₁ = {w.spelt(slope(w, one))} and m₂ = {w.spelt(slope(w, other))}"
    statement = f"tan θ = |(m₂ − m₁)/(1 + m₁m₂)| with {slopes}, so θ"
    return _degrees(w, statement, angle, "the angle between two lines")


def _known_bearing(w: Working, start: str, end: str) -> float | None:
    """A bearing that is given, or whose reverse is."""
    for predicate, names, amounts in w.plot.conditions:
        if predicate == "bearing" and set(names) == {start, end} and can_measure(w, *amounts):
            if (given := size_of(w, amounts[0]).value) is None:
                continue
            if names[0] == start:
                return given % 360
            worked = f"{given:g}° {'+' if given % 360 < 180 else '−'} 180°"
            statement = f"{_named(w, 'bearing', start, end)} = {worked}"
            return _degrees(w, statement, (given + 180) % 360, _BACK).value
    return None


@_formula("bearing")
def _bearing(w: Working, start: str, end: str) -> Size:
    if (known := _known_bearing(w, start, end)) is not None:
        return Size(Term(known))
    east, north = _numbers(change := step(w.points[start], w.points[end]))
    if not (east or north):
        return Size(Term(math.nan))
    sizes = [w.spelt(Term(abs(part))) for part in (east, north)]
    ways = "east" if east >= 0 else "west", "north" if north >= 0 else "south"
    where = f"{end} is {sizes[0]} {ways[0]} and {sizes[1]} {ways[1]} of {start}"
    w.write(where, f"the change in position is {w.pair(change)}")
    acute = math.degrees(math.atan(abs(east / north))) if north else 90.0
    base, sign = {"en": (0, 1), "es": (180, -1), "ws": (180, 1), "wn": (360, -1)}[
        ways[0][0] + ways[1][0]
    ]
    turned = f"tan⁻¹({sizes[0]} ÷ {sizes[1]})" if north else "90°"
    worked = f"{base}° {'+' if sign > 0 else '−'} {turned}" if base else turned
    statement = f"{_named(w, 'bearing', start, end)} = {worked}"
    return _degrees(w, statement, (base + sign * acute) % 360, "measured clockwise from north")
