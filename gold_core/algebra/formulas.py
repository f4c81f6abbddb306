"""A formula in some letters, multiplied out and written as a pupil would."""

import operator
import re
from fractions import Fraction

import sympy

from gold_core.algebra.expressions import OPERATORS, Expr, Number, Quantity

_EXACT = {name: OPERATORS[name] for name in ("+", "*", "-", "neg")}
_EXACT |= {"/": operator.truediv, "^": operator.pow, "sqrt": sympy.sqrt}
_EXACT |= {
    name: lambda angle, name=name: getattr(sympy, name)(sympy.rad(angle))
    for name in ("sin", "cos", "tan")
}
_SPELLINGS = {
    r"\*\*2\b": "²",
    r"\*\*3\b": "³",
    r"\*\*": "^",
    r"\bpi\b": "π",
    r"\bsqrt": "√",
    r"√\((\d+)\)\*(?=[a-z])": r"√\1 ",
    r"√\((\d+)\)": r"√\1",
    r"\*": "",
    "-": "−",
}


def simplified(expr: Expr) -> str | None:
    """`2(x + (2x + 3))` as `6x + 6`; None if it has more than arithmetic and roots."""
    try:
        formula = sympy.expand(_exact(expr))
    except KeyError:
        return None
    if formula.atoms(sympy.Function):
        return None
    text = str(formula)
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    return text


def _exact(expr: Expr) -> sympy.Expr:
    if isinstance(expr, Quantity):
        return sympy.Symbol(expr.names[0], positive=True)
    if isinstance(expr, Number):
        fraction = Fraction(expr.value).limit_denominator(10**6)
        return sympy.pi if expr.text == "π" else sympy.Rational(*fraction.as_integer_ratio())
    return _EXACT[expr.operator](*map(_exact, expr.operands))
