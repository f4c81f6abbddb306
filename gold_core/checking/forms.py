"""Answers that are not one number: two, a point, an equation, or an expression in some letters."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from gold_core.algebra.expressions import Expr, quantities
from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.reading.pupils import retyped
from gold_core.result import Step
from gold_core.text.grammar import NotUnderstood
from gold_core.text.spelling import normalise
from gold_core.text.values import number_in, parse_value

_COORDINATE = r"(?:[^(),=]|\((?:[^(),=]|\([^(),=]*\))*\))+"
_PAIR = rf"\(({_COORDINATE}),({_COORDINATE})\)"
_POINT = re.compile(rf"{_PAIR}(?=\W*$)")
_COORDINATES = re.compile(r"^x ?= ?(-?[\d./]+)(?:,| and|, and)? +y ?= ?(-?[\d./]+)$")
_VALUE = r"-?[\d.√/]+"
_SEVERAL = re.compile(
    rf"(?<![\w.^)/*+-])(?P<one>{_VALUE})°? ?(?:[cmk]?m )?or (?:[a-zA-Z]{{1,3}} ?= ?)?"
    rf"(?P<other>{_VALUE})(?: ?[cmk]?m)?$"
)
_INDEXED = re.compile(r"(?<![A-Za-z\d])([xy])([12])\b")
_ON_THE_WAY = "This comes to the right answer."
_ANOTHER = "This is not the equation that is asked for, but it may be one on the way."
_ALGEBRA = re.compile(r"(?:(?<![A-Za-z])[a-z](?![A-Za-z])|[-+*/^()=.\d√π ])+$")
_UNIT = re.compile(r"(?:(?<![a-z]{2})[cmk]m|(?<=[\w)] )m)(?:\^[23])?$")
_TRIED = np.array([1.37, 2.91, 4.53, 7.19, 0.61])  # values of a letter, turned for each further one


class Form(NamedTuple):
    """A point's coordinates, or the values that an expression in some `letters` takes.

    An equation has those of its two sides' difference, scaled so that the first is 1.
    """

    kind: str
    letters: frozenset[str]
    values: tuple[float, ...]
    text: str

    def is_like(self, other: "Form") -> bool:
        """Whether two forms are the same but for rounding and arrangement."""
        return self[:2] == other[:2] and np.allclose(self.values, other.values, 0.005, 0.005)


def form_of(text: str) -> Form | None:
    """The point, equation or expression that a text ends in."""
    text = normalise(re.sub(r",(?=[\d-])", ", ", retyped(text[-200:]))).rstrip(". °")
    if several := _SEVERAL.search(text):
        values = sorted(v for v in map(number_in, several.group("one", "other")) if v is not None)
        if len(values) == 2:
            return Form("values", frozenset(), tuple(values), several[0].strip())
    text = _COORDINATES.sub(r"(\1, \2)", text)
    if point := _POINT.search(text):
        x, y = number_in(point[1]), number_in(point[2])
        return None if x is None or y is None else Form("point", frozenset(), (x, y), point[0])
    ending = _ALGEBRA.search(_UNIT.sub("", text))
    sides = [side for side in ending[0].split("=") if side.strip()] if ending else []
    is_equation = len(sides) == 2 and {"x", "y"} <= set("".join(sides))
    with suppress(NotUnderstood):
        exprs = [parse_value(side) for side in (sides if is_equation else sides[-1:])]
        letters = sorted(quantities(*exprs))
        at: dict[Expr, Any] = {letter: _tried(letter.names[0]) for letter in letters}
        if letters:
            first, *second = (compute(expr, at) + 0 * _TRIED for expr in exprs)
            values = (gap := first - second[0]) / (gap[0] or 1) if second else first
            names = frozenset(letter.names[0] for letter in letters)
            written = "=".join(sides if is_equation else sides[-1:]).strip()
            return Form("equation" if second else "expression", names, tuple(values), written)
    return None


def points_of(question: str) -> list[tuple[str, str]]:
    """The coordinates of each point that a question gives, as it writes them."""
    return re.findall(_PAIR, normalise(question))


def judge_as(
    expected: Form, lines: Sequence[MarkedLine], question: str, steps: Sequence[Step] = ()
) -> tuple[MarkedLine, Form] | None:
    """Judge the last line that ends in a form of the expected kind, and give it with that form."""
    for place in reversed(range(len(lines))):
        line = lines[place]
        found = form_of(line.text) if not line.is_check else None
        if found and found.kind == expected.kind and found.letters <= expected.letters:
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
    ours = [form for x, y in points_of(texts) if (form := form_of(f"({x}, {y})"))]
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
    is_in = [np.isclose(value, _fixing(form), 0.005).any() for form in (offered, expected)]
    return is_in == [True, False]


def _fixing(form: Form) -> tuple[float, ...]:
    """A point's coordinates, or a straight line's gradient and intercept."""
    if form.kind == "point":
        return form.values
    terms = np.column_stack([_tried("x"), _tried("y"), np.ones(len(_TRIED))])
    (a, b, c), *_ = np.linalg.lstsq(terms, np.nan_to_num(form.values), rcond=None)
    is_straight = np.allclose(terms @ (a, b, c), form.values) and abs(b) > 1e-9
    return (-a / b, -c / b) if is_straight else ()


def _tried(letter: str) -> np.ndarray:
    return np.roll(_TRIED, ord(letter[0]))
