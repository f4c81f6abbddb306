"""Writing equations as a program of the PGPS9K language."""

from collections.abc import Mapping, Sequence

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    constant,
)
from gold_core.errors import InputError
from gold_core.programs.laws import Law, law

_RATIOS = {"sin": "Gsin", "cos": "Gcos", "tan": "Gtan"}


def write_program(
    steps: Sequence[Law | Equation], wanted: Expr, operands: Mapping[Expr, Expr | str]
) -> str:
    """The program of some steps. `operands` says what stands for a quantity: `N0`, or another."""
    writer = _Writer(operands)
    for step in steps:
        writer.state(step)
    result = writer.operand(wanted)
    if not writer.words and result[0] != "V":
        writer.words += ["Equal", result, result := "V0"]
    return " ".join([*writer.words, "Get", result])


class _Writer:
    def __init__(self, operands: Mapping[Expr, Expr | str]) -> None:
        self.words: list[str] = []
        self._operands = dict(operands)
        self._intermediates = 0

    def state(self, step: Law | Equation) -> None:
        if isinstance(step, Equation):
            left, right = step if self._is_compound(step.left) else step[::-1]
            step = _as_law(left, right) if self._is_compound(left) else law("Equal", *step)
        operands = [self.operand(operand) for operand in step.operands]
        self.words += [step.operator, *operands]

    def _is_compound(self, expr: Expr) -> bool:
        return isinstance(expr, Operation) and expr not in self._operands

    def operand(self, expr: Expr) -> str:
        """The word for an expression, after the steps that work it out."""
        if expr in self._operands:
            known = self._operands[expr]
            return known if isinstance(known, str) else self.operand(known)
        if isinstance(expr, Quantity) and expr.kind == "variable":
            return expr.names[0]
        value = constant(expr)
        if value is not None and value >= 0 and abs(value - round(value, 6)) < 1e-12:
            return f"C{value:.6f}".rstrip("0").rstrip(".")
        self._operands[expr] = word = f"V{self._intermediates}"
        self._intermediates += 1
        if expr == PI:
            self.state(law("Circle_D_Circum", 1, expr))
        elif isinstance(expr, Operation):
            self.state(_as_law(expr, expr))
        elif isinstance(expr, Number):
            return f"C{expr.value:.10f}"
        return word


def _as_law(expr: Expr, result: Expr) -> Law:
    """The step that says that an operation has a result."""
    assert isinstance(expr, Operation)
    first, *others = expr.operands
    match expr.operator:
        case "+":
            return law("Sum", *expr.operands, result)
        case "*":
            return law("Multiple", *expr.operands, result)
        case "-":
            return law("Sum", *others, result, first)
        case "neg":
            return law("Sum", first, result, 0)
        case "/":
            return law("Ratio", *expr.operands, result)
        case "^":
            return law("Ratio", first, 1, *others, result)
        case "sqrt":
            return law("Geo_Mean", first, 1, result)
        case "sin" | "cos" | "tan":
            return law(_RATIOS[expr.operator], result, 1, first)
        case "floor" | "ceil" | "max" | "min":
            raise InputError(f"The program language has no {expr.operator}.")
    return law(_RATIOS[expr.operator.removeprefix("arc")], first, 1, result)
