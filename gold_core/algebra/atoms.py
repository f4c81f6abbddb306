"""Expressions as quotients of polynomials. What is not polynomial, such as `sin A`, is an atom."""

import math
from collections.abc import Iterator, Mapping

from gold_core.algebra.expressions import Equation, Expr, Number, Operation, Quantity, constant
from gold_core.algebra.polynomials import ONE, Polynomial, plus, times

Quotient = tuple[Polynomial, Polynomial]
_MAX_POWER = 6


def _is_atom(expr: Operation) -> bool:
    if expr.operator == "^":
        return constant(expr.operands[1]) not in range(1, _MAX_POWER + 1)
    return expr.operator not in ("+", "-", "*", "/", "neg")


def atoms_of(*expressions: Expr) -> Iterator[Quantity | Operation]:
    """The unknowns of some expressions: their quantities and their outermost functions."""
    for expr in expressions:
        if isinstance(expr, Quantity):
            yield expr
        elif isinstance(expr, Operation):
            if not _is_atom(expr):
                yield from atoms_of(*expr.operands)
            elif constant(expr) is None:
                yield expr


def arguments_for(atom: Operation, value: float) -> list[float]:
    """The values of a function's argument that give it a value. Angles are below 180°."""
    match atom.operator:
        case "sqrt":
            return [value * value] if value >= 0 else []
        case "^":
            exponent = constant(atom.operands[1])
            return [value ** (1 / exponent)] if exponent and value > 0 else []
        case "tan":
            return [math.degrees(math.atan(value)) % 180]
        case "sin" | "cos" if abs(value) <= 1 + 1e-9:
            value = math.copysign(1, value) if abs(value) > 1 - 1e-12 else value
            acute = math.degrees(math.asin(value))
            return [90 - acute] if atom.operator == "cos" else sorted({acute, 180 - acute})
    return []


class Atoms:
    """Numbers the atoms, and turns equations in them into polynomials."""

    def __init__(self) -> None:
        self.all: list[Quantity | Operation] = []
        self._numbers: dict[Expr, int] = {}

    def copy(self) -> "Atoms":
        """The same numbering, to be added to."""
        twin = Atoms()
        twin.all, twin._numbers = list(self.all), dict(self._numbers)
        return twin

    def number(self, atom: Quantity | Operation) -> int:
        """The number of an atom."""
        if atom not in self._numbers:
            self._numbers[atom] = len(self.all)
            self.all.append(atom)
        return self._numbers[atom]

    def polynomial(self, equation: Equation, values: Mapping[Expr, float]) -> Polynomial:
        """A polynomial that is zero where an equation holds, with known values put in."""
        (a, b), (c, d) = (self._quotient(side, values) for side in equation)
        return plus(times(a, d), times(c, b), -1)

    def _quotient(self, expr: Expr, values: Mapping[Expr, float]) -> Quotient:
        if isinstance(expr, Number):
            return _constant(expr.value)
        if isinstance(expr, Quantity) or _is_atom(expr):
            value = (
                values.get(expr) if isinstance(expr, Quantity) else values.get(expr, constant(expr))
            )
            return ({(self.number(expr),): 1.0}, ONE) if value is None else _constant(value)
        (top, bottom), *others = (self._quotient(part, values) for part in expr.operands)
        if expr.operator == "neg":
            return plus({}, top, -1), bottom
        if expr.operator == "^":
            others = [(top, bottom)] * (round(constant(expr.operands[1]) or 1) - 1)
        for other_top, other_bottom in others:
            if expr.operator in "+-":
                sign = 1 if expr.operator == "+" else -1
                top = plus(times(top, other_bottom), times(other_top, bottom), sign)
                bottom = times(bottom, other_bottom)
            elif expr.operator == "/":
                top, bottom = times(top, other_bottom), times(bottom, other_top)
            else:
                top, bottom = times(top, other_top), times(bottom, other_bottom)
        return top, bottom


def _constant(value: float) -> Quotient:
    return {(): value} if abs(value) > 1e-15 else {}, ONE
