"""Values as labels and choices print them: `(3x+5)°`, `6√2 cm`, `\\frac{2}{3}x`."""

import math
import re
from contextlib import suppress
from functools import lru_cache

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    constant,
    divide,
    multiply,
    number,
    variable,
    with_pi,
)
from gold_core.algebra.printing import compact, latex
from gold_core.text.grammar import MAX_NUMBER, Arithmetic, NotUnderstood, Phrase, parse_phrase
from gold_core.text.spelling import normalise
from gold_core.text.token import Token
from gold_core.text.tokens import tokenise
from gold_core.text.units import METRES

_RECIPROCALS = {"sec": "cos", "csc": "sin", "cot": "tan"}
_MAX_EXPONENT = 12
_MAX_LENGTH = 500  # characters


def named_value(label: str) -> tuple[str, str]:
    """The name and the value of a label such as `r = 5 cm`. A plain label has no name."""
    match = re.fullmatch(r"([A-Za-zα-ω]+\d?) ?= ?([^=]+)", text := normalise(label))
    return (match[1], match[2]) if match else ("", text)


def value_tokens(text: str) -> list[Token]:
    """The tokens of a label's value. Its letters are variables whatever their case."""
    text = re.sub(
        r"(?<=\d)(?:''|\"|')$", lambda m: " ft" if m[0] == "'" else " in", named_value(text)[1]
    )
    return [
        token._replace(kind="VARIABLE", value=token.value.lower())
        if token.kind == "NAME" and len(token.value) == 1
        else token
        for token in tokenise(text)
        if token.kind != "STOP"
    ]


def parse_value(text: str, unit: str | None = None) -> Expr:
    """The expression that a label spells, with its lengths converted to `unit`."""
    if len(text) > _MAX_LENGTH:
        raise NotUnderstood(f"it has more than {_MAX_LENGTH} characters")
    return algebra(parse_phrase(value_tokens(text)), unit)


@lru_cache(maxsize=1024)
def number_in(text: str) -> float | None:
    """The number that a text such as `6√2 cm` spells, if it spells one."""
    try:
        return constant(parse_value(text))
    except NotUnderstood:
        return None


def units_in(text: str) -> list[str]:
    """The units of length that a label has, squared or not."""
    return [token.value.removesuffix("²") for token in value_tokens(text) if token.kind == "UNIT"]


def as_printed(text: str) -> str:
    """A value in LaTeX as a figure prints it. Any other text stays as it is."""
    with suppress(NotUnderstood):
        if re.search(r"[\\{^]", text):
            return compact(parse_value(text))
    return text


def as_latex(text: str) -> str:
    """A label as Geometry3K's forms spell it, without degree sign or unit."""
    try:
        return latex(parse_value(text))
    except NotUnderstood:
        return text.replace("°", "")


def algebra(phrase: Phrase, unit: str | None = None) -> Expr:
    """A phrase of numbers and variables as an expression."""
    if isinstance(phrase, Number | Quantity):
        return phrase
    if isinstance(phrase, Arithmetic):
        return operate(phrase.operator, [algebra(part, unit) for part in phrase.operands], unit)
    if not phrase.noun and not phrase.owners and [len(name) for name in phrase.labels] == [1]:
        return variable(phrase.labels[0].lower())
    raise NotUnderstood


def operate(operator: str, operands: list[Expr], unit: str | None) -> Expr:
    """Apply an operator of the grammar, refusing what is huge or has no value."""
    if is_unit(operator):
        return _converted(operands[0], operator, unit)
    if operator == "rad":
        return divide(multiply(operands[0], 180), PI)
    if operator in _RECIPROCALS:
        return divide(1, Operation(_RECIPROCALS[operator], tuple(operands)))
    if operator == "+" and len(operands) == 1:  # a number in brackets
        return operands[0]
    if operator == ":" and len(operands) != 2:
        raise NotUnderstood
    if operator == "^":
        exponent = constant(operands[1])
        if exponent is None or abs(exponent) > _MAX_EXPONENT:
            raise NotUnderstood(f"an exponent must be a number of at most {_MAX_EXPONENT}")
    expr = Operation("/" if operator == ":" else operator, tuple(operands))
    if operator == "/" and constant(operands[1]) == 0:
        raise NotUnderstood("it divides by zero")
    if (value := constant(expr)) is not None and not abs(value) <= MAX_NUMBER:
        raise NotUnderstood("it has no value" if math.isnan(value) else "the number is too large")
    return expr


def in_degrees(angle: Expr) -> Expr:
    """An angle with no unit. A multiple of π is in radians."""
    size, doubled = constant(angle), constant(with_pi(Equation(angle, angle), number(math.tau))[0])
    is_a_multiple = size and doubled and math.isclose(doubled, 2 * size)
    return operate("rad", [angle], None) if is_a_multiple else angle


def is_unit(operator: str) -> bool:
    """Whether an operator of the grammar is a unit of length or area."""
    return operator.removesuffix("²") in (*METRES, "unit")


def _converted(amount: Expr, given: str, wanted: str | None) -> Expr:
    base = given.removesuffix("²")
    if wanted in (None, base) or base == "unit":
        return amount
    factor = (METRES[base] / METRES[wanted or base]) ** (2 if given.endswith("²") else 1)
    if (value := constant(amount)) is not None:
        return Number(value * factor, f"{value * factor:.12g}")
    return multiply(Number(factor, f"{factor:.12g}"), amount)
