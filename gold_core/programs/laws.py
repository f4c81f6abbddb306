"""The steps of the PGPS9K language, each being one equation in its operands."""

from collections.abc import Callable
from typing import NamedTuple

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    add,
    apply,
    degrees,
    divide,
    multiply,
    number,
    square,
    subtract,
)

_STRAIGHT, _TURN = degrees(180), degrees(360)
_HALF = divide(1, 2)
Sides = tuple[Expr, Expr]


class Law(NamedTuple):
    """A step. `wording` is the same equation as a textbook would put it, where that differs."""

    operator: str
    operands: tuple[Expr, ...]
    wording: Equation | None = None

    @property
    def equation(self) -> Equation:
        """What the step states."""
        if self.wording:
            return self.wording
        if self.operator in _VARIADIC:
            *parts, total = self.operands
            return Equation(apply(_VARIADIC[self.operator], *parts), total)
        return Equation(*_FIXED[self.operator, len(self.operands)](*self.operands))


def law(operator: str, *operands: Expr | int, wording: Sides | None = None) -> Law:
    """A step; whole numbers may stand for themselves."""
    parts = tuple(number(part) if isinstance(part, int) else part for part in operands)
    return Law(operator, parts, Equation(*wording) if wording else None)


def takes(operator: str, count: int) -> bool:
    """Whether an operator can have so many operands."""
    return count >= 2 if operator in _VARIADIC else (operator, count) in _FIXED


def _sin(angle: Expr) -> Expr:
    return apply("sin", angle)


def _tan(angle: Expr) -> Expr:
    return apply("tan", angle)


def _cosine_law(a: Expr, b: Expr, c: Expr, angle: Expr) -> Sides:
    return square(a), subtract(add(square(b), square(c)), multiply(2, b, c, apply("cos", angle)))


def _segment_area(radius: Expr, angle: Expr, area: Expr) -> Sides:
    sector = multiply(divide(angle, _TURN), PI, square(radius))
    return area, subtract(sector, multiply(_HALF, square(radius), _sin(angle)))


def _of_circle(
    name: str, whole: Callable[[Expr], Expr]
) -> dict[tuple[str, int], Callable[..., Sides]]:
    """A circle's step, and the same for the share of it that an angle cuts off."""
    return {
        (name, 2): lambda a, b: (b, whole(a)),
        (name, 3): lambda a, angle, b: (b, multiply(divide(angle, _TURN), whole(a))),
    }


_VARIADIC = {"Sum": "+", "Multiple": "*"}
_FIXED: dict[tuple[str, int], Callable[..., Sides]] = {
    ("Equal", 2): lambda a, b: (a, b),
    ("Ratio", 3): lambda a, b, c: (divide(a, b), c),
    ("Ratio", 4): lambda a, b, c, d: (apply("^", divide(a, b), c), d),
    ("Proportion", 4): lambda a, b, c, d: (divide(a, b), divide(c, d)),
    ("Proportion", 5): lambda a, b, c, d, e: (apply("^", divide(a, b), e), divide(c, d)),
    ("Median", 3): lambda a, b, c: (b, divide(add(a, c), 2)),
    ("Geo_Mean", 3): lambda a, b, c: (square(c), multiply(a, b)),
    ("Gougu", 3): lambda a, b, c: (add(square(a), square(b)), square(c)),
    ("Gsin", 3): lambda a, b, c: (_sin(c), divide(a, b)),
    ("Gcos", 3): lambda a, b, c: (apply("cos", c), divide(a, b)),
    ("Gtan", 3): lambda a, b, c: (_tan(c), divide(a, b)),
    ("Sin_Law", 4): lambda a, b, c, d: (divide(_sin(a), b), divide(_sin(c), d)),
    ("Cos_Law", 4): _cosine_law,
    ("Iso_Tri_Ang", 2): lambda a, b: (add(a, multiply(2, b)), _STRAIGHT),
    ("Ngon_Angsum", 2): lambda n, b: (b, multiply(subtract(n, 2), _STRAIGHT)),
    ("Chord2_Ang", 3): lambda a, b, c: (a, divide(add(b, c), 2)),
    ("TanSec_Ang", 3): lambda a, b, c: (a, divide(subtract(c, b), 2)),
    ("Tria_BH_Area", 3): lambda a, b, c: (c, multiply(_HALF, a, b)),
    ("Tria_SAS_Area", 4): lambda a, b, c, d: (d, multiply(_HALF, a, c, _sin(b))),
    ("Para_Area", 3): lambda a, b, c: (c, multiply(a, b)),
    ("Rect_Area", 3): lambda a, b, c: (c, multiply(a, b)),
    ("Rhom_Area", 3): lambda a, b, c: (c, multiply(2, a, b)),
    ("Kite_Area", 3): lambda a, b, c: (c, multiply(_HALF, a, b)),
    ("Trap_Area", 4): lambda a, b, c, d: (d, multiply(_HALF, add(a, b), c)),
    ("PRK_Perim", 3): lambda a, b, c: (c, multiply(2, add(a, b))),
    **_of_circle("Circle_R_Circum", lambda radius: multiply(2, PI, radius)),
    **_of_circle("Circle_D_Circum", lambda diameter: multiply(PI, diameter)),
    **_of_circle("Circle_R_Area", lambda radius: multiply(PI, square(radius))),
    **_of_circle("Circle_D_Area", lambda diameter: divide(multiply(PI, square(diameter)), 4)),
    ("ArcSeg_Area", 3): _segment_area,
    ("RNgon_B_Area", 3): lambda n, side, c: (
        c,
        divide(multiply(n, square(side)), multiply(4, _tan(divide(_STRAIGHT, n)))),
    ),
    ("RNgon_L_Area", 3): lambda n, radius, c: (
        c,
        multiply(_HALF, n, square(radius), _sin(divide(_TURN, n))),
    ),
    ("RNgon_H_Area", 3): lambda n, apothem, c: (
        c,
        multiply(n, square(apothem), _tan(divide(_STRAIGHT, n))),
    ),
}
OPERATORS = frozenset(_VARIADIC) | {operator for operator, _ in _FIXED}
