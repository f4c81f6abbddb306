"""UniGeo's calculation language, in which each step works out one value."""

import math
import re
from collections.abc import Callable, Mapping, Sequence

from gold_core.algebra.expressions import Expr, Number, Operation, constant
from gold_core.errors import InputError

CONSTANTS = (30.0, 60.0, 90.0, 180.0, 360.0, math.pi)
_STEPS: dict[str, tuple[int, Callable[..., float]]] = {
    "g_equal": (1, lambda a: a),
    "g_double": (1, lambda a: 2 * a),
    "g_half": (1, lambda a: a / 2),
    "g_add": (2, lambda a, b: a + b),
    "g_minus": (2, lambda a, b: abs(a - b)),
    "g_mul": (2, lambda a, b: a * b),
    "g_divide": (2, lambda a, b: a / b),
    "g_bili": (3, lambda a, b, c: a * c / b),
    "gougu_add": (2, math.hypot),
    "gougu_minus": (2, lambda a, b: math.sqrt(abs(a * a - b * b))),
    "g_sin": (1, lambda a: math.sin(math.radians(a))),
    "g_cos": (1, lambda a: math.cos(math.radians(a))),
    "g_tan": (1, lambda a: math.tan(math.radians(a))),
    "g_asin": (1, lambda a: math.degrees(math.asin(a))),
    "cal_circle_area": (1, lambda a: math.pi * a * a),
    "cal_circle_perimeter": (1, lambda a: math.tau * a),
    "cal_cone": (2, lambda a, b: math.pi * a * b),
}
_WORDS = {"+": "g_add", "-": "g_minus", "*": "g_mul", "/": "g_divide"}
_WORDS |= {"sin": "g_sin", "cos": "g_cos", "tan": "g_tan", "arcsin": "g_asin"}


class Inexpressible(Exception):
    """The language has no step or constant for something."""


def execute(program: str, numbers: Sequence[float]) -> float:
    """The value of a program's last step. `numbers` is what `N_0`, `N_1`, … stand for."""
    tokens, at = program.split(), 0
    results: list[float] = []
    while at < len(tokens):
        if tokens[at] not in _STEPS:
            raise InputError(f"{tokens[at][:40]} is not an operator.")
        count, work = _STEPS[tokens[at]]
        words = tokens[at + 1 : at + 1 + count]
        if len(words) < count:
            raise InputError(f"{tokens[at]} needs {count} operands.")
        operands = [_operand(word, {"N": numbers, "V": results, "C": CONSTANTS}) for word in words]
        try:
            results.append(work(*operands))
        except (ArithmeticError, ValueError):
            raise InputError(f"Step {len(results) + 1} of the program has no value.") from None
        at += 1 + count
    if not results or not math.isfinite(results[-1]):
        raise InputError("The program gives no value.")
    return results[-1]


def _operand(word: str, tables: Mapping[str, Sequence[float]]) -> float:
    match = re.fullmatch(r"([NVC])_(\d{1,4})", word, re.ASCII)
    if not match or int(match[2]) >= len(tables[match[1]]):
        raise InputError(f"{word[:40]} stands for no value.")
    return tables[match[1]][int(match[2])]


def write_program(assignments: Sequence[tuple[Expr, Expr]], numbers: Mapping[Expr, str]) -> str:
    """The program that works out each name from its formula in turn, the last being the answer."""
    writer = _Writer(numbers)
    for name, formula in assignments:
        writer.words[name] = word = writer.operand(formula)
    if not assignments:
        raise Inexpressible
    if word != f"V_{len(writer.steps) - 1}":
        writer.step("g_equal", word)
    return " ".join(writer.steps)


class _Writer:
    def __init__(self, numbers: Mapping[Expr, str]) -> None:
        self.words = dict(numbers)
        self.steps: list[str] = []

    def step(self, operator: str, *operands: str) -> str:
        self.steps.append(" ".join((operator, *operands)))
        return f"V_{len(self.steps) - 1}"

    def operand(self, expr: Expr) -> str:
        if expr in self.words:
            return self.words[expr]
        if isinstance(expr, Number) and expr.value in CONSTANTS:
            return f"C_{CONSTANTS.index(expr.value)}"
        if isinstance(expr, Number) and expr.value / 2 in CONSTANTS:
            return self.step("g_double", self.operand(expr._replace(value=expr.value / 2)))
        if isinstance(expr, Number) and expr.value * 2 in CONSTANTS:
            return self.step("g_half", self.operand(expr._replace(value=expr.value * 2)))
        if not isinstance(expr, Operation):
            raise Inexpressible
        return self._operation(expr)

    def _operation(self, expr: Operation) -> str:
        first, last = expr.operands[0], expr.operands[-1]
        if expr.operator in ("*", "/") and len(expr.operands) > 1:
            for factor, rest in ((first, expr.operands[1:]), (last, expr.operands[:-1])):
                size = constant(factor) if expr.operator == "*" or factor is last else None
                if size in (2, 0.5) and factor not in self.words:
                    word = "g_double" if (size == 2) == (expr.operator == "*") else "g_half"
                    return self.step(
                        word, self.operand(rest[0] if len(rest) == 1 else Operation("*", rest))
                    )
        if expr.operator == "sqrt" and (sides := _squared_terms(first)):
            word = "gougu_add" if first[0] == "+" else "gougu_minus"
            return self.step(word, *map(self.operand, sides))
        if expr.operator == "^" and constant(last) == 2:
            return self.step("g_mul", *[self.operand(first)] * 2)
        if expr.operator not in _WORDS:
            raise Inexpressible
        word, *others = map(self.operand, expr.operands)
        for other in others:
            word = self.step(_WORDS[expr.operator], word, other)
        return word if others else self.step(_WORDS[expr.operator], word)


def _squared_terms(expr: Expr) -> list[Expr]:
    """The a and b of `a² + b²` or `a² − b²`."""
    if not isinstance(expr, Operation) or expr.operator not in ("+", "-"):
        return []
    squares = [
        term for term in expr.operands if isinstance(term, Operation) and term.operator == "^"
    ]
    return (
        [square.operands[0] for square in squares]
        if len(squares) == len(expr.operands) == 2
        else []
    )
