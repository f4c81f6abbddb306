"""Following a wrong value through the lines after it, as a marker gives follow-through credit."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gold_core.algebra.expressions import Equation, Expr, Number
from gold_core.checking.fitting import Leeway, Options, Values, compute, fit, numbers_in, spread

_MOST = 300  # corrections of one number


class Trail(NamedTuple):
    """What a wrong line leads to.

    `beliefs` are the values that it gives to names. `corrections` say, for each number that comes
    from it, what that number should have been. The line of a trail that `is_latent` is true of
    some base or height, but may not be of the one that is needed.
    """

    line: int
    beliefs: dict[Expr, Values]
    corrections: dict[float, Values]
    is_latent: bool = False

    def through(self, calculation: Expr, result: float) -> "Trail":
        """The trail after a right calculation, whose result is wrong if its numbers are."""
        corrected = self._corrected(calculation)
        values = spread(corrected) if corrected else None
        if values is None:
            return self
        results = tuple(np.ravel(compute(calculation, values))[:_MOST].tolist())
        return self._replace(corrections={result: results, **self.corrections})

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
        """Whether a value with no working is off by just as much as a number of this trail."""
        for wrong, rights in self.corrections.items():
            if len(rights) == 1 and not self.is_latent:
                gaps = abs(claimed - true), abs(wrong - rights[0])
                products = claimed * rights[0], true * wrong
                return math.isclose(*gaps, rel_tol=0.02) or math.isclose(*products, rel_tol=0.005)
        return False

    def _corrected(self, *expressions: Expr) -> dict[Expr, Values]:
        return {
            number: corrections
            for number in numbers_in(*expressions)
            for wrong, corrections in self.corrections.items()
            if corrections and _spells(number, wrong)
        }


def origin(
    trails: Sequence[Trail],
    equation: Equation,
    options: Options,
    keys: Mapping[Expr, Expr],
    leeway: Leeway,
) -> int | None:
    """The earliest line whose error explains a wrong equation, alone or with the others."""
    plain = [trail for trail in trails if not trail.is_latent]
    latent = [trail for trail in trails if trail.is_latent]
    for group in (plain, latent):
        for trail in [*group, *([joined(group)] if group[1:] else [])]:
            if trail.explains(equation, options, keys, leeway):
                return trail.line
    return None


def joined(trails: Sequence[Trail]) -> Trail:
    """The trails of the errors that have few corrections each, as one."""
    few = [t for t in trails if all(len(values) < 5 for values in t.corrections.values())]
    return Trail(
        (few or trails)[0].line,
        {name: values for trail in few for name, values in trail.beliefs.items()},
        {wrong: values for trail in few for wrong, values in trail.corrections.items()},
    )


def _spells(number: Number, value: float) -> bool:
    """Whether a number is a value, or that value rounded."""
    unit = 10.0 ** -len(number.text.partition(".")[2])
    return abs(number.value - value) <= (0.99 * unit if unit < 1 else min(0.499, abs(value) / 50))
