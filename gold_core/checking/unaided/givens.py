"""Givens that a student misquotes, miscopies or plainly misuses."""

import math
import re
from collections.abc import Sequence
from itertools import permutations

import numpy as np

from gold_core.algebra.expressions import Operation
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.fitting import numbers_in
from gold_core.checking.lineage import CONSTANTS
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reading.idioms import IS, with_links
from gold_core.checking.reading.lines import read_line
from gold_core.checking.reading.pupils import retyped
from gold_core.checking.reference import Reference

_STATEMENT = re.compile(
    rf"(?:(?:and|[Ii]f|[Gg]iven|[Ww]e know|the|side|length of|measure of) +)*m?"
    rf"(?P<name>∠[A-Z]{{3}}|[A-Z]{{2}}) *[={IS}] *(?P<value>\d+(?:\.\d+)?)(?:\{{\w+\}})?"
    r"(?: +given)?"
)
_CHANGES = re.compile(
    r"(?i)\b(?:fold|mov|rotat|slid|slip|increas|decreas|doubl|halv|enlarg|stretch|pull|chang|new"
    r"|instead|then|after|scale|arc)|\(?\b[ab]\)"
)
_DIAMETER = re.compile(
    r"(?i)\bdiameter (?:of |is |= ?)?(\d+(?:\.\d+)?)|(\d+(?:\.\d+)?) ?\w+ in diameter"
)
_IN_ANOTHER_UNIT = [share * 10.0**n for n in range(-3, 4) for share in (1, 2)]  # perhaps halved
_MOST_NUMBERS = 20


def judge_givens(lines: Sequence[MarkedLine], reference: Reference) -> None:
    """Make the lines false that misquote, miscopy or plainly misuse one of the givens."""
    question = reference.result.text
    givens = {} if _CHANGES.search(question) else _stated_in(question, reference)
    for line in lines:
        for name, value in _stated_in(line.text, reference, is_claimed=True).items():
            if name in givens and not _is_the_same(value, givens[name], line.text, question):
                charge = f"The question gives {name} as {givens[name]:g}, not {value:g}."
                line.findings.append(Finding(Standing.FALSE, "", charge, "statement"))
    if reference.has_picture or re.search(r"(?i)figure|diagram|shown", question):
        return
    for found in (miscopy_in(lines, reference), _diameter_squared(lines, question)):
        if found:
            found[0].findings.append(Finding(Standing.FALSE, "", found[1], "statement"))


def miscopy_in(lines: Sequence[MarkedLine], reference: Reference) -> tuple[MarkedLine, str] | None:
    """A sum with a number from nowhere, which is one digit off a given that is never used."""
    stated = {amount.value for amount in amounts_in(reference.result.text)}
    stated |= reference.stated_numbers if reference.has_picture else set()
    written = {float(n) for line in lines for n in re.findall(r"\d+(?:\.\d+)?", retyped(line.text))}
    unused = sorted(
        given for given in stated - written if given > 0 and given not in (90, 180, 360)
    )
    scaled = {round(n * k, 6) for n in written for k in _IN_ANOTHER_UNIT if reference.has_two_units}
    unused = [given for given in unused if given not in scaled or given >= 1e4]
    known = set(stated)
    for line in lines if unused and len(stated) <= _MOST_NUMBERS else ():
        for terms in line.chains:
            sums = [term for term in terms if isinstance(term, Operation)]
            numbers = [one.value for one in numbers_in(*sums[:1])]
            is_beside_another = not known.isdisjoint(numbers)
            for value in (
                n for n in numbers if is_beside_another and n not in {*known, *CONSTANTS}
            ):
                meant = [given for given in unused if _is_a_digit_off(value, given)]
                if meant and not _comes_of(value, known):
                    return line, f"The question has {meant[0]:g}, not {value:g}."
            known |= {one.value for one in numbers_in(*terms)}
        known |= {amount.value for amount in amounts_in(line.text)}
    return None


