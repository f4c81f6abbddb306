"""Naming the likely slip behind a wrong line, where its numbers show one."""

import math
from collections.abc import Iterator

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    add,
    multiply,
    number,
)
from gold_core.checking.fitting import Leeway, Options, fit, numbers_in
from gold_core.problem.measures import DIMENSIONS, ON_A_CIRCLE

_RATIOS = {"sin": "sine", "cos": "cosine", "tan": "tangent"}
_RADIUS_FOR_DIAMETER = "the radius was used for the diameter"
_DIAMETER_FOR_RADIUS = "the diameter was used for the radius"
_FLIPPED = "a ratio was flipped"
_LOST_ROOT = "a square root was lost"
_TOTALS = (90, 180, 360, 540, 720)
_PAIRS: dict[float, str] = {180: "supplementary", 90: "complementary"}

Change = tuple[Expr, str]


def slip_in_working(
    equation: Equation, options: Options, leeway: Leeway, radii: list[float]
) -> str | None:
    """The slip whose undoing makes an equation hold. `radii` are those of the figure's circles."""
    undone = [
        (Equation(changed, equation[1 - n]), slip)
        for n, side in enumerate(equation)
        for changed, slip in without_slips(side, radii)
    ]
    undone += _other_relations(equation) if options else []
    return next((slip for eq, slip in undone if fit(eq, options, leeway) is not None), None)


def _other_relations(equation: Equation) -> Iterator[tuple[Equation, str]]:
    """The equation as it would be for the other ways in which two angles are related."""
    left, right = equation
    total = right.value if isinstance(right, Number) else None
    if total is None or total not in _TOTALS:
        if isinstance(left, Operation) or isinstance(right, Quantity):
            for size, word in _PAIRS.items():
                yield Equation(add(left, right), number(size)), f"{word} angles were taken as equal"
        return
    for size in set(_TOTALS) - {total}:
        yield Equation(left, number(size)), f"{total:g}° was used for {size:g}°"
    first = left
    while total in _PAIRS and isinstance(first, Operation) and first.operator in ("+", "-"):
        first = first.operands[0]
        yield Equation(multiply(2, first), left), f"equal angles were taken as {_PAIRS[total]}"


def slip_in_value(kind: str, claimed: float, true: float, radii: list[float]) -> str | None:
    """The slip that turns the true value of a kind of quantity into the claimed one."""
    for value, slip in _wrong_values(kind, true, radii):
        if math.isclose(claimed, value, rel_tol=0.004):
            return slip
    return None


def _wrong_values(kind: str, true: float, radii: list[float]) -> Iterator[tuple[float, str]]:
    power = DIMENSIONS.get(kind, 0)
    if kind in ("angle", "arc"):
        if radii:
            yield from ((true * k, "an angle was mixed up with its arc") for k in (2, 0.5))
        yield 180 - true, "the supplement was taken"
        yield 90 - true, "the complement was taken"
        yield 360 - true, "the rest of the full turn was taken"
        return
    if any(math.isclose(true, 2 * radius) for radius in radii):
        yield true / 2, "the radius was given for the diameter"
    if kind in ON_A_CIRCLE or any(math.isclose(true, radius) for radius in radii):
        yield true * 2**power, _DIAMETER_FOR_RADIUS
        yield true / 2**power, "the radius was halved, as if it were the diameter"
    if power == 2:
        yield 2 * true, "the ½ of the formula was left out"
    elif true > 0:
        yield true**2, _LOST_ROOT
        yield 1 / true, _FLIPPED


def without_slips(expr: Expr, radii: list[float], is_whole: bool = True) -> Iterator[Change]:
    """Each way to change one part of an expression back from a common slip."""
    if not isinstance(expr, Operation):
        if isinstance(expr, Number) and expr in numbers_in(expr) and not is_whole:
            yield from _other_numbers(expr.value, radii)
        return
    yield from _other_operations(expr)
    for n, operand in enumerate(expr.operands[: 1 if expr.operator == "^" else None]):
        for changed, slip in without_slips(operand, radii, is_whole=False):
            operands = (*expr.operands[:n], changed, *expr.operands[n + 1 :])
            yield expr._replace(operands=operands), slip


def _other_numbers(value: float, radii: list[float]) -> Iterator[Change]:
    for radius in radii:
        if math.isclose(value, 2 * radius, rel_tol=1e-3):
            yield number(radius), _DIAMETER_FOR_RADIUS
        if math.isclose(value, radius, rel_tol=1e-3):
            yield number(2 * radius), _RADIUS_FOR_DIAMETER
    for total in _TOTALS if value in _TOTALS else ():
        yield number(total), f"{value:g}° was used for {total}°"


def _other_operations(expr: Operation) -> Iterator[Change]:
    operator, operands = expr
    ratio = operator.removeprefix("arc")
    if ratio in _RATIOS:
        for other in _RATIOS.keys() - {ratio}:
            slip = f"{_RATIOS[ratio]} was used for {_RATIOS[other]}"
            yield Operation(operator.replace(ratio, other), operands), slip
        in_radians = _scaled(180 / math.pi, operands[0])
        radians = (
            Operation(operator, (in_radians,))
            if ratio == operator
            else _scaled(math.pi / 180, expr)
        )
        yield radians, "the calculator was set to radians"
    elif operator == "/":
        yield Operation("/", operands[::-1]), _FLIPPED
    elif operator in ("+", "-") and all(_is_square(operand) for operand in operands):
        for pair in (operands, operands[::-1]):
            yield Operation("+-"[operator == "+"], pair), "a leg was mixed up with the hypotenuse"


def _scaled(factor: float, expr: Expr) -> Expr:
    return multiply(Number(factor, "π"), expr)


def _is_square(expr: Expr) -> bool:
    return isinstance(expr, Operation) and expr.operator == "^"
