"""Rearranging equations by hand's methods: substituting what is named, and isolating an unknown."""

from collections.abc import Collection, Mapping

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    add,
    apply,
    constant,
    divide,
    is_algebraic,
    multiply,
    quantities,
    square,
    subtract,
)

_INVERSES = {"sin": "arcsin", "cos": "arccos", "tan": "arctan", "neg": "neg"}


def replaced(expr: Expr, values: Mapping[Expr, Expr]) -> Expr:
    """An expression with some of its parts replaced, and like terms of a sum gathered."""
    if expr in values:
        return values[expr]
    if not isinstance(expr, Operation):
        return expr
    parts = [replaced(part, values) for part in expr.operands]
    if expr.operator != "+":
        return Operation(expr.operator, tuple(parts))
    terms: list[Expr] = []
    for n, part in enumerate(parts):
        count = parts.count(part) if quantities(part) and not is_algebraic(part) else 1
        if count == 1 or parts.index(part) == n:
            terms.append(multiply(count, part) if count > 1 else part)
    return add(*terms)


def without_namings(equations: list[Equation], kept: Collection[Quantity]) -> list[Equation]:
    """Fewer equations: each `name = meaning` is put into the others, labels first."""
    options = [
        (equation, name, meaning)
        for equation in equations
        for name, meaning in (equation, equation[::-1])
        if isinstance(name, Quantity) and name not in kept and name not in quantities(meaning)
    ]
    if len(equations) < 2 or not options:
        return equations
    used, name, meaning = min(
        options,
        key=lambda o: (o[1].kind == "variable", not is_algebraic(o[2]), len(quantities(o[2]))),
    )
    rest = (equation for equation in equations if equation is not used)
    return without_namings(
        [Equation(*(replaced(s, {name: meaning}) for s in eq)) for eq in rest], kept
    )


def isolated(unknown: Expr, equation: Equation) -> Expr | None:
    """A formula for an unknown that an equation has just once."""
    counts = [_count(unknown, side) for side in equation]
    if sum(counts) != 1:
        return None
    side, formula = equation if counts[0] else equation[::-1]
    while side != unknown and isinstance(side, Operation):
        at = next(n for n, part in enumerate(side.operands) if _count(unknown, part))
        undone = _undone(side, at, formula)
        if undone is None:
            return None
        side, formula = side.operands[at], undone
    return formula


def _count(part: Expr, expr: Expr) -> int:
    if expr == part:
        return 1
    return sum(_count(part, inner) for inner in expr.operands) if isinstance(expr, Operation) else 0


def _undone(operation: Operation, at: int, result: Expr) -> Expr | None:
    """One operand of an operation, from its result and the other operands."""
    others = operation.operands[:at] + operation.operands[at + 1 :]
    match operation.operator:
        case "+":
            return subtract(result, add(*others))
        case "*":
            return divide(result, multiply(*others))
        case "-":
            return subtract(others[0], result) if at else add(result, *others)
        case "/":
            return divide(others[0], result) if at else multiply(result, *others)
        case "^":
            return apply("sqrt", result) if not at and constant(others[0]) == 2 else None
        case "sqrt":
            return square(result)
    return apply(_INVERSES[operation.operator], result) if operation.operator in _INVERSES else None