def _is_a_digit_off(value: float, given: float) -> bool:
    """One digit is changed, two are swapped, or one of a long number's noughts is lost."""
    one, other = f"{value:.10g}", f"{given:.10g}"
    if len(one) != len(other):
        return given >= 1e4 and math.isclose(value * 10, given)
    changed = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
    if one.find(".") != other.find("."):
        return False
    return len(changed) == 1 or (len(changed) == 2 and changed[0] == changed[1][::-1])


def _comes_of(value: float, known: set[float]) -> bool:
    """Whether a student may have worked a number out in their head."""
    own = np.array(sorted(known)[-3 * _MOST_NUMBERS :])
    a, b = np.array([*permutations(own, 2), (0, 1)]).T
    with np.errstate(all="ignore"):
        turned = np.radians(own)
        steps = [own * k for k in (2, 1 / 2, 1 / 3, 1 / 4, 1 / 6, 12, 1 / 12, 100, 0.01, 1e3, 1e-3)]
        steps += [
            own**2,
            own**0.5,
            np.cbrt(own),
            own - 2,
            360 / own,
            90 - own / 2,
            (own / 6) ** 0.5,
        ]
        steps += [total - own for total in (90, 180, 360)]
        steps += [np.sin(turned), np.cos(turned), np.tan(turned), own / np.pi, own * np.pi]
        steps += [a + b, a - b, a * b, a / b, (a + b) / 2, (a - b) / 2, a - 2 * b, a + 2 * b]
        steps += [a / 2 - b, a / 2 + b, 2 * a / b, 180 - a - b, np.hypot(a, b)]
        steps += [np.sqrt(np.abs(a**2 - (b * k) ** 2)) for k in (1, 0.5)]
    gap = 10.0 ** -len(f"{value:.10g}".partition(".")[2]) if value % 1 else 1e-6
    return any(np.any(np.abs(step - value) < gap) for step in steps)


def _diameter_squared(lines: Sequence[MarkedLine], question: str) -> tuple[MarkedLine, str] | None:
    """π times the square of the one diameter, when nothing is ever halved or quartered."""
    found, text = _DIAMETER.findall(question), retyped(" ; ".join(line.text for line in lines))
    if len(found) != 1 or re.search(r"(?i)radi|sphere|ball|dome|ratio|times", question):
        return None
    digits = "".join(found[0])
    size, again = float(digits), re.escape(digits)
    numbers = [float(n) for n in re.findall(r"\d+(?:\.\d+)?", text)]
    is_cut = re.search(r"(?i)[/÷] ?(?:4|8|12)\b|0\.25|¼|quarter|divi|[/÷] ?2\b.*[/÷] ?2\b", text)
    stated = [amount.value for amount in amounts_in(question)]
    if is_cut or size / 2 in numbers or stated.count(size) > 1 or 2 * size in stated:
        return None
    if any(math.isclose(size, a / 2 + b) for a in stated for b in stated):  # an outer radius
        return None
    squared = rf"(?:π|pi|3\.14\d*|22/7) ?[x×*]? ?{again} ?(?:\^2|²|[x×*] ?{again})(?![\d.])"
    line = next((line for line in lines if re.search(squared, retyped(line.text))), None)
    return (line, f"{digits} is the diameter, and the radius is half of it.") if line else None


def _stated_in(text: str, reference: Reference, *, is_claimed: bool = False) -> dict[str, float]:
    """The segments and angles to which a text gives one plain value, and nothing more."""
    found: dict[str, set[float]] = {}
    for clause in read_line(text[:2000], reference.letters.points).clauses:
        is_idle = is_claimed and (clause.is_supposed or clause.is_definition)
        said = _STATEMENT.fullmatch(with_links(clause.text, ()).strip())
        if said and not (clause.is_denied or is_idle):
            sign, points = ("∠", said["name"][1:]) if "∠" in said["name"] else ("", said["name"])
            found.setdefault(sign + min(points, points[::-1]), set()).add(float(said["value"]))
    return {name: min(values) for name, values in found.items() if len(values) == 1}


def _is_the_same(value: float, given: float, *texts: str) -> bool:
    """Whether a value may be the given one, in another unit or the other way round the point."""
    units = {amount.unit for text in texts for amount in amounts_in(text)} - {None, "°"}
    return len(units) > 1 or any(math.isclose(value, same) for same in (given, 360 - given))
