"""Building a problem's things so that they meet its givens, and measuring them."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import leastsq

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    constant,
    evaluate,
    quantities,
)
from gold_core.budget import Budget
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Thing, attribute
from gold_core.problem.wording import POWERS, kind_of
from gold_core.reasoning.mensuration import outlines  # noqa: F401  (enters the models)
from gold_core.reasoning.mensuration.models import MODELS, Measures
from gold_core.reasoning.space import compounds, models  # noqa: F401  (enters the models)

_FITS = {2: 1e-7, 3: 2e-4}  # relative, by dimension: a solid is measured on a mesh
_TETHER = 3e-6  # keeps what the equations leave free near its start
_COSTS, _JOINING = {2: 2, 3: 10}, 150  # steps of work to build a thing, by dimension
_STARTS = 30
_ENOUGH = {2: 6, 3: 3}
_FAR = 50.0  # the residual of what can't be built
_TYPICAL = {"angle": 50.0, "count": 6.0}


class Instance:
    """The things, built from one choice of their parameters."""

    def __init__(self, chosen: Mapping[Quantity, float], build: Callable[[str], Measures]) -> None:
        self._chosen, self.measures = chosen, cache(build)

    def __call__(self, quantity: Quantity) -> float:
        if quantity in self._chosen:
            return self._chosen[quantity]
        return self.measures(quantity.names[0])[quantity.names[1]]

    def value(self, expr: Expr) -> float:
        """An expression, as measured."""
        with np.errstate(all="ignore"):
            return float(evaluate(expr, self))


class Construction:
    """Finds instances that meet some equations, and give a value to all that is `wanted`."""

    def __init__(
        self,
        things: Mapping[str, Thing],
        equations: Sequence[Equation],
        wanted: Expr,
        budget: Budget,
        slack: float = 0,
    ) -> None:
        self._things, self._budget = things, budget
        self._dimension = max(2, *(SHAPES[thing.shape].dimension for thing in things.values()))
        self._cost = sum(
            _COSTS[max(2, SHAPES[t.shape].dimension)] + _JOINING * bool(t.parts)
            for t in things.values()
        )
        self._slack = slack or _FITS[self._dimension]
        self._balances = [_balanced(equation) for equation in equations]
        self._named = quantities(*(side for e in equations for side in e), wanted)
        self._stated = {
            left: value
            for left, right in equations
            if isinstance(left, Quantity) and (value := constant(right)) is not None and value > 0
        }
        parameters = list(dict.fromkeys(self._parameters()))
        self._fixed = {q: self._stated[q] for q in parameters if q in self._stated}
        self._free = [q for q in parameters if q not in self._fixed]
        self._built = cache(lambda shape, values: MODELS[shape].build(*values))

    def instances(self) -> list[Instance]:
        """Several instances from different starts; none if the equations can't be met."""
        found, chance = [], random.Random(0)
        for attempt in range(_STARTS if self._free else 1):
            spread = 0.6 + attempt / 15
            start = [math.log(self._typical(q)) + chance.gauss(0, spread) for q in self._free]
            if instance := self._fitted(np.array(start)):
                found.append(instance)
            if len(found) == _ENOUGH[self._dimension]:
                break
        return found

    def near(self, values: Mapping[Quantity, float]) -> Instance | None:
        """One instance, fitted from some values that its parameters may have."""
        return self._fitted(
            np.array([math.log(values.get(q) or self._typical(q)) for q in self._free])
        )

    def _parameters(self) -> Iterator[Quantity]:
        for name, thing in self._things.items():
            if model := MODELS.get(thing.shape):
                yield from (attribute(name, parameter) for parameter in model.parameters)
        for quantity in self._named:
            owner = self._things[quantity.names[0]] if quantity.kind == "attribute" else None
            if not owner or not (owner.shape in MODELS or owner.parts):
                yield quantity

    def _typical(self, parameter: Quantity) -> float:
        """A size to start from: that of the stated lengths, the thing's own if it has some."""
        owner, name = parameter.names[0], parameter.names[-1]
        kinds = SHAPES[self._things[owner].shape].attributes if owner in self._things else {}
        kind = kinds.get(name, "length")
        if name == "spread" or kind in _TYPICAL:
            return _TYPICAL.get(kind, 1.0)
        sizes = [
            (q.names[0] == owner, math.log(value) / POWERS[kind_of(q, self._things)])
            for q, value in self._stated.items()
            if kind_of(q, self._things) in POWERS
        ]
        logs = [size for is_own, size in sizes if is_own] or [size for _, size in sizes] or [2.0]
        return math.exp(POWERS[kind] * sum(logs) / len(logs))

    def _instance(self, logs: NDArray[np.float64]) -> Instance:
        chosen = self._fixed | dict(zip(self._free, map(math.exp, logs), strict=True))

        def build(name: str) -> Measures:
            shape = (thing := self._things[name]).shape
            if thing.parts:
                parts = {part.thing: build(part.thing) for part in thing.parts}
                return compounds.measure(thing, self._things, parts)
            values = tuple(chosen[attribute(name, p)] for p in MODELS[shape].parameters)
            return self._built(shape, values)

        return Instance(chosen, build)

    def _residuals(self, logs: NDArray[np.float64]) -> list[float]:
        self._budget.check(self._cost)
        try:
            instance = self._instance(logs)
            gaps = [
                _size(left, instance) - _size(right, instance) for left, right in self._balances
            ]
        except (ValueError, ArithmeticError):
            gaps = [_FAR] * len(self._balances)
        return [gap if math.isfinite(gap) else _FAR for gap in gaps]

    def _fitted(self, logs: NDArray[np.float64]) -> Instance | None:
        with np.errstate(all="ignore"):
            gaps = self._residuals(logs)
            if len(logs) and _FAR not in gaps and max(map(abs, gaps), default=0) > self._slack / 10:
                start = logs - 1  # steps are taken from 1, to be the same size for every parameter
                logs = (
                    start
                    + leastsq(
                        lambda moved: [*self._residuals(start + moved), *(_TETHER * (moved - 1))],
                        np.ones(len(logs)),
                        full_output=True,
                        epsfcn=1e-12,
                        factor=1,
                        diag=np.ones(len(logs)),
                        maxfev=60 * (len(logs) + 1),
                    )[0]
                )
            if max(map(abs, self._residuals(logs)), default=0) > self._slack:
                return None
        try:
            instance = self._instance(logs)
            return instance if self._is_proper(instance) else None
        except (ValueError, ArithmeticError):
            return None

    def _is_proper(self, instance: Instance) -> bool:
        """Whether everything named is positive, and no polygon has collapsed to a line."""
        for name, thing in self._things.items():
            is_oblique = thing.shape in (
                "triangle",
                "lettered triangle",
                "parallelogram",
                "rhombus",
            )
            if is_oblique and instance.measures(name)["smallest angle"] < 0.25:
                return False
        for sides in self._balances:
            left, right = ([instance.value(term) for term in side] for side in sides)
            if abs(sum(left) - sum(right)) > 0.05 * min(
                map(abs, filter(None, left + right)), default=1
            ):
                return False  # it only looks right because one term dwarfs another
        least = {"count": -1e-6}
        return all(instance(q) > least.get(kind_of(q, self._things), 0) for q in self._named)


def _balanced(equation: Equation) -> tuple[list[Expr], list[Expr]]:
    """The terms of an equation, each moved to the side where it is added."""
    sides: tuple[list[Expr], list[Expr]] = ([], [])

    def place(expr: Expr, side: int) -> None:
        if isinstance(expr, Operation) and expr.operator in ("+", "-"):
            for n, term in enumerate(expr.operands):
                place(term, 1 - side if n and expr.operator == "-" else side)
        else:
            sides[side].append(expr)

    place(equation.left, 0)
    place(equation.right, 1)
    return sides


def _size(terms: list[Expr], instance: Instance) -> float:
    """A signed logarithm of a sum, in which products are linear and so quick to fit."""
    return math.asinh(1e9 * sum(evaluate(term, instance) for term in terms))
