"""What is wrong whatever the answer is: a misquoted given, and a unit of the wrong kind."""

import math
import re
from collections.abc import Sequence

from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reading.idioms import IS, with_links
from gold_core.checking.reading.lines import read_line
from gold_core.checking.reference import Reference
from gold_core.text.units import UNITS

_STATEMENT = re.compile(
    rf"(?:(?:and|[Ii]f|[Gg]iven|[Ww]e know|the|side|length of|measure of) +)*m?"
    rf"(?P<name>∠[A-Z]{{3}}|[A-Z]{{2}}) *[={IS}] *(?P<value>\d+(?:\.\d+)?)(?:\{{\w+\}})?"
    r"(?: +given)?"
)
_CHANGES = re.compile(
    r"(?i)\b(?:fold|mov|rotat|slid|slip|increas|decreas|doubl|halv|enlarg|stretch|pull|chang|new"
    r"|instead|then|after|scale|arc)|\(?\b[ab]\)"
)
_ASKED = re.compile(
    r"(?i)\b(?:find|calculate|work out|what is|determine|compute) (?:the |its )?(?:[a-z]+ ){0,2}?"
    r"(area|volume|perimeter|circumference|length|height|radius|diameter|hypotenuse|distance)\b"
    r"(?! (?:and|ratio|scale))"
)
_ASKING = re.compile(r"(?i)\b(?:find|calculate|work out|what|determine|compute|how|hence|show)\b")
_NOUNS = {"length": "A length", "area": "An area", "volume": "A volume"}


def judge_unaided(lines: Sequence[MarkedLine], reference: Reference) -> None:
    """Mark what can be marked from the words of a question that has no trusted answer."""
    question = reference.result.text
    givens = {} if _CHANGES.search(question) else _stated_in(question, reference)
    for line in lines:
        for name, value in _stated_in(line.text, reference, is_claimed=True).items():
            if name in givens and not _is_the_same(value, givens[name], line.text, question):
                charge = f"The question gives {name} as {givens[name]:g}, not {value:g}."
                line.findings.append(Finding(Standing.FALSE, "", charge, "statement"))
    for line in [line for line in lines if line.text][-1:]:
        if charge := _why_not_the_unit(line, question):
            line.findings.append(Finding(Standing.FALSE, "", charge, "units"))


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


def _why_not_the_unit(line: MarkedLine, question: str) -> str:
    """An answer is a last line that says it is one, or that names what is asked for."""
    asked, amounts = _ASKED.search(question), amounts_in(line.text)
    if not asked or len(_ASKING.findall(question)) > 1 or not (amounts and line.values):
        return ""
    noun, last = asked[1].lower(), amounts[-1]
    is_offered = line.is_answer or re.match(rf"(?i)(?:so |the )*{noun}(?: ?=| is) ?\d", line.text)
    wanted = noun if noun in _NOUNS else "length"
    given = UNITS[last.unit].dimension if last.unit in UNITS else wanted
    is_plain = re.search(r"\d ?[a-z]{1,2}(?:\^?[23]|[²³])?\.?$", line.text)
    if not is_offered or not is_plain or given == wanted or given not in _NOUNS:
        return ""
    return f"{_NOUNS[wanted]} is not in {last.unit}."
