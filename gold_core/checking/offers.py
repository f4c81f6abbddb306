"""Finding and judging the point, equation or expression that a solution offers as its answer."""

import re
from collections.abc import Sequence

import numpy as np

from gold_core.algebra.expressions import Quantity, variable
from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.forms import Form, fixing, form_of, points_in, points_of, together
from gold_core.result import Step
from gold_core.text.spelling import normalise

_INDEXED = re.compile(r"(?<![A-Za-z\d])([xy])([12])\b")
_ON_THE_WAY = "This comes to the right answer."
_ANOTHER = "This is not the equation that is asked for, but it may be one on the way."
_AND = re.compile(r"(?<=\d)(?:,| and|;) (?=(?:[a-z] ?= ?)?[-−]?[\d√./]+$)")
_X, _Y = variable("x"), variable("y")


def judge_as(
    expected: Form, lines: Sequence[MarkedLine], question: str, steps: Sequence[Step] = ()
) -> tuple[MarkedLine, Form] | None:
    """Judge the last line that ends in a form of the expected kind, and give it with that form."""
    for place in reversed(range(len(lines))):
        line = lines[place]
        found = _offered(expected, lines[: place + 1], question)
        found = None if line.is_check and found and not found.is_like(expected) else found
        letters = {"x", "y"} if expected.kind == "equation" else set()
        if found and found.kind == expected.kind and found.letters <= expected.letters | letters:
            slips = [finding for finding in line.findings if finding.error == "calculation"]
            origin = _judge_the_way(lines[:place], expected, found, question)
            if origin is None and not found.is_like(expected):
                origin = _judge_the_stops(lines[:place], question, steps)
            charge = f"The answer is {expected.text}, not {found.text}."
            right = Finding(Standing.TRUE, wording.RIGHT_ANSWER)
            wrong = Finding(Standing.FALSE, "", charge, "value", follows=origin)
            line.findings = [right, *slips] if found.is_like(expected) else [*slips, wrong]
            return line, found
        if line.text and not line.is_check and (line.values or line.standing == Standing.UNREAD):
            return None
    return None


def _offered(expected: Form, lines: Sequence[MarkedLine], question: str) -> Form | None:
    """The form that some lines end in. A point or a pair of answers may be spread over several."""
    if expected.kind == "values":
        return _values(lines)
    if expected.kind == "points":
        return _points(expected, lines, question)
    found = form_of(
        lines[-1].text, may_be_level=len(expected.letters) == 1 and expected.kind == "equation"
    )
    if expected.kind != "point" or (found and found.kind == "point"):
        return found
    if bare := re.fullmatch(r"[A-Za-z' ]*(?:= ?)?([-−\d./ ]+,[-−\d./ ]+)", lines[-1].text):
        return form_of(f"({bare[1]})")
    last = {_X: 0.0} if re.search(r"y[- ]?(?:axis|intercept)", question) else {}
    last |= {_Y: 0.0} if re.search(r"x[- ]?(?:axis|intercept)", question) else {}
    last = last if 0 in expected.values else {}
    values = [value for line in lines for value in line.values]
    last |= {v.name: float(compute(v.expr, {})) for v in values if v.name in (_X, _Y)}
    if lines[-1].values and values[-1].name in (_X, _Y) and len(last) == 2:
        x, y = last[_X], last[_Y]
        return Form("point", frozenset(), (x, y), f"({x:.4g}, {y:.4g})")
    return found


def _values(lines: Sequence[MarkedLine]) -> Form | None:
    """Two values in the last line, or the last two that are given to its letter."""
    if (found := form_of(_AND.sub(" or ", lines[-1].text))) and found.kind == "values":
        return found
    name = lines[-1].values[-1].name if lines[-1].values else None
    given = [float(compute(v.expr, {})) for line in lines for v in line.values if v.name == name]
    values = sorted(list(dict.fromkeys(given[::-1]))[:2]) if isinstance(name, Quantity) else []
    text = " or ".join(f"{value:.4g}" for value in values)
    return Form("values", frozenset(), tuple(values), text) if values else None


def _points(expected: Form, lines: Sequence[MarkedLine], question: str) -> Form | None:
    """The last two points that the question does not give, if the last line has one."""
    right = {expected.values[:2], expected.values[2:]}
    given = [p for p in points_in(question) if p.values not in right]
    forms = [points_in(line.text) or filter(None, [form_of(line.text)]) for line in lines]
    own = [[p for p in found if p.kind == "point"] for found in forms]
    new = {p.values: p for points in own for p in points if not any(map(p.is_like, given))}
    return together(list(new.values())[-2:]) if own[-1] and new else None


