"""From the findings on a whole solution to the verdict on each of its lines."""

import re
from collections.abc import Mapping, Sequence

from gold_core.check_result import CheckedLine, Verdict
from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Standing, worst
from gold_core.checking.origins import trace_back
from gold_core.checking.reference import Reference

_VERDICTS: dict[Standing, Verdict] = {Standing.TRUE: "true", Standing.UNREAD: "unread"}
_NOT_OF_METHOD = ("calculation", "reason", "units", "accuracy")


def weigh(
    texts: Sequence[str], lines: Sequence[MarkedLine], references: Mapping[int, Reference]
) -> tuple[CheckedLine, ...]:
    """The verdicts on some lines, whose texts are as the student wrote them."""
    faults = _faults(lines, references)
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


def _faults(lines: Sequence[MarkedLine], references: Mapping[int, Reference]) -> dict[int, Finding]:
    """The false lines, and the doubtful ones that a false line shows to be wrong."""
    faults: dict[int, Finding] = {}
    for line in reversed(lines):
        if fault := _fault(line, [f for f in faults.values() if f.error not in _NOT_OF_METHOD[1:]]):
            faults[line.number] = fault
    trace_back(lines, faults, references)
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
