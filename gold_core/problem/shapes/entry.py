"""An entry of the catalogue: a shape's attributes, and the school formulas that tie them."""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Operation,
    degrees,
    number,
    variable,
)

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}


class Formula(NamedTuple):
    """An equation over variables that are named as attributes are.

    `law` is the same as a step of the PGPS9K language: its operator, then attributes.
    """

    equation: Equation
    reason: str
    law: tuple[str, ...] = ()


class Shape(NamedTuple):
    """A kind of thing, of `dimension` 2 or 3.

    `attributes` gives each one's kind: `length`, `area`, `volume`, `angle` or `count`. `defining`
    are those that a change keeps unless it names them. `usually` holds pairs of a larger and a
    smaller attribute; they only choose between two solutions.
    """

    name: str
    dimension: int
    attributes: Mapping[str, str]
    formulas: tuple[Formula, ...]
    defining: tuple[str, ...]
    usually: tuple[tuple[str, str], ...]


SHAPES: dict[str, Shape] = {}


def shape(
    name: str,
    dimension: int,
    *formulas: tuple[str, ...],
    defining: str = "",
    usually: str = "",
    **kinds: str,
) -> None:
    """Enter a shape.

    Each of `kinds` lists attributes after their symbols: `length="r radius, d diameter"`. A
    formula is an equation in those symbols, its reason and perhaps its law; earlier ones are
    preferred. `deg(90)` is an angle. `defining` is symbols, and `usually` is like `l>w a>b`.
    """
    listed = [
        (*entry.strip().split(" ", 1), kind)
        for kind, entries in kinds.items()
        for entry in entries.split(",")
    ]
    names = {symbol: attribute for symbol, attribute, _ in listed}
    SHAPES[name] = Shape(
        name,
        dimension,
        {attribute: kind for _, attribute, kind in listed},
        tuple(_formula(names, *formula) for formula in formulas),
        tuple(names[symbol] for symbol in defining.split()),
        tuple((names[a], names[b]) for a, b in (pair.split(">") for pair in usually.split())),
    )


def _formula(names: Mapping[str, str], text: str, reason: str, law: str = "") -> Formula:
    left, right = (
        _expression(ast.parse(side.strip(), mode="eval").body, names)
        for side in text.replace("^", "**").split("=")
    )
    return Formula(Equation(left, right), reason, tuple(names.get(w, w) for w in law.split()))


def _expression(node: ast.expr, names: Mapping[str, str]) -> Expr:
    match node:
        case ast.Constant(value=int() | float() as value):
            return number(value)
        case ast.Name(id=symbol):
            return PI if symbol == "pi" else variable(names[symbol])
        case ast.Call(func=ast.Name(id="deg"), args=[ast.Constant(value=int() as value)]):
            return degrees(value)
        case ast.Call(func=ast.Name(id=function), args=arguments):
            return Operation(function, tuple(_expression(part, names) for part in arguments))
        case ast.BinOp(left=left, op=sign, right=right):
            operator, first = _OPERATORS[type(sign)], _expression(left, names)
            is_chain = operator in "+*" and isinstance(first, Operation) and first[0] == operator
            before = first.operands if is_chain and isinstance(first, Operation) else (first,)
            return Operation(operator, (*before, _expression(right, names)))
    raise ValueError(f"{ast.unparse(node)} is no part of a formula")
