"""Facts about things as a textbook prints them, in sentences that read back the same."""

import re
from collections.abc import Callable, Mapping, Sequence

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    constant,
)
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Thing

Namer = Callable[[Quantity], str]
POWERS = {"length": 1, "area": 2, "volume": 3}
CURRENCIES = {"$": "dollars", "£": "sterling", "€": "euros", "₹": "rupees", "¥": "yuan"}
SHAPE_WORDS = {"lettered triangle": "triangle with sides a, b and c"}
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}
_INVERSES = {"arcsin": "sin⁻¹", "arccos": "cos⁻¹", "arctan": "tan⁻¹"}


def full_name(quantity: Quantity) -> str:
    """A quantity with its owner: `area of the lawn`."""
    return " of the ".join(quantity.names[::-1])


def kind_of(quantity: Quantity, things: Mapping[str, Thing]) -> str:
    """What a quantity measures: `length`, `area`, `volume`, `angle`, `count` or `variable`."""
    if quantity.kind != "attribute":
        return quantity.kind
    thing, name = quantity.names
    return SHAPES[things[thing].shape].attributes[name]


def unit_of(kind: str, length: str | None) -> str | None:
    """The unit of a kind of quantity, where lengths are in `length`."""
    if kind == "angle":
        return "°"
    return length + ("", "²", "³")[POWERS[kind] - 1] if length and kind in POWERS else None


def with_unit(text: str, unit: str | None) -> str:
    """A value with its unit."""
    if unit in CURRENCIES:
        return f"{unit}{text}"
    return text.removesuffix("°") + "°" if unit == "°" else f"{text} {unit}" if unit else text


def spelt(expr: Expr, name: Namer = full_name) -> str:
    """An expression with its signs written out: `π × radius²`."""
    return _spelt(expr, name)[0]


def goal_name(value: Expr, label: str | None, unit: str | None) -> str:
    """What is asked for: `area of the lawn`, or `the cost, area of the lawn × 4, in dollars`."""
    in_unit = f", in {CURRENCIES.get(unit, unit)}" if unit else ""
    return f"the {label}, {spelt(value)}{in_unit}" if label else f"{spelt(value)}{in_unit}"


def sentences(
    things: Sequence[Thing], facts: Sequence[Equation], length: str | None
) -> tuple[str, ...]:
    """Some things and facts, with the unit of length where no fact shows it."""
    stated = [fact_sentence(fact, things, length) for fact in facts]
    is_shown = not length or any(re.search(rf" {length}[²³]?\.$", fact) for fact in stated)
    unit = [] if is_shown else [f"The unit of length is the {length}."]
    return (*map(thing_sentence, things), *unit, *stated)


def thing_sentence(thing: Thing) -> str:
    """The sentence that brings in a thing."""
    parts = "".join(
        f" {'less' if part.is_cut else 'with' if n else 'of'} the {part.thing}"
        for n, part in enumerate(thing.parts)
    )
    shape = SHAPE_WORDS.get(thing.shape, thing.shape)
    return f"The {thing.name} is {'an' if shape[0] in 'aeio' else 'a'} {shape}{parts}."


def fact_sentence(fact: Equation, things: Sequence[Thing], length: str | None) -> str:
    """The sentence that states an equation."""
    left, right = fact
    if isinstance(right, Operation) and right.operator in ("max", "min") and left in right.operands:
        return f"{spelt(left)} is {'obtuse' if right.operator == 'max' else 'acute'}."
    value = spelt(right)
    if isinstance(left, Quantity) and constant(right) is not None:
        value = with_unit(
            f"({value})" if _spelt(right, full_name)[1] == _SUM else value,
            unit_of(kind_of(left, {t.name: t for t in things}), length),
        )
    return f"{spelt(left)} = {value}."


def _spelt(expr: Expr, name: Namer) -> tuple[str, int]:
    if not isinstance(expr, Operation):
        text = expr.text if isinstance(expr, Number) else name(expr)
        if re.search(r" [+−] |^[-−]", text):
            return text, _SUM
        return text, _POWER if re.search(r"/|\d[π√]|^√| of ", text) else _ATOM

    def part(index: int, at_least: int) -> str:
        text, binding = _spelt(expr.operands[index], name)
        return (
            text
            if binding >= at_least and not (index and "/" in text and is_divisor)
            else f"({text})"
        )

    sign, count, is_divisor = expr.operator, len(expr.operands), expr.operator == "/"
    if is_divisor and all(isinstance(o, Number) and o.text.isdigit() for o in expr.operands):
        return f"{part(0, _ATOM)}/{part(1, _ATOM)}", _PRODUCT
    if sign in _SIGNS:
        binding = _SUM if sign in "+-" else _PRODUCT
        parts = [part(n, binding + (n > 0 and sign in "-/")) for n in range(count)]
        return _SIGNS[sign].join(parts), binding
    if sign == "^":
        power = part(1, _ATOM)
        return part(0, _ATOM) + {"2": "²", "3": "³"}.get(power, f"^{power}"), _POWER
    if sign in ("neg", "sqrt"):
        return (f"−{part(0, _POWER)}", _SUM) if sign == "neg" else (f"√{part(0, _ATOM)}", _POWER)
    return f"{_INVERSES.get(sign, sign)}({', '.join(part(n, _SUM) for n in range(count))})", _ATOM
