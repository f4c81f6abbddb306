"""Following a wrong value through the lines after it, as a marker gives follow-through credit."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gold_core.algebra.expressions import Equation, Expr, Number
from gold_core.checking.fitting import Leeway, Options, compute, fit, numbers_in, spread

Values = tuple[float, ...]
_MOST = 300  # corrections of one number


class Trail(NamedTuple):
    """What a wrong line leads to.

    `beliefs` are the values that it gives to names. `corrections` say, for each number that comes
    from it, what that number should have been.
    """

    line: int
    beliefs: Mapping[Expr, Values]
    corrections: Mapping[float, Values]

    def corrected(self, *expressions: Expr) -> dict[Expr, Values]:
        """The numbers of some expressions that come from this trail, with their corrections."""
        return {
            number: corrections
            for number in numbers_in(*expressions)
            for wrong, corrections in self.corrections.items()
            if corrections and _spells(number, wrong)
        }

    def through(self, calculation: Expr, result: float) -> "Trail":
        """The trail after a right calculation, whose result is wrong if its numbers are."""
        corrected = self.corrected(calculation)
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
            if keys.get(name) in self.beliefs
        }
        if believed and fit(equation, {**options, **believed}, leeway) is not None:
            return True
        corrected = {
            number: (number.value, *values)  # type: ignore[union-attr]
            for number, values in self.corrected(*equation).items()
        }
        return bool(corrected) and fit(equation, {**options, **corrected}, leeway) is not None


def origin(
    trails: Sequence[Trail],
    equation: Equation,
    options: Options,
    keys: Mapping[Expr, Expr],
    leeway: Leeway,
) -> int | None:
    """The earliest line whose error explains a wrong equation, alone or with the others."""
    for trail in [*trails, *([_joined(trails)] if trails[1:] else [])]:
        if trail.explains(equation, options, keys, leeway):
            return trail.line
    return None


def _joined(trails: Sequence[Trail]) -> Trail:
    """The trails of the errors that have one correction each, as one."""
    plain = [t for t in trails if all(len(values) == 1 for values in t.corrections.values())]
    return Trail(
        (plain or trails)[0].line,
        {name: values for trail in plain for name, values in trail.beliefs.items()},
        {wrong: values for trail in plain for wrong, values in trail.corrections.items()},
    )


def _spells(number: Number, value: float) -> bool:
    """Whether a number is a value, or that value rounded."""
    unit = 10.0 ** -len(number.text.partition(".")[2])
    return abs(number.value - value) <= (0.99 * unit if unit < 1 else min(0.499, abs(value) / 50))
