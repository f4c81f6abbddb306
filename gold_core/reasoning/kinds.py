"""What some measures show of a triangle, a quadrilateral, two lines, or a point and a curve."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from gold_core.algebra.exact import with_decimal
from gold_core.problem.record import Claim

_ROUNDED = 0.002  # measures that differ by a smaller share may be equal ones that were rounded
_BY_ANGLES = ("acute", "right", "obtuse")


class Decision(NamedTuple):
    """Whether a claim holds, why, and which measures tell. `name` answers `What kind?`."""

    holds: bool
    statement: str
    reason: str
    used: tuple[int, ...]
    name: str = ""


class _TooNear(Exception):
    """Two measures are not equal, but might have been before the givens were rounded."""


def decided(claim: Claim, values: Sequence[float], units: Sequence[str | None]) -> Decision | None:
    """The decision, if the values that were found allow one. The others are NaN."""
    known = [not math.isnan(value) for value in values]
    is_rounded = not claim.is_on_axes and any(abs(v - round(v, 6)) + v % 1 > 0 for v in values[:3])
    same = _Sameness(_ROUNDED * is_rounded)
    try:
        if claim.test == "possible":
            return Decision(True, f"It has {values[0]:.0f} sides", "A whole number", (0,))
        if claim.test in ("parallel", "perpendicular", "lines"):
            return _lines(claim.test, *values) if all(known[:2]) else None
        if claim.test in ("on", "inside", "outside"):
            return _incidence(claim.test, *values) if all(known) else None
        if claim.is_on_axes and len(values) == 6:
            return _quadrilateral(claim.test, values) if all(known) else None
        if all(known[:3]) and len(set(units[:3])) == 1 and units[0] != "°":
            return _by_sides(claim.test, sorted(values[:3]), same)
        if all(known[-3:]) and set(units[-3:]) == {"°"}:
            return _by_angles(claim.test, sorted(values[-3:]), same)
    except _TooNear:
        pass
    return None


class _Sameness(NamedTuple):
    """Tells whether two measures are equal. Within a share `doubt` of each other, it can't."""

    doubt: float = 0.0

    def __call__(self, one: float, other: float) -> bool:
        is_equal = math.isclose(one, other, rel_tol=1e-7, abs_tol=1e-9)
        if not is_equal and math.isclose(one, other, rel_tol=self.doubt):
            raise _TooNear
        return is_equal


_same = _Sameness()


def _written(value: float) -> str:
    if math.isinf(value):
        return "undefined"
    return with_decimal(value).removeprefix("≈ ").partition(" ≈ ")[0]


def _sign(one: float, other: float, same: _Sameness = _same) -> str:
    return "=" if same(one, other) else "<" if one < other else ">"


def _by_sides(test: str, sides: Sequence[float], same: _Sameness) -> Decision:
    a, b, c = sides
    first, second, third = map(_written, sides)
    if test in ("collinear", "triangle") or _same(a + b, c):
        is_flat = _same(a + b, c)
        statement = f"{first} + {second} {_sign(a + b, c)} {third}, so the points are"
        statement += " on one line" if is_flat else " the corners of a triangle"
        holds = test == ("collinear" if is_flat else "triangle")
        name = "No triangle" * (test == "kind")
        return Decision(holds, statement, "Triangle inequality", (0, 1, 2), name)
    sign = _sign(a * a + b * b, c * c, same)
    squares = [
        f"{side}²" if side.replace(".", "").isdigit() else f"({side})²"
        for side in (first, second, third)
    ]
    by_angles = (
        f"{squares[0]} + {squares[1]} = {_written(a * a + b * b)} and "
        f"{squares[2]} = {_written(c * c)}"
    )
    facts = by_angles, f"The sides are {first}, {second} and {third}"
    kinds = _BY_ANGLES[">=<".index(sign)], _by_equality(sides, same)
    return _triangle(test, kinds, facts, "Converse of Pythagoras' theorem", (0, 1, 2))


def _by_angles(test: str, angles: Sequence[float], same: _Sameness) -> Decision:
    fact = "The angles are {}°, {}° and {}°".format(*map(_written, angles))
    kinds = _BY_ANGLES["<=>".index(_sign(angles[2], 90, same))], _by_equality(angles, same)
    return _triangle(test, kinds, (fact, fact), "Its largest angle", (-3, -2, -1))


