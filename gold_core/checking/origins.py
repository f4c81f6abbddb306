"""Where a wrong value began, when that is above the first line that is seen to be false."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from gold_core.algebra.expressions import Equation, Operation, quantities
from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Quoted, Standing, worst
from gold_core.checking.fitting import Leeway, compute, fit, numbers_in
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reference import Reference
from gold_core.checking.repairs import Blame, blamed

Faults = dict[int, Finding]  # by the number of the line

_STRAY = (Standing.UNMATCHED, Standing.SUSPECT)
_AS_ROUNDED = Leeway(slack=0.01)
_MOST_VALUES = 12


def trace_back(
    lines: Sequence[MarkedLine], faults: Faults, references: Mapping[int, Reference]
) -> None:
    """Add the lines that the faults come of, and let those faults follow from them."""
    for line in reversed(lines):
        fault, step = faults.get(line.number), references[line.number].step
        source = fault and _source(line, fault, lines, step)
        if fault and source and not _is_on_the_way(source, line, references[line.number]):
            faults.setdefault(source.number, fault._replace(charge=wording.WRONG_SUM))
            faults[line.number] = fault._replace(follows=source.number)
    _blame_a_stray_run(lines, faults)
    if faults:
        reference = references[min(faults)]
        _blame_a_sum(
            [one for one in lines if references[one.number] is reference], faults, reference
        )
    _blame_a_formula(lines, faults)


def _source(
    line: MarkedLine, fault: Finding, lines: Sequence[MarkedLine], step: float
) -> MarkedLine | None:
    """The line that worked out a wrong value which this one only repeats, if we missed it there."""
    if fault.error != "value" or fault.follows or not line.values:
        return None
    said = compute(line.values[-1].expr, {})
    above = [one for one in lines if one.number < line.number and one.values][-1:]
    for one in above:
        worked = compute(one.values[-1].expr, {})
        is_same = math.isclose(worked, said, rel_tol=0.005, abs_tol=step / 2)
        is_named_here = line.values[-1].name not in (None, one.values[-1].name)
        is_named_here = is_named_here and not any(finding.error for finding in one.findings)
        if is_same and not (_is_firm(one) or is_named_here) and not one.is_step and one.has_working:
            return one
    return None


def _is_on_the_way(source: MarkedLine, line: MarkedLine, reference: Reference) -> bool:
    """`360 − 152 = 208` is right for two angles together, until it is said to be one of them."""
    said = source.values[-1]
    units = [any(one.unit for one in amounts_in(each.text)[-1:]) for each in (source, line)]
    if units == [False, True] and reference.has_two_units:  # right, until it is given a unit
        ratios = [compute(said.expr, {}) / goal.value for goal in reference.goals if goal.value]
        if any(math.isclose(ratio, 10**n, rel_tol=0.005) for ratio in ratios for n in range(-6, 7)):
            return True
    is_a_square = any(math.isclose(g.value**2, compute(said.expr, {})) for g in reference.goals)
    if said.name is None and is_a_square and not line.has_working:  # until its root is not taken
        return True
    if said.name is not None or line.values[-1].name is None:
        return False
    expr = next((terms[0] for terms in source.chains[-1:]), said.expr)
    value, true = float(compute(said.expr, {})), [one.value for one in reference.attributes]
    if isinstance(expr, Operation) and expr.operator == "-" and reference.scene:
        is_of_a_total = compute(expr.operands[0], {}) % 180 == 0
        true += [2 * goal.value for goal in reference.goals if is_of_a_total]
    return any(math.isclose(value, one, rel_tol=0.002) for one in true)


def _blame_a_sum(lines: Sequence[MarkedLine], faults: Faults, reference: Reference) -> None:
    """A wrong value may have been worked out rightly from an earlier one that we let pass."""
    first = min(faults)
    if faults[first].error not in ("value", "quantity") or reference.doubt or not reference.goals:
        return
    blame = blamed(lines, first, reference) or _planned(lines, first, reference)
    line = next(one for one in lines if one.number == first)
    is_repeated = blame and blame.line.values and line.values and not line.has_working
    if blame and not (is_repeated and _is_on_the_way(blame.line, line, reference)):
        source, fault = blame.line.number, faults[first]
        faults[source] = Finding(Standing.FALSE, "", blame.charge, "value", blame.slip)
        faults[first] = fault._replace(follows=source)
        for one in lines:
            if source < one.number < first and _has_strayed(one):
                faults[one.number] = worst(one.findings)._replace(follows=source)


def _planned(lines: Sequence[MarkedLine], first: int, reference: Reference) -> Blame | None:
    """The words just above a wrong line, where that line shows them to be wrong."""
    ours = " ".join(step.reason for step in reference.steps).lower()
    needs_cosines = "pythag" not in ours and re.search("cosines|cosine rule", ours)
    wrong = next(line for line in lines if line.number == first)
    said = [compute(value.expr, {}) for value in wrong.values[-1:] if not wrong.has_working]
    for line in (line for line in lines if line.number == first - 1 and not line.has_working):
        if re.search(r"(?i)\bnot?\b|n'?t\b", line.text):
            continue
        is_copied = any(value in reference.stated_numbers for value in said)
        if is_copied and re.search(r"\b(?:same|equal|both)\b", line.text) and not _is_firm(line):
            return Blame(line, "These are not the same.")
        if needs_cosines and re.fullmatch(r"(?i)(?!.*cos).*pythag.*", line.text):
            return Blame(line, "Pythagoras' theorem needs a right angle.")
    return None


def _is_firm(line: MarkedLine) -> bool:
    """Whether a line says something true of a quantity that we are sure it means."""
    return any(f.standing == Standing.TRUE and f.is_firm and _names(f) for f in line.findings)


def _names(finding: Finding) -> bool:
    return any(isinstance(fact, Equation) and quantities(*fact) for fact in finding.facts)


def _blame_a_stray_run(lines: Sequence[MarkedLine], faults: Faults) -> None:
    """A wrong value with no working began where the lines before it left all of our values."""
    first = min(faults, default=0)
    if not first or faults[first].error != "value" or faults[first].follows:
        return
    *above, line = [one for one in lines if one.number <= first and (one.findings or one.values)]
    run = list(takewhile(_has_strayed, reversed(above)))
    if run and (not line.has_working or _has_strayed(line)):
        source = run[-1]
        for one in run:
            faults[one.number] = worst(one.findings)._replace(follows=source.number)
        faults[first] = faults[first]._replace(follows=source.number)
        faults[source.number] = faults[source.number]._replace(follows=None)


def _has_strayed(line: MarkedLine) -> bool:
    """Whether a line gives a value that is nothing in the problem, or only carries one on."""
    found = worst(line.findings) if line.findings else None
    return bool(line.values and found and found.error and found.standing in _STRAY)


def _blame_a_formula(lines: Sequence[MarkedLine], faults: Faults) -> None:
    """A formula that does not hold is wrong if the right numbers in it give the wrong value."""
    wrong = [n for n in sorted(faults) if not faults[n].quoted][:1]
    if not wrong or faults[wrong[0]].error not in ("value", "quantity"):
        return
    doubted = [(one, f) for one in lines if one.number < wrong[0] for f in one.findings if f.quoted]
    for line, finding in reversed(doubted):
        below = [one for one in lines if one.number > line.number]
        if finding.quoted and _gives(finding.quoted, _values_of(below, faults)):
            fault = faults[wrong[0]]
            faults[line.number] = finding._replace(slip=fault.slip, follows=None)
            faults[wrong[0]] = fault._replace(follows=line.number)
            return


def _values_of(lines: Sequence[MarkedLine], faults: Faults) -> list[float]:
    """What some lines arrive at, apart from the values that they rightly give to names."""
    found = [
        float(compute(value.expr, {}))
        for line in lines
        for value in line.values
        if line.number in faults or line.standing > Standing.TRUE or value.name is None
    ]
    leads = (terms[0] for line in lines[:1] for terms in line.chains)  # which take it on at once
    found += [number.value for term in leads for number in numbers_in(term)[:1]]
    return list(dict.fromkeys(found))[:_MOST_VALUES]


def _gives(formula: Quoted, values: Sequence[float]) -> bool:
    """Whether a formula holds with one of some values for a name, and right ones for the rest."""
    for name, right in formula.inputs.items():
        new = [v for v in values if not any(math.isclose(v, r, rel_tol=0.01) for r in right)]
        if fit(formula.equation, {**formula.inputs, name: new}, _AS_ROUNDED) is not None:
            return True
    return False
