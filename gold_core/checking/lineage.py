"""A solution's calculations, each with the earlier ones whose results it takes."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    number,
    quantities,
    square,
)
from gold_core.checking.findings import MarkedLine, Standing
from gold_core.checking.fitting import compute, roots
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.trails import spells, written_values

CONSTANTS = frozenset((0, 0.5, 1, 2, 3, 4, 90, 180, 360, 3.14, 3.142, 22, 7))  # of formulas
_BETWEEN_UNITS = (10, 100, 1000, 1e4, 1e5, 1e6)
_MOST_SUMS = 30
_MOST_NUMBERS = 8  # of one calculation
_MOST_PARTNERS = 16


@dataclass(eq=False)
class Sum:
    """A calculation and its result. One that `is_silent` was done in the head, by our guess."""

    line: MarkedLine
    expr: Expr | Equation  # an equation's result is its root
    result: float
    inputs: dict[Expr, "Sum"] = field(default_factory=dict)
    is_silent: bool = False
    name: str = ""  # that the student gives the result
    is_in_words: bool = False  # it is a number in a sentence, with no calculation

    @property
    def sides(self) -> tuple[Expr, ...]:
        """Its expression, or the two of its equation."""
        return tuple(self.expr) if isinstance(self.expr, Equation) else (self.expr,)

    def sources(self) -> set["Sum"]:
        """The calculations that it rests on, however far back."""
        found: set[Sum] = set()
        waiting = list(self.inputs.values())
        while waiting:
            if (one := waiting.pop()) not in found:
                found.add(one)
                waiting += one.inputs.values()
        return found


def sums_in(lines: Sequence[MarkedLine], stated: Collection[float]) -> list[Sum]:
    """The calculations of some lines, in order. `stated` are the question's own numbers."""
    sums: list[Sum] = []
    written = (one for line in lines for one in _of_line(line, stated))
    for _, one in zip(range(_MOST_SUMS), written, strict=False):
        for part in list(dict.fromkeys(written_values(*one.sides)))[:_MOST_NUMBERS]:
            is_within = any(part in getattr(whole, "operands", ()) for whole in one.inputs)
            if is_within:
                continue
            if source := _source(part, one.line, sums, stated):
                sums += [source] * (source not in sums)
                one.inputs[part] = source
        if one.inputs or one.name or not isinstance(one.expr, Number) or one.result not in stated:
            sums.append(one)
    return sums


def _of_line(line: MarkedLine, stated: Collection[float]) -> list[Sum]:
    found = [one for terms in line.chains for one in _written(line, terms)]
    if line.standing in (Standing.UNKNOWN, Standing.UNREAD) and not re.search("[=≈]", line.text):
        values = [one.value for one in amounts_in(re.sub(r"\bx(?=\d)", "", line.text))]
        if len(re.findall("[a-z]{2,}", line.text)) > 1 and not line.has_working:
            own = [value for value in values if value not in stated or len(values) == 1]
            return [Sum(line, number(value), value, is_in_words=True) for value in own[:4]]
    return found


def _written(line: MarkedLine, terms: Sequence[Expr]) -> Iterator[Sum]:
    names = quantities(*terms)
    is_open = any(quantities(term) and not isinstance(term, Quantity) for term in terms[:2])
    found: list[Sum] = []
    for term in (term for term in terms if not quantities(term)):
        value = float(compute(term, {}))
        if found and math.isclose(value, found[-1].result, rel_tol=0.02):
            found[-1].result = value
        elif math.isfinite(value):
            found.append(Sum(line, term, value))
    if found and isinstance(terms[0], Quantity):
        found[-1].name = terms[0].names[0]
    yield from found
    if is_open and len(names) == 1 and terms[1:]:
        equation = Equation(terms[0], terms[1])
        yield from (Sum(line, equation, root) for root in roots(equation, names[0], {})[:1])


def _source(part: Expr, line: MarkedLine, sums: list[Sum], stated: Collection[float]) -> Sum | None:
    """A given or a constant is taken for a result only if nothing has used that yet."""
    value = float(compute(part, {}))
    used = {source for one in sums for source in one.inputs.values()}
    is_known = value in stated or value in CONSTANTS
    for one in reversed(sums):
        if spells(part, one.result) and not (is_known and one in used):
            return one
    if is_known:
        return None
    for expr, inputs in _in_the_head([one for one in sums if one not in used], stated):
        result = float(compute(expr, {}))
        if spells(part, result):
            return Sum(line, expr, result, inputs, is_silent=True)
    return None


def _in_the_head(
    unused: list[Sum], stated: Collection[float]
) -> Iterator[tuple[Expr, dict[Expr, Sum]]]:
    """What one more step makes of the results that are still to be used, the likeliest first."""
    results: dict[Expr, Sum] = {number(one.result): one for one in unused[-6:]}
    if len(results) > 2:
        total, *others = results
        for other in others:
            total = Operation("+", (total, other))
        yield total, results
    givens = sorted(stated)[:_MOST_PARTNERS]
    for last in list(results)[:-3:-1]:
        own = {last: results[last]}
        yield from ((expr, own) for expr in (Operation("sqrt", (last,)), square(last)))
        for other in (other for other in results if other != last):
            yield from ((expr, own | {other: results[other]}) for expr in _pairs(last, other))
            yield Operation("+", (square(last), square(other))), own | {other: results[other]}
        for value in (*givens, 2, 90, 180, *(2 * given for given in givens)):
            yield from ((expr, own) for expr in _pairs(last, number(value)))
        for factor in (*map(number, _BETWEEN_UNITS), PI):
            yield from ((Operation(sign, (last, factor)), own) for sign in "*/")


def _pairs(one: Expr, other: Expr) -> Iterator[Expr]:
    yield from (Operation(sign, (one, other)) for sign in "+-*/")
    yield Operation("-", (other, one))