def _by_equality(measures: Sequence[float], same: _Sameness) -> str:
    pairs = sum(same(*pair) for pair in combinations(measures, 2))
    return "equilateral" if pairs > 1 else "isosceles" if pairs else "scalene"


def _triangle(
    test: str, kinds: tuple[str, str], facts: tuple[str, str], reason: str, used: tuple[int, ...]
) -> Decision:
    """`kinds` and `facts` go by its angles, and then by its sides."""
    wanted = set(test.split()) - {"kind", "triangle"}
    asked = [n for n in (0, 1) if not wanted or any((w in _BY_ANGLES) != n for w in wanted)]
    name = " and ".join(kinds[n] + "-angled" * (n == 0) for n in asked)
    statement = f"{'. '.join(dict.fromkeys(facts[n] for n in asked))}, so the triangle is {name}"
    holds = wanted <= {*kinds, "isosceles" * (kinds[1] == "equilateral")}
    reason = reason if 0 in asked else "Equal sides face equal angles"
    return Decision(holds, statement, reason, used, name.capitalize() * (test == "kind"))


def _quadrilateral(test: str, lengths: Sequence[float]) -> Decision | None:
    """By its sides in order, and then its diagonals. Corners that are out of order tell nothing."""
    a, b, c, d, p, q = lengths
    are_opposites_equal = _same(a, c) and _same(b, d)
    is_flat = _same(a + b, max(p, q))
    if _is_crossed(lengths) or is_flat:
        return None
    is_rhombus, is_rectangle = _same(a, b), _same(p, q)
    kinds = {"parallelogram": True, "rhombus": is_rhombus, "rectangle": is_rectangle}
    kinds["square"] = is_rhombus and is_rectangle
    names = [name for name, holds in kinds.items() if holds and are_opposites_equal]
    if not names:
        statement = "Its opposite sides are not equal in pairs, so it is no parallelogram"
        return None if test == "kind" else Decision(False, statement, "Its sides", (0, 1, 2, 3))
    sides = "All sides are equal" if is_rhombus else "Opposite sides are equal, but not all four"
    statement = f"{sides}. Its diagonals are {'not ' * (not is_rectangle)}equal"
    statement += f", so it is a {names[-1]}"
    name = f"A {names[-1]}" * (test == "kind")
    holds = test in ("kind", *names)
    return Decision(holds, statement, "Its sides and diagonals", tuple(range(6)), name)


def _is_crossed(lengths: Sequence[float]) -> bool:
    """Whether two sides cross, which makes them longer together than the other pairs."""
    a, b, c, d, p, q = lengths
    return max(a + c, b + d) > p + q


def _lines(test: str, one: float, other: float, gap: float) -> Decision | None:
    """By their gradients, and the distance between them."""
    gradients = f"The gradients are {_written(one)} and {_written(other)}"
    if _same(one, other):
        if math.isnan(gap):
            return None
        name = "the same line" if _same(gap, 0) else "parallel"
        statement = f"{gradients}, and the distance between the lines is {_written(gap)}"
    else:
        is_square = _same(one * other, -1) or {abs(one), abs(other)} == {0, math.inf}
        name = "perpendicular" if is_square else "neither parallel nor perpendicular"
        product = (
            f", with the product {_written(one * other)}" if math.isfinite(one + other) else ""
        )
        statement = gradients + product
    used = (0, 1, 2) if _same(one, other) else (0, 1)
    answer = name.capitalize() * (test == "lines")
    return Decision(
        test in (name, "lines"), f"{statement}: they are {name}", "Compare", used, answer
    )


def _incidence(test: str, distance: float, radius: float | None = None) -> Decision:
    """By a point's distance from a line, or from a circle's centre."""
    if radius is None:
        holds = _same(distance, 0)
        statement = f"Its distance from the line is {_written(distance)}, so it is"
        return Decision(holds, f"{statement} {'not ' * (not holds)}on it", "Compare", (0,))
    sign = _sign(distance, radius)
    where = {"<": "inside", "=": "on", ">": "outside"}[sign]
    statement = f"{_written(distance)} {sign} {_written(radius)}, so it is {where} the circle"
    return Decision(where == test, statement, "Compare with the radius", (0, 1))
