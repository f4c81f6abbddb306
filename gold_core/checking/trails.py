"""Following a wrong value through the lines after it, as a marker gives follow-through credit."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gold_core.algebra.expressions import PI, Equation, Expr, Number, Operation, quantities
from gold_core.checking.fitting import Leeway, Options, Values, compute, fit, numbers_in, spread

_FEW, _MOST = 5, 300  # corrections of one number


class Trail(NamedTuple):
    """What a wrong line leads to.

    `beliefs` are the values that it gives to names. `corrections` say, for each number that comes
    from it, what that number should have been. The line of a trail that `is_latent` is true by
    itself, but may not be what is needed: it gives some other base, or its sum has a `slip`.
    """

    line: int
    beliefs: dict[Expr, Values]
    corrections: dict[float, Values]
    is_latent: bool = False
    slip: str | None = None
    is_a_sum: bool = False  # whose result is none of ours, with no slip that we know

    def through(self, calculation: Expr, result: float) -> "Trail":
        """The trail after a right calculation, whose result is wrong if its numbers are."""
        corrected = self._corrected(calculation)
        values = spread(corrected) if corrected else None
        if values is None:
            return self
        results = tuple(np.ravel(compute(calculation, values))[:_MOST].tolist())
        return self._replace(corrections=self.corrections | {result: results})

    def explains(
        self, equation: Equation, options: Options, keys: Mapping[Expr, Expr], leeway: Leeway
    ) -> bool:
        """Whether an equation holds with the names as believed, or with the numbers corrected."""
        believed = {
            name: (*self.beliefs[keys[name]], *values)
            for name, values in options.items()
            if keys[name] in self.beliefs
        }
        corrected = {
            number: (float(compute(number, {})), *values)
            for number, values in self._corrected(*equation).items()
        }
        return any(
            changed and fit(equation, {**options, **changed}, leeway) is not None
            for changed in (believed, corrected)
        )

    def shifts(self, claimed: float, true: float) -> bool:
        """Whether a value with no working is off by as much, or as many times, as this trail is."""
        for wrong, rights in list(self.corrections.items())[:1]:
            gaps = abs(claimed - true), abs(wrong - rights[0]) if len(rights) == 1 else math.nan
            return math.isclose(*gaps, rel_tol=0.02) or any(
                math.isclose(claimed * right, true * wrong, rel_tol=0.003)
                for right in rights[:_FEW]
            )
        return False

    def _corrected(self, *expressions: Expr) -> dict[Expr, Values]:
        return {
            part: corrections
            for part in written_values(*expressions)
            for wrong, corrections in self.corrections.items()
            if corrections and spells(part, wrong)
        }


def origin(
    trails: Sequence[Trail],
    equation: Equation,
    options: Options,
    keys: Mapping[Expr, Expr],
    leeway: Leeway,
) -> Trail | None:
    """The earliest trail that explains a wrong equation, alone or with the others."""
    plain = [trail for trail in trails if not trail.is_latent]
    latent = [trail for trail in trails if trail.is_latent]
    tried = [*plain, *([joined(plain)] if plain[1:] else []), *latent]
    return next((trail for trail in tried if trail.explains(equation, options, keys, leeway)), None)


def joined(trails: Sequence[Trail]) -> Trail:
    """The trails of the errors that have few corrections each, as one."""
    few = [t for t in trails if all(len(values) < _FEW for values in t.corrections.values())]
    return Trail(
        (few or trails)[0].line,
        {name: values for trail in few for name, values in trail.beliefs.items()},
        {wrong: values for trail in few for wrong, values in trail.corrections.items()},
    )


def written_values(*expressions: Expr) -> Iterator[Expr]:
    """The numbers of some expressions, with exact ones such as `10π` and `6√3` kept whole."""
    for expr in expressions:
        if not isinstance(expr, Operation):
            yield from numbers_in(expr)
            continue
        is_exact = expr.operands[-1] == PI or expr.operands[-1][0] == "sqrt"
        if expr.operator == "*" and is_exact and not quantities(expr):
            yield expr
        yield from written_values(*expr.operands)


def spells(written: Expr, value: float) -> bool:
    """Whether something that is written is a value, or that value rounded."""
    if not isinstance(written, Number):
        return math.isclose(compute(written, {}), value, rel_tol=1e-3)
    unit = 10.0 ** -len(written.text.partition(".")[2])
    return abs(written.value - value) <= (0.99 * unit if unit < 1 else min(0.499, abs(value) / 50))
