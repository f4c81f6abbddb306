"""Lines of a solution on coordinates that the question's own points or equation can judge."""

import re
from collections.abc import Sequence

from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.forms import Form, equations_in, form_of, points_in, spaced
from gold_core.checking.reference import Reference

_PAIR = r"\((?:[^(),=]|\([^(),=]*\))+,(?:[^(),=]|\([^(),=]*\))+\)"
_SAID = re.compile(rf"(?:\b[A-Za-z][A-Za-z' -]*)?[=:]? ?{_PAIR}(?: ?(?:=|->|→) ?{_PAIR})*")
_ON_AN_AXIS = re.compile(r"(?:\w* ?intercept ?(?:=|is|at|:)? ?)?\((?:0, ([^(),]+)|([^(),]+), 0)\)")
_A_POINT = Finding(Standing.UNKNOWN, "It is not clear which point this is, so it is not judged.")
_ON_THE_WAY = Finding(Standing.TRUE, "This point is one on the way to the answer.")
_SAME = Finding(Standing.TRUE, "This is the same as the equation that is given.")
_NOT_THE_SAME = "This is not the same as the equation that is given."
_MIDPOINT = re.compile(
    r"(?i)^(?:so |the )*mid ?-?(?:point|pt)(?: of [A-Z]{2})?(?: M)? *(?:is|=|:|\()"
)


def take_points(line: str, reference: Reference) -> tuple[str, list[Finding]]:
    """A line without the points that it states, and the finding on those."""
    text = spaced(line)
    if "intercept" in reference.result.text and reference.goals:  # which is then a number
        text = _ON_AN_AXIS.sub(_as_an_intercept, text)
    rest = _SAID.sub(" ; ", text)
    if rest == text or re.search(r"; +[-+*/=^]|[-+*/^√] +;", rest):  # or it calculates with them
        return text if "intercept" in text else line, []
    given, points = points_in(reference.result.text), points_in(text)
    ours = points_in(" ".join(step.statement for step in reference.steps))
    new = [point for point in points if not any(map(point.is_like, given))]
    is_true = new and not reference.doubt and all(any(map(p.is_like, ours)) for p in new)
    return rest, _slips(text) or [_ON_THE_WAY if is_true else _A_POINT]


def _slips(line: str) -> list[Finding]:
    """In `(2 + 5, 1 − 5) = (7, −4)`, the second point must be the first worked out."""
    for sums, result in re.findall(rf"(?=({_PAIR}) ?= ?({_PAIR}))", line):
        worked, said = form_of(sums), form_of(result)
        if worked and said and re.search(r"[\d)] ?[-+*]", sums) and not said.is_like(worked):
            charge = f"{sums} is ({worked.values[0]:.4g}, {worked.values[1]:.4g})."
            return [Finding(Standing.FALSE, "", charge, "calculation")]
    return []


def _as_an_intercept(match: re.Match[str]) -> str:
    return f"; {'vertical' if match[1] else 'horizontal'} intercept = {match[1] or match[2]} ;"


def judge_coordinates(lines: Sequence[MarkedLine], question: str) -> None:
    """Judge the midpoint of a question's two points, and rearrangements of its one equation."""
    points, equations = points_in(question), equations_in(question)
    for line in (line for line in lines if line.standing < Standing.FALSE and not line.is_check):
        form = form_of(line.text) if len(points) == 2 or len(equations) == 1 else None
        if form and form.kind == "equation" and len(equations) == 1 and not points:
            _judge_equation(line, form, equations[0])
        elif form and form.kind == "point" and not equations and _MIDPOINT.match(line.text):
            _judge_midpoint(line, form, [point.values for point in points])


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
