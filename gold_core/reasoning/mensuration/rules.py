"""The equations that a derivation may use: givens, a story's links, and each thing's formulas."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    quantities,
    rewrite,
)
from gold_core.problem.facts import Given
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Thing, attribute
from gold_core.programs.laws import Law


class Rule(NamedTuple):
    """An equation with its reason. It is a `given`, a formula of the `thing`, or else a link."""

    equation: Equation
    reason: str
    given: Given | None = None
    thing: str = ""
    law: Law | None = None

    @property
    def is_value(self) -> bool:
        """Whether it only states a number."""
        left, right = self.equation
        return not self.thing and isinstance(left, Quantity) and not quantities(right)

    @property
    def is_comparison(self) -> bool:
        """Whether it picks the largest or the smallest of some quantities."""
        return self.equation.right[0] in ("max", "min")

    @property
    def weight(self) -> float:
        """How much it lengthens a solution. Trigonometry is kept for where it is needed."""
        return 0 if self.is_value else 1 + 0.1 * str(self.equation).count("'sin'")


def formulas(things: Mapping[str, Thing]) -> list[Rule]:
    """The catalogue's formulas, for each of some things."""
    found = []
    for name, thing in things.items():
        own = partial(_own, name)
        for (left, right), reason, words in SHAPES[thing.shape].formulas:
            law = Law(words[0], tuple(attribute(name, w) for w in words[1:])) if words else None
            equation = Equation(rewrite(left, own), rewrite(right, own))
            found.append(Rule(equation, reason, thing=name, law=law))
    return found


def with_pi(rules: Sequence[Rule], pi: Number) -> list[Rule]:
    """The rules with the value of π that the question states."""
    return [
        rule._replace(equation=Equation(*(taking_pi(side, pi) for side in rule.equation)), law=None)
        for rule in rules
    ]


def taking_pi(expr: Expr, pi: Number) -> Expr:
    """An expression in which π has a stated value."""
    if isinstance(expr, Operation):
        return Operation(expr.operator, tuple(taking_pi(part, pi) for part in expr.operands))
    return Number(pi.value, "π") if expr == PI else expr


def ranked(rules: Sequence[Rule], measure: Callable[[Expr], float]) -> list[Rule]:
    """The rules with each `largest` or `smallest` replaced by the one that is so when built."""
    found = []
    for rule in rules:
        left, right = rule.equation
        if rule.is_comparison and rule.thing and isinstance(right, Operation):
            extreme = (max if right.operator == "max" else min)(right.operands, key=measure)
            rule = rule._replace(equation=Equation(left, extreme))
        found.append(rule)
    return found


def _own(thing: str, quantity: Quantity) -> Expr:
    return attribute(thing, quantity.names[0])
