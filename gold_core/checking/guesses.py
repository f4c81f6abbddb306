"""When the figure that we drew for a typed question may not be the one that a pupil draws."""

import re

from gold_core.problem.figure import Figure

_CROSSING = re.compile(r"\b([A-Z]{2}) and ([A-Z]{2}) (?:meet|cross|intersect) at ([A-Z])\b")
_PARALLELS = re.compile(r"\b([A-Z]{2}) (?:is parallel to|∥|\|\||and(?= \w\w are par)) ([A-Z]{2})\b")


def why_a_guess(question: str, drawn: Figure) -> str:
    """Why our figure must not be held against anybody; empty if it is the usual one."""
    if _crosses_outside(question, drawn):
        return "The question does not say where its lines cross, so the figure is a guess."
    if _runs_backwards(question, drawn):
        return "The question does not say which way its parallels run, so the figure is a guess."
    return ""


def _crosses_outside(question: str, drawn: Figure) -> bool:
    """`AC and BD meet at X`, with X beyond their ends."""
    if re.search(r"(?i)produc|exten|outside|tangent|secant", question):
        return False
    return any(
        drawn.distance(a, at) + drawn.distance(at, b) > 1.01 * drawn.distance(a, b)
        for *segments, at in _CROSSING.findall(question)
        for a, b in segments
        if {a, b, at} <= drawn.at.keys()
    )


def _runs_backwards(question: str, drawn: Figure) -> bool:
    """A transversal across `AB ∥ CD`, with C at the same end as B."""
    if "transversal" not in question or re.search(r"\bsides?\b|left|right of|\bend", question):
        return False
    at = drawn.at
    return any(
        ((at[b] - at[a]) * (at[d] - at[c]).conjugate()).real < 0
        for (a, b), (c, d) in _PARALLELS.findall(question)
        if {a, b, c, d} <= at.keys()
    )
