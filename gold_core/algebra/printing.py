"""Expressions as a textbook prints them, in a spelling that the grammar reads back."""

import re
from collections.abc import Callable
from itertools import pairwise

from gold_core.algebra.expressions import Expr, Number, Operation, Quantity

Namer = Callable[[Quantity], str]

_SUM, _WORDS, _PRODUCT, _FUNCTION, _POWER, _ATOM = range(6)
_SUPERSCRIPTS = {"2": "²", "3": "³"}
_FOLLOWS_A_NUMBER = re.compile(r"[a-zα-ω](?![a-z∠⌒ ])|[√(]")


def plain_name(quantity: Quantity) -> str:
    """A quantity's names run together: `x`, `AB`."""
    return "".join(quantity.names)


def show(expr: Expr, name: Namer = plain_name) -> str:
    """An expression in Unicode, such as `(3x + 5)/2` or `6√2`."""
    return _show(expr, name)[0]


def compact(expr: Expr) -> str:
    """An expression as a label prints it: `3x-5`."""
    text = re.sub(r"(?<=\d) · (?=\d)", "×", show(expr))  # `3·5` is a decimal
    return re.sub(r" (?=[-+·])|(?<=[-+·]) ", "", text.replace("−", "-"))


def latex(expr: Expr) -> str:
    """An expression of numbers and variables in LaTeX."""
    if not isinstance(expr, Operation):
        return show(expr).replace("π", "\\pi ").strip()
    parts = [latex(operand) for operand in expr.operands]
    bound = [
        f"({text})" if _show(operand, plain_name)[1] == _SUM else text
        for text, operand in zip(parts, expr.operands, strict=True)
    ]
    match expr.operator:
        case "+":
            return "+".join(parts)
        case "-" | "neg":
            return f"{''.join(parts[:-1])}-{bound[-1]}"
        case "*":
            joins = [
                "*" if text[0].isdigit() else " " * last.endswith("pi")
                for last, text in pairwise(bound)
            ]
            return "".join(join + text for join, text in zip(["", *joins], bound, strict=True))
        case "/":
            return f"\\frac{{{parts[0]}}}{{{parts[1]}}}"
        case "^":
            base = f"({parts[0]})" if isinstance(expr.operands[0], Operation) else parts[0]
            return f"{base}^{{{parts[1]}}}"
    return f"\\{expr.operator}{{{parts[0]}}}"


def _show(expr: Expr, name: Namer) -> tuple[str, int]:
    """The text of an expression, and how tightly it binds."""
    if isinstance(expr, Quantity):
        text = name(expr)
        return text, _WORDS if " " in text else _FUNCTION if "∠" in text else _ATOM
    if isinstance(expr, Number):
        return expr.text, _binding(expr.text)
    return _operation(expr, name)


def _binding(text: str) -> int:
    if re.search("[-−+]", text):
        return _SUM
    return _ATOM if re.fullmatch(r"[\d.]+°?|π", text) else _PRODUCT


def _operation(expr: Operation, name: Namer) -> tuple[str, int]:
    def part(index: int, at_least: int) -> str:
        text, binding = _show(expr.operands[index], name)
        return text if binding >= at_least else f"({text})"

    match expr.operator:
        case "+":
            terms = [part(n, _SUM) for n in range(len(expr.operands))]
            return " + ".join(terms).replace("+ −", "− "), _SUM
        case "-":
            return f"{part(0, _SUM)} − {part(1, _WORDS)}", _SUM
        case "neg":
            return f"−{part(0, _PRODUCT)}", _SUM
        case "*":
            return _product([part(n, _PRODUCT) for n in range(len(expr.operands))]), _PRODUCT
        case "/":
            return f"{part(0, _PRODUCT)}/{part(1, _FUNCTION)}", _PRODUCT
        case "^":
            exponent = part(1, _ATOM)
            return part(0, _ATOM) + _SUPERSCRIPTS.get(exponent, f"^{exponent}"), _POWER
        case "sqrt":
            return f"√{part(0, _ATOM)}", _FUNCTION
        case "max" | "min":
            parts = (part(n, _SUM) for n in range(len(expr.operands)))
            return f"{expr.operator}({', '.join(parts)})", _ATOM
    return f"{expr.operator} {part(0, _FUNCTION).removeprefix('m')}", _FUNCTION


def _product(factors: list[str]) -> str:
    factors = [f"({f})" if "/" in f and not f.startswith("(") else f for f in factors]
    text = factors[0]
    for before, factor in pairwise(factors):
        is_coefficient = re.fullmatch(r"[\d.]+|π|\([\d/]+\)", before)
        text += factor if is_coefficient and _FOLLOWS_A_NUMBER.match(factor) else f" · {factor}"
    return text
