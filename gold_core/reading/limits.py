"""The largest problem that the solver takes on."""

from gold_core.diagram import Diagram
from gold_core.text.spelling import normalise

MAX_QUESTION = 2000  # characters
MAX_POINTS = 60
_MAX_PARTS = {"points": MAX_POINTS, "lines": 60, "circles": 20, "symbols": 300, "incidences": 400}


def why_too_large(diagram: Diagram | None, question: str) -> str:
    """A sentence naming the limit that a problem is past, or nothing."""
    # Plain spelling is longer than a ligature or a LaTeX fraction, though seldom twice as long.
    if len(question) > MAX_QUESTION or len(normalise(question)) > 2 * MAX_QUESTION:
        return f"The question is longer than the {MAX_QUESTION} characters that are allowed."
    if diagram is None:
        return ""
    for parts, most in _MAX_PARTS.items():
        if len(getattr(diagram, parts)) > most:
            return f"The figure has more than the {most} {parts} that can be solved."
    return ""
