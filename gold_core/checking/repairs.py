"""Which calculation a wrong answer comes of: the one whose mending makes the answer right."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    number,
    quantities,
)
from gold_core.checking import wording
from gold_core.checking.attributes import called
from gold_core.checking.findings import MarkedLine, Standing
from gold_core.checking.fitting import compute, numbers_in
from gold_core.checking.lineage import CONSTANTS, Sum, sums_in
from gold_core.checking.names import ON_THE_WAY
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reading.nouns import DRAWN
from gold_core.checking.reference import Reference
from gold_core.checking.slips import without_slips
from gold_core.checking.unaided.givens import miscopy_in

_MOST_CHANGES = 150  # of one calculation
_MOST_MENDED = 8  # calculations
_FACTORS = (2, 1 / 2, 1 / 3, 3)  # that a formula may have lost or gained
_WHOLES = (
    r"(?:area of |volume of )?(?:triangle|trapez\w+|kite|rhombus|semi ?circle|cone|pyramid|sphere"
    r"|hemi\w*)(?: area| volume)?|perimeter|circumference|radius|diameter"
)
_OTHER_SIGNS = {"+": "-*", "-": "+", "*": "+/^", "/": "*", "^": "*"}
_PLAIN = (*CONSTANTS, 10, 100, 1000)  # numbers that any sentence may have
_NOT_NEEDED = "The {:.6g} that comes in here is not what is needed."
_WRONG_NUMBER = "The arithmetic is right, but {right:g} is needed in place of {wrong:g}."

Change = tuple[Expr, str, str | None]  # a calculation, what was wrong with it, and the slip


class Blame(NamedTuple):
    """A line that went wrong, and how."""

    line: MarkedLine
    charge: str
    slip: str | None = None


def blamed(lines: Sequence[MarkedLine], first: int, reference: Reference) -> Blame | None:
    """The line above the `first` false one that its value went wrong in, if any is seen to."""
    sums = sums_in(lines, reference.stated_numbers)
    own = [one for one in sums if one.line.number == first]
    sources = set(own).union(*(one.sources() for one in own))
    needed = (*reference.on_the_way, *(goal.value for goal in reference.goals))
    earlier = [one for one in sums if one in sources and one.line.number < first]
    for one in earlier:
        if blame := _mended(one, _by_its_name(one, reference), sums, reference):
            return blame
    right = [one for one in sources if _is_among(one.result, needed)]
    right = [one for one in right if one.result not in reference.stated_numbers]  # as by chance
    vouched = set(right).union(*(one.sources() for one in right))
    suspects = [one for one in sums if one in sources - vouched]
    above = [one for one in earlier if one in suspects and not one.is_silent]
    miscopy = miscopy_in(lines, reference) if above else None
    if miscopy and any(one.line is miscopy[0] for one in above):
        return Blame(*miscopy)
    for one in suspects[: -_MOST_MENDED - 1 : -1]:
        if blame := _mended(one, _changes(one, reference), sums, reference):
            return blame if one in earlier else _announced(lines, one, needed, reference)
    for one in (one for one in above if one.is_in_words and not _is_plausible(one, reference)):
        if one.result not in _PLAIN or any(one in s.inputs.values() for s in sums if s.is_silent):
            return Blame(one.line, _NOT_NEEDED.format(one.result))
    untrue = [one for one in above if not _is_true(one, reference) and not one.is_in_words]
    by_chance = [one for one in above if one.result in reference.stated_numbers]
    for one in (one for one in untrue + by_chance if not _is_repeated(one)):
        if blame := _mended(one, _results(needed, wording.WRONG_SUM), sums, reference):
            return blame
    for one in untrue:
        unmatched = [f for f in one.line.findings if f.standing >= Standing.UNMATCHED]
        if unmatched and all(len(quantities(*terms)) < 2 for terms in one.line.chains):
            return Blame(one.line, unmatched[0].charge or wording.WRONG_SUM, unmatched[0].slip)
        if _leads_nowhere(one, needed, reference):
            return Blame(one.line, wording.WRONG_SUM)
    return next(filter(None, (_announced(lines, one, needed, reference) for one in own)), None)


def _by_its_name(one: Sum, reference: Reference) -> list[Change]:
    """What a result would be if it were what the student calls it, as in `perimeter = 30 + 20`."""
    if one.is_in_words and (
        said := re.search(r"\b(area|vol)\w* .*(?:x|times|by) ?\d", one.line.text)
    ):
        power = 2 if said[1] == "area" else 3
        return _results([one.result**power], "Areas scale by the square, and volumes by the cube.")
    is_a_root = any(isinstance(source.expr, Equation) for source in one.sources())
    if not one.name or is_a_root or one.name in reference.letters.variables:
        return []
    own = [found.value for found in called(one.name.split()[-1], reference.attributes)]
    is_taken = one.line.standing > Standing.TRUE or any(
        ON_THE_WAY in finding.comment for finding in one.line.findings
    )
    if is_taken and re.fullmatch(_WHOLES, one.name):
        own += [one.result * factor for factor in _FACTORS]
    charge = f"This is not the “{one.name}” that is needed."
    return [] if _is_among(one.result, own) or not own else _results(own, charge)


def _results(values: Iterable[float], charge: str) -> list[Change]:
    return [(number(value), charge, None) for value in values]


def _announced(
    lines: Sequence[MarkedLine], one: Sum, needed: Sequence[float], reference: Reference
) -> Blame | None:
    """The words just above a wrong calculation that bring in a number which is none of ours."""
    before = [line for line in lines if line.number < one.line.number and line.text][-1:]
    own = [
        n.value for n in numbers_in(*one.sides) if n not in one.inputs or one.inputs[n].is_silent
    ]
    true = (*needed, *reference.stated_numbers, *CONSTANTS)
    for line in (line for line in before if line.standing > Standing.TRUE):
        for amount in amounts_in(re.sub(r"\bx(?=\d)", "", line.text)):
            if _is_among(amount.value, own) and not _is_among(amount.value, true):
                return Blame(line, _NOT_NEEDED.format(amount.value))
    return None


def _is_among(value: float, values: Sequence[float]) -> bool:
    return any(math.isclose(value, other, rel_tol=0.003) for other in values)


def _is_true(one: Sum, reference: Reference) -> bool:
    measured = (measure.value for measure in reference.of_kinds(DRAWN))
    true = (*reference.stated_numbers, *measured, *(a.value for a in reference.attributes))
    converted = (*reference.on_the_way, *(goal.value for goal in reference.goals))
    factors = [10.0**n for n in range(-6, 7)] if reference.has_two_units else []
    return _is_among(one.result, [*true, *(v * f for v in converted for f in factors)])


def _is_repeated(one: Sum) -> bool:
    """Whether a value alone was worked out above, or given."""
    is_new = not one.name and all(source.is_silent for source in one.inputs.values())
    return isinstance(one.expr, Number) and not is_new


def _is_plausible(one: Sum, reference: Reference) -> bool:
    """Whether a result is true of something, or is half a side or an overhang, or a total."""
    stated = (0, *reference.stated_numbers)
    halves = [abs(a - b) / 2 for a in stated for b in stated]
    return one.result in (*halves, sum(stated)) or _is_true(one, reference)


def _leads_nowhere(one: Sum, needed: Sequence[float], reference: Reference) -> bool:
    """A quotient that does not come out, and from which no one step gives a value of ours."""
    if one.expr[0] != "/" or one.result * 20 % 1 == 0:
        return False
    value, partners = one.result, (*reference.stated_numbers, *needed, 2, 90, 180, 360, math.pi)
    steps = [value**2, abs(value) ** 0.5]
    steps += [step for p in partners if p for step in (value * p, value / p, p / value, value + p)]
    return abs(value) > 1 and not any(_is_among(step, needed) for step in steps)


def _mended(
    one: Sum, changes: Iterable[Change], sums: Sequence[Sum], reference: Reference
) -> Blame | None:
    if isinstance(one.expr, Equation):
        return None
    goals = [abs(goal.value) for goal in reference.goals]
    for expr, charge, slip in islice(changes, _MOST_CHANGES):
        values = {one: float(compute(expr, {}))}
        for later in sums[sums.index(one) + 1 :]:
            changed = {part: values[s] for part, s in later.inputs.items() if s in values}
            if changed and not isinstance(later.expr, Equation):
                values[later] = float(compute(later.expr, changed))
        if sums[-1] in values and _is_among(abs(values[sums[-1]]), goals):
            return Blame(one.line, charge, slip)
    return None


def _changes(one: Sum, reference: Reference) -> Iterator[Change]:
    """A common slip undone, another of the question's numbers, or another operation."""
    expr = one.sides[0]
    for changed, slip in without_slips(expr, reference.radii):
        yield changed, wording.WRONG_SUM, slip
    if not quantities(expr):
        yield from _altered(expr, one, sorted(reference.stated_numbers))


def _altered(expr: Expr, one: Sum, stated: Sequence[float]) -> Iterator[Change]:
    if isinstance(expr, Number) and expr not in one.inputs and expr.text != "π":
        for right in stated if expr != one.expr and expr.value not in (90, 180, 360) else ():
            yield number(right), _WRONG_NUMBER.format(right=right, wrong=expr.value), None
    if not isinstance(expr, Operation):
        return
    if len(expr.operands) == 2:
        for sign in _OTHER_SIGNS.get(expr.operator, ""):
            if sign != "^" or compute(expr.operands[1], {}) in (2, 3):
                yield expr._replace(operator=sign), wording.WRONG_SUM, None
    if expr.operator == "^" and (power := compute(expr.operands[1], {})) in (2, 3):
        yield expr._replace(operands=(expr.operands[0], number(5 - power))), wording.WRONG_SUM, None
    for n, operand in enumerate(expr.operands[: 1 if expr.operator == "^" else None]):
        for changed, charge, slip in _altered(operand, one, stated):
            operands = (*expr.operands[:n], changed, *expr.operands[n + 1 :])
            yield expr._replace(operands=operands), charge, slip
