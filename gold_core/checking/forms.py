"""Answers that are not one number: two, a point, an equation, or an expression in some letters."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from gold_core.algebra.expressions import Expr, quantities
from gold_core.checking.fitting import compute
from gold_core.checking.reading.pupils import retyped
from gold_core.text.grammar import NotUnderstood
from gold_core.text.spelling import normalise
from gold_core.text.units import UNIT
from gold_core.text.values import number_in, parse_value

_COORDINATE = r"(?:[^(),=]|\((?:[^(),=]|\([^(),=]*\))*\))+"
_PAIR = rf"\(({_COORDINATE}),({_COORDINATE})\)"
_POINT = re.compile(rf"{_PAIR}(?=[^\d(=]*$)")
_LABELLED = re.compile(rf"(?:(?<![A-Za-z])(?P<label>[A-Z]'*) ?(?:=|is)? ?)?(?P<pair>{_PAIR})")
_COORDINATES = re.compile(r"^x ?= ?(-?[\d./]+)(?:,| and|, and)? +y ?= ?(-?[\d./]+)$")
_VALUE = r"-?[\d.√/]+"
_SEVERAL = re.compile(
    rf"(?<![\w.^)/*+-])(?P<one>{_VALUE})°? ?(?:[cmk]?m )?or (?:[a-zA-Z]{{1,3}} ?= ?)?"
    rf"(?P<other>{_VALUE})(?: ?[cmk]?m)?$"
)
_EQUATION = re.compile(r"(?:(?<![A-Za-z])[xy](?![A-Za-z])|[-+*/^()\d. ])+=[-+*/^()\dxy. ]+")
_AFTER_AN_EQUATION = re.compile(r"(y.*=.*[\dxy)]) (?:is [a-z ]+|\([^()]*(?:=|[a-z]{4})[^()]*\))$")
_ALGEBRA = re.compile(r"(?:(?<![A-Za-z])[a-z](?![A-Za-z])|[-+*/^()=.\d√π ])+$")
_UNIT = re.compile(rf"(?:(?<![a-z]{{2}})[cmk]m|(?<=[\w)] )m)(?:\^?[23])?$| (?=[a-z]{{2}}){UNIT}$")
_TRIED = np.array([1.37, 2.91, 4.53, 7.19, 0.61])  # values of a letter, turned for each further one


class Form(NamedTuple):
    """A point's coordinates, or the values that an expression in some `letters` takes.

    An equation has those of its two sides' difference, scaled so that the first is 1.
    """

    kind: str
    letters: frozenset[str]
    values: tuple[float, ...]
    text: str
    label: str = ""  # of a point

    def is_like(self, other: "Form") -> bool:
        """Whether this is another form, rearranged or rounded as far as its decimals show."""
        if self[:2] != other[:2] or len(self.values) != len(other.values):
            return False
        places = min(map(len, re.findall(r"(?<=\.)\d+", self.text)), default=9)
        own, theirs = (fixing(self), fixing(other)) if places < 4 else ((), ())
        if own and theirs and np.allclose(own, theirs, 0, 0.501 * 10**-places):
            return True
        return np.allclose(self.values, other.values, 0.005, 0.005)


def form_of(text: str, *, may_be_level: bool = False) -> Form | None:
    """The point, equation or expression that a text ends in.

    `x = 4` is an equation only of a line that `may_be_level` or upright.
    """
    text = _AFTER_AN_EQUATION.sub(r"\1", spaced(text[-200:].rstrip(" ✓✔")).rstrip(". °"))
    text = re.sub(r"^f\(x\) ?=", "y =", text)
    text = text.lower() if re.fullmatch(r"[^A-WZa-z]*", text) else text
    text = re.sub(rf"(?<=\)),? (?:and )?not {_PAIR}$", "", text)
    text = re.sub(r"(?<![A-Za-z])[Pp]i(?=[a-z]?(?![a-z]))", "π", _UNIT.sub("", text)).strip()
    text = text.replace(" squared", "^2").replace(" cubed", "^3")
    if not re.search(r"[a-z]1\b", text):
        text = re.sub(r"(?<![A-Za-z])([a-z])([23])\b", r"\1^\2", text)
    if several := _SEVERAL.search(text):
        values = sorted(v for v in map(number_in, several.group("one", "other")) if v is not None)
        if len(values) == 2:
            return Form("values", frozenset(), tuple(values), several[0].strip())
    if both := re.search(rf"({_PAIR}),? (?:and|or) ({_PAIR})$", text):
        points = [point for point in map(form_of, both.group(1, 4)) if point]
        return together(points) if points[1:] else None
    text = _COORDINATES.sub(r"(\1, \2)", text)
    if point := _POINT.search(text):
        x, y = (number_in(written.lstrip(" +")) for written in point.groups())
        return None if x is None or y is None else Form("point", frozenset(), (x, y), point[0])
    ending = _ALGEBRA.search(text)
    sides = [side for side in ending[0].split("=") if side.strip()] if ending else []
    is_equation = len(sides) == 2 and len({"x", "y"} & set("".join(sides))) > 1 - may_be_level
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


def together(points: Sequence[Form]) -> Form:
    """Points that are one answer, in any order."""
    values = [value for point in sorted({point.values for point in points}) for value in point]
    return Form("points", frozenset(), tuple(values), " and ".join(one.text for one in points))


def spaced(text: str) -> str:
    """A student's line, normalised so that `(3,4)` and `(3;4)` are pairs."""
    text = re.sub(r"(\([-−\d./ ]+);(?=[-−\d./ ]+\))", r"\1,", retyped(text))
    text = re.sub(r"\[([-−\d./ ]+,[-−\d./ ]+)\]", r"(\1)", text)
    return normalise(re.sub(r",(?=[\d-])", ", ", text))


def points_in(text: str) -> list[Form]:
    """Each point of a text, with the letter that stands before it."""
    found = ((form_of(m["pair"]), m["label"] or "") for m in _LABELLED.finditer(spaced(text)))
    return [form._replace(label=label) for form, label in found if form and form.kind == "point"]


def equations_in(text: str) -> list[Form]:
    """Each equation in x and y that a text has."""
    found = map(form_of, _EQUATION.findall(normalise(text)))
    return [form for form in found if form and form.kind == "equation"]


def points_of(question: str) -> list[tuple[str, str]]:
    """The coordinates of each point that a question gives, as it writes them."""
    return re.findall(_PAIR, normalise(question))


def fixing(form: Form) -> tuple[float, ...]:
    """A point's coordinates, or a straight line's gradient and intercept."""
    if form.kind != "equation":
        return form.values if form.kind == "point" else ()
    terms = np.column_stack([_tried("x"), _tried("y"), np.ones(len(_TRIED))])
    (a, b, c), *_ = np.linalg.lstsq(terms, np.nan_to_num(form.values), rcond=None)
    is_straight = np.allclose(terms @ (a, b, c), form.values) and abs(b) > 1e-9
    return (-a / b, -c / b) if is_straight else ()


def _tried(letter: str) -> np.ndarray:
    return np.roll(_TRIED, ord(letter[0]))
