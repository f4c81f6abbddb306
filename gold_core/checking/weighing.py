"""From the findings on a whole solution to the verdict on each of its lines."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from gold_core.algebra.expressions import Equation, quantities
from gold_core.check_result import CheckedLine, Verdict
from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Standing, worst
from gold_core.checking.fitting import compute
from gold_core.checking.reference import Reference

_VERDICTS: dict[Standing, Verdict] = {Standing.TRUE: "true", Standing.UNREAD: "unread"}
_STRAY = (Standing.UNMATCHED, Standing.SUSPECT)
_NOT_OF_METHOD = ("calculation", "reason", "units", "accuracy")


def weigh(
    texts: Sequence[str], lines: Sequence[MarkedLine], references: Mapping[int, Reference]
) -> tuple[CheckedLine, ...]:
    """The verdicts on some lines, whose texts are as the student wrote them."""
    faults = _faults(lines)
    checked = []
    for text, line in zip(texts, lines, strict=True):
        reference = references[line.number]
        facts = (fact for finding in line.findings for fact in finding.facts)
        elements = dict.fromkeys(found for fact in facts for found in reference.elements_of(fact))
        if line.number in faults:
            checked.append(_false(text, tuple(elements), line, faults))
            continue
        unjudged = Finding(Standing.UNKNOWN, wording.BARE if line.values else wording.PROSE)
        found = worst(line.findings or [unjudged])
        verdict = _VERDICTS.get(found.standing, "unknown")
        checked.append(
            CheckedLine(
                text=text,
                verdict=verdict,
                comment=found.comment,
                elements=tuple(elements),
                is_step=line.is_step,
            )
        )
    return tuple(checked)


def _faults(lines: Sequence[MarkedLine]) -> dict[int, Finding]:
    """The false lines, and the doubtful ones that a false line shows to be wrong."""
    faults: dict[int, Finding] = {}
    for line in reversed(lines):
        if fault := _fault(line, [f for f in faults.values() if f.error not in _NOT_OF_METHOD[1:]]):
            faults[line.number] = fault
    for line in reversed(lines):
        if line.number in faults and (source := _source(line, faults[line.number], lines)):
            fault = faults[line.number]
            faults.setdefault(source.number, fault._replace(charge=wording.WRONG_SUM))
            faults[line.number] = fault._replace(follows=source.number)
    _blame_a_stray_run(lines, faults)
    claims = [line for line in lines if line.findings and line.text]
    for before, line in zip([None, *claims], claims, strict=False):
        found = worst(line.findings)
        if found.standing >= Standing.UNMATCHED and found.follows in faults:
            faults.setdefault(line.number, found)
        cause, fault = faults.get(before.number) if before else None, faults.get(line.number)
        if before and cause and fault and _applies(cause, fault):
            faults[line.number] = fault._replace(follows=before.number)
    return faults


def _fault(line: MarkedLine, later: list[Finding]) -> Finding | None:
    """What is wrong with a line, given the faults of the lines after it, the nearest last."""
    charged = [finding for finding in line.findings if finding.error]
    followers = [fault for fault in later if fault.follows == line.number]
    next_slip = later[-1].slip or "" if later else ""
    if line.standing < Standing.FALSE:
        for finding in charged:
            if finding.betrayed_by and re.search(finding.betrayed_by, next_slip):
                return finding._replace(slip=next_slip)
        charged = [f for f in charged if f.standing != Standing.UNKNOWN]
        if not charged or not (followers or (later and line.standing == Standing.SUSPECT)):
            return None
    own = [f for f in charged if f.follows != line.number and f.standing >= Standing.UNMATCHED]
    if own:
        return worst(own)
    fault = worst(charged)
    is_latent = fault.standing == Standing.TRUE
    return fault._replace(follows=None, slip=followers[-1].slip if is_latent else fault.slip)


def _blame_a_stray_run(lines: Sequence[MarkedLine], faults: dict[int, Finding]) -> None:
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


def _source(line: MarkedLine, fault: Finding, lines: Sequence[MarkedLine]) -> MarkedLine | None:
    """The line that worked out a wrong value which this one only repeats, if we missed it there."""
    if fault.error != "value" or fault.follows or not line.values:
        return None
    said = compute(line.values[-1].expr, {})
    above = [one for one in lines if one.number < line.number and one.values][-1:]
    for one in above:
        is_vouched = any(
            f.standing == Standing.TRUE and f.is_firm and _names(f) for f in one.findings
        )
        is_same = math.isclose(compute(one.values[-1].expr, {}), said, rel_tol=0.005)
        is_named_here = line.values[-1].name is not None and one.values[-1].name is None
        if is_same and not (is_vouched or is_named_here) and not one.is_step and one.has_working:
            return one
    return None


def _names(finding: Finding) -> bool:
    return any(isinstance(fact, Equation) and quantities(*fact) for fact in finding.facts)


def _applies(cause: Finding, fault: Finding) -> bool:
    """Whether a wrong equation is taken to put in numbers the wrong statement just before it."""
    return cause.error == "statement" and fault.error != "calculation" and fault.follows is None


def _false(
    text: str, elements: tuple[str, ...], line: MarkedLine, faults: dict[int, Finding]
) -> CheckedLine:
    fault = faults[line.number]
    follows, onward = None, fault.follows
    while onward in faults and onward != follows:
        follows, onward = onward, faults[onward].follows
    slip = None if follows else fault.slip
    comment = f"{fault.charge} It seems that {slip}." if slip else fault.charge
    return CheckedLine(
        text=text,
        verdict="false",
        comment=f"This follows from the error in line {follows}." if follows else comment,
        elements=elements,
        error=fault.error,
        slip=slip,
        follows=follows,
        is_step=line.is_step and (bool(follows) or fault.error in _NOT_OF_METHOD),
    )
