"""Answers that are not one number: a point, an equation, or an expression in some letters."""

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
from gold_core.text.grammar import NotUnderstood
from gold_core.text.spelling import normalise
from gold_core.text.values import number_in, parse_value

_COORDINATE = r"(?:[^(),=]|\((?:[^(),=]|\([^(),=]*\))*\))+"
_POINT = re.compile(rf"\(({_COORDINATE}),({_COORDINATE})\)(?=\W*$)")
_ALGEBRA = re.compile(r"(?:(?<![A-Za-z])[a-z](?![A-Za-z])|[-+*/^()=.\d√π ])+$")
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
    if point := _POINT.search(text):
        x, y = number_in(point[1]), number_in(point[2])
        return None if x is None or y is None else Form("point", frozenset(), (x, y), point[0])
    ending = _ALGEBRA.search(text)
    sides = [side for side in ending[0].split("=") if side.strip()] if ending else []
    is_equation = len(sides) == 2 and {"x", "y"} <= set("".join(sides))
    with suppress(NotUnderstood):
        exprs = [parse_value(side) for side in (sides if is_equation else sides[-1:])]
        letters = sorted(quantities(*exprs))
        at: dict[Expr, Any] = {
            letter: np.roll(_TRIED, ord(letter.names[0][0])) for letter in letters
        }
        if letters:
            first, *second = (compute(expr, at) + 0 * _TRIED for expr in exprs)
            values = (gap := first - second[0]) / (gap[0] or 1) if second else first
            names = frozenset(letter.names[0] for letter in letters)
            written = "=".join(sides if is_equation else sides[-1:]).strip()
            return Form("equation" if second else "expression", names, tuple(values), written)
    return None


def judge_as(expected: Form, lines: Sequence[MarkedLine]) -> tuple[MarkedLine, Form] | None:
    """Judge the last line that ends in a form of the expected kind, and give it with that form."""
    for line in reversed(lines):
        found = form_of(line.text) if not line.is_check else None
        if found and found.kind == expected.kind and found.letters <= expected.letters:
            slips = [finding for finding in line.findings if finding.error == "calculation"]
            charge = f"The answer is {expected.text}, not {found.text}."
            right = Finding(Standing.TRUE, wording.RIGHT_ANSWER)
            wrong = Finding(Standing.FALSE, "", charge, "value")
            line.findings = [right, *slips] if found.is_like(expected) else [*slips, wrong]
            return line, found
        if line.text and not line.is_check and (line.values or line.standing == Standing.UNREAD):
            return None
    return None