def judge_among(
    expected: Form, others: Sequence[Form], lines: Sequence[MarkedLine], question: str
) -> tuple[MarkedLine, Form] | None:
    """Judge the line that offers one of several answers, whose `others` may share its line.

    That is the last with its label, or else a right one, or else the last that is nothing else.
    """
    found = [
        (line, form)
        for line in lines
        for form in (points_in(line.text) if expected.kind == "point" else [form_of(line.text)])
        if form and not line.is_check and form[:2] == expected[:2]
        if not form.label or form.label not in (other.label for other in others)
    ]
    known = [*others, *points_in(question)]
    named = [pair for pair in found if others and pair[1].label == expected.label != ""]
    right = [pair for pair in found if pair[1].is_like(expected)]
    spare = [pair for pair in found if not any(map(pair[1].is_like, known))]
    for line, form in (named or right or spare)[-1:]:
        charge = f"The answer is {expected.text}, not {form.text}."
        line.findings = [one for one in line.findings if one.standing == Standing.FALSE]
        line.findings.append(
            Finding(Standing.TRUE, wording.RIGHT_ANSWER)
            if form.is_like(expected)
            else Finding(Standing.FALSE, "", charge, "value")
        )
        return line, form
    return None


def _judge_the_way(
    lines: Sequence[MarkedLine], expected: Form, offered: Form, question: str
) -> int | None:
    """Judge the lines that come to the right or the offered form, and give the first wrong one."""
    origin = next((line.number for line in lines if line.standing == Standing.FALSE), None)
    for line in (line for line in lines if line.standing < Standing.FALSE):
        forms = [form for text in _with_points(line.text, question) if (form := form_of(text))]
        if any(form.is_like(expected) for form in forms):
            line.findings, line.is_step = [Finding(Standing.TRUE, _ON_THE_WAY)], True
        elif any(form.is_like(offered) for form in forms) or _works_out(line, expected, offered):
            charge = f"This comes to {offered.text}, but the answer is {expected.text}."
            follows = origin if origin and origin < line.number else None
            line.findings = [Finding(Standing.FALSE, "", charge, "value", follows=follows)]
            origin = follows or line.number
        elif any(form.kind == "equation" for form in forms) and any(f.facts for f in line.findings):
            line.findings = [Finding(Standing.UNKNOWN, _ANOTHER)]
    strays = (one for one in lines if Standing.UNMATCHED <= one.standing < Standing.FALSE)
    return origin or next((one.number for one in strays if _ends_in(one, expected, offered)), None)


def _judge_the_stops(
    lines: Sequence[MarkedLine], question: str, steps: Sequence[Step]
) -> int | None:
    """The first line that moves a point to where none of our own moves takes it."""
    texts = " ".join([question, *(step.statement for step in steps)])
    ours = points_in(texts)
    for line in lines if re.search(r"\bthen\b|followed by", question) else ():
        form = form_of(line.text)
        if form and form.kind == "point" and not any(map(form.is_like, ours)):
            charge = f"The point does not come to {form.text} here."
            line.findings = [Finding(Standing.FALSE, "", charge, "value")]
            return line.number
    return None


def _with_points(line: str, question: str) -> list[str]:
    """A formula in x₁, y₁, x₂ and y₂, with the question's two points in it either way round."""
    text, points = normalise(line), points_of(question)
    if not _INDEXED.search(text) or len(points) != 2:
        return [line]

    def filled(order: Sequence[tuple[str, str]]) -> str:
        return _INDEXED.sub(lambda m: f"({order[int(m[2]) - 1]['xy'.index(m[1])]})", text)

    return [filled(points), filled(points[::-1])]


def _works_out(line: MarkedLine, expected: Form, offered: Form) -> bool:
    """Whether a line calculates a coordinate that the offered point has and the right one lacks."""
    return offered.kind == "point" and line.has_working and _ends_in(line, expected, offered)


def _ends_in(line: MarkedLine, expected: Form, offered: Form) -> bool:
    """Whether a line's last value is one that fixes the offered form, and not the expected one."""
    value = compute(line.values[-1].expr, {}) if line.values else np.nan
    is_in = [np.isclose(value, fixing(form), 0.005).any() for form in (offered, expected)]
    return is_in == [True, False]
