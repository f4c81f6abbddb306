"""Lines of a solution on coordinates that the question's own points or equation can judge."""

import re
from collections.abc import Sequence

from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.forms import Form, form_of, points_of
from gold_core.text.spelling import normalise

_EQUATION = re.compile(r"(?:(?<![A-Za-z])[xy](?![A-Za-z])|[-+*/^()\d. ])+=[-+*/^()\dxy. ]+")
_SAME = Finding(Standing.TRUE, "This is the same as the equation that is given.")
_NOT_THE_SAME = "This is not the same as the equation that is given."
_MIDPOINT = re.compile(
    r"(?i)^(?:so |the )*mid ?-?(?:point|pt)(?: of [A-Z]{2})?(?: M)? *(?:is|=|:|\()"
)


def judge_coordinates(lines: Sequence[MarkedLine], question: str) -> None:
    """Judge the midpoint of a question's two points, and rearrangements of its one equation."""
    points = [form_of(f"({x}, {y})") for x, y in points_of(question)]
    found = (form_of(text) for text in _EQUATION.findall(normalise(question)))
    equations = [form for form in found if form and form.kind == "equation"]
    for line in (line for line in lines if line.standing < Standing.FALSE and not line.is_check):
        form = form_of(line.text) if len(points) == 2 or len(equations) == 1 else None
        if form and form.kind == "equation" and len(equations) == 1 and not points:
            _judge_equation(line, form, equations[0])
        elif form and form.kind == "point" and not equations and _MIDPOINT.match(line.text):
            _judge_midpoint(line, form, [point.values for point in points if point])


def _judge_equation(line: MarkedLine, form: Form, given: Form) -> None:
    """Only one that has numbers for all its coefficients is taken for the same curve."""
    if form.is_like(given):
        line.findings, line.is_step = [_SAME], True
    elif form.letters == given.letters:
        line.findings = [Finding(Standing.SUSPECT, _NOT_THE_SAME, _NOT_THE_SAME, "value")]


def _judge_midpoint(line: MarkedLine, form: Form, ends: Sequence[tuple[float, ...]]) -> None:
    x, y = (sum(pair) / 2 for pair in zip(*ends, strict=True)) if ends[1:] else form.values
    if form.is_like(form._replace(values=(x, y))):
        line.findings, line.is_step = [Finding(Standing.TRUE, "This is the midpoint.")], True
    else:
        charge = f"The midpoint is ({x:g}, {y:g})."
        line.findings = [Finding(Standing.SUSPECT, charge, charge, "value")]
