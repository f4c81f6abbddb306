"""The unit and the rounding of an answer whose value can't be judged."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.presentation import judge_accuracy
from gold_core.checking.reading.amounts import Written, amounts_in
from gold_core.checking.reference import Reference
from gold_core.checking.sections import Target
from gold_core.text.instructions import take_instructions
from gold_core.text.spelling import normalise
from gold_core.text.units import METRES, UNITS, length_unit

_ASKED = re.compile(
    r"(?i)\b(?:find|calculate|work out|what is|determine|compute) (?:the |its )?(?:[a-z]+ ){0,2}?"
    r"(area|volume|perimeter|circumference|length|height|radius|diameter|hypotenuse|distance"
    r"|width|depth)\b(?! (?:and|ratio|scale))|\bhow (far|high|tall|wide|deep)\b|\bwhat (area)\b"
)
_ASKING = re.compile(r"(?i)\b(?:find|calculate|work out|what|determine|compute|how|hence|show)\b")
_NOUNS = {"length": "A length", "area": "An area", "volume": "A volume"}
_ENDS_IN_A_UNIT = re.compile(
    r"[\dπ] ?(?:[cmk]?m|ft|yd)(?:\^?[23]|[²³])?"
    r"\W*(?:$|apart|high|long|tall|away|\(?(?:to )?\d ?[ds])"
)
_BETWEEN_UNITS = (*(10.0**n for n in range(1, 10)), 3, 9, 12, 27, 36, 144, 1728)


def judge_ending(lines: Sequence[MarkedLine], reference: Reference, target: Target) -> None:
    """Make a last line false whose unit or rounding can't be right, if one thing is asked."""
    question, written = reference.result.text, [line for line in lines if line.text]
    if not written or len(_ASKING.findall(question)) > 1 or re.search(r"\b[ab]\)", question):
        return
    line, amounts = written[-1], amounts_in(written[-1].text)
    if not amounts or line.is_check or line.standing in (Standing.UNREAD, Standing.FALSE):
        return
    if charge := _why_not_the_unit(written, reference):
        line.findings.append(Finding(Standing.FALSE, "", charge, "units"))
    elif not re.search(r"(?i)\b(?:and|are|lengths|sides|angles)\b", _ASKING.split(question)[-1]):
        _judge_rounding(written, question, target)


def _why_not_the_unit(lines: Sequence[MarkedLine], reference: Reference) -> str:
    line, question = lines[-1], reference.result.text
    asked, last = _ASKED.search(question), _offered(line)
    if not asked or not last or last.unit not in UNITS or not _ENDS_IN_A_UNIT.search(line.text):
        return ""
    noun = asked[asked.lastindex or 1].lower()
    wanted, given = noun if noun in _NOUNS else "length", UNITS[last.unit].dimension
    theirs = [amount for one in lines for amount in amounts_in(one.text) if amount is not last]
    kinds = {UNITS[amount.unit].dimension for amount in theirs if amount.unit in UNITS}
    is_named = line.is_answer or re.match(rf"(?i)(?:so |the |total )*{noun}\b", line.text)
    if given != wanted:
        names_another = re.search(
            r"(?i)[a-z]{4}|[a-z] ?=", re.sub(r"(?i)total|about", "", line.text)
        )
        is_offered = is_named or not (names_another or wanted in kinds)
        return f"{_NOUNS[wanted]} is not in {last.unit}." if is_offered and given in _NOUNS else ""
    ours = {length_unit(amount.unit or "") for amount in amounts_in(question)} - {None}
    base = length_unit(last.unit)
    if reference.has_picture or reference.has_two_units or len(ours) != 1 or base in ours:
        return ""
    values = [one.value for one in (*amounts_in(question), *theirs, last)][:60]
    is_converted = not {*values}.isdisjoint(_BETWEEN_UNITS[1:9]) or any(
        math.isclose(a, b * factor, rel_tol=0.01)
        for a in values
        for b in (last.value, *(one.value for one in theirs if one.unit == last.unit))
        for factor in _factors(base or "", *filter(None, ours))
    )
    is_worked = any(math.isclose(one.value, last.value, rel_tol=0.02) for one in theirs)
    if is_converted or not is_worked or _uses_other_givens(theirs, question, base or ""):
        return ""
    return f"The lengths are in {ours.pop()}, and nothing here changes them to {base}."


def _factors(unit: str, other: str) -> list[float]:
    """What a length, an area or a volume in one unit is multiplied by, to be in another."""
    return [(METRES[unit] / METRES[other]) ** power for power in (1, 2, 3)]


def _uses_other_givens(theirs: Sequence[Written], question: str, unit: str) -> bool:
    """Whether a student has put one of the question's lengths into their own unit."""
    givens = [one for one in amounts_in(question) if one.unit in METRES]
    return any(
        math.isclose(one.value * _factors(unit, given.unit or "")[0], given.value * share)
        for one in theirs
        for given in givens
        for share in (1, 0.5, 2)
    )


def _offered(line: MarkedLine) -> Written | None:
    """The last amount, leaving out a remark such as `(2 d.p.)`."""
    text = re.sub(r"(?i)(?<![\d.])\d ?(?:d\.?p|s\.?f|dec|sig).*", "", line.text)
    count = len(amounts_in(text))
    return next(iter(amounts_in(line.text)[count - 1 : count]), None)


def _judge_rounding(lines: Sequence[MarkedLine], question: str, target: Target) -> None:
    """The student's own fullest value is taken for the true one."""
    asked, last = take_instructions(normalise(question))[1], _offered(lines[-1])
    if not last or not last.digits or not lines[-1].values or asked.is_exact:
        return
    if asked.nearest and last.unit != asked.nearest:
        return
    above = [one for line in lines[-2:] for one in amounts_in(line.text) if one.digits]
    near = [one for one in above if math.isclose(one.value, last.value, rel_tol=0.06)]
    fullest = max(near, key=lambda one: len(one.digits))
    is_worked_on = fullest is not last and not math.isclose(
        fullest.value, last.value, abs_tol=10.0 ** -len(last.digits.partition(".")[2])
    )
    if not is_worked_on and near[-1].value == last.value:
        own = replace(target, instructions=asked, unit=last.unit, steps=())
        list(judge_accuracy(lines, last, near, fullest.value, own))
