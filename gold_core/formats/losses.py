"""What a format may be unable to hold, so that an export can say what it left out."""

from collections.abc import Callable
from typing import NamedTuple

from gold_core.diagram import Diagram
from gold_core.formats.annotation import Annotation


class Loss(NamedTuple):
    """Something in a few words, and whether an annotation has any."""

    what: str
    is_in: Callable[[Annotation], object]


def drawn(what: str, is_in: Callable[[Diagram], object]) -> Loss:
    """A loss of something that a diagram has."""
    return Loss(what, lambda annotation: annotation.diagram and is_in(annotation.diagram))


def _has_confidences(diagram: Diagram) -> bool:
    claims = (*diagram.elements, *diagram.incidences, *diagram.links, *diagram.leaders)
    return any(claim.confidence < 1 or claim.origin != "model" for claim in claims)


OUR_OWN = (
    Loss("the question, its choices and its facts", lambda a: a.question or a.choices or a.facts),
    Loss("the state in the queue", lambda a: a.state != "todo"),
    Loss("the prediction that was corrected", lambda a: a.prediction and a.correction),
    drawn("confidences, and who made each element", _has_confidences),
    drawn("shading", lambda d: d.shades),
    drawn("solids, and what their labels measure", lambda d: d.shows_solid),
    drawn("grids and the scales of axes", lambda d: d.grid is not None),
)
"""What no other tool's format has a place for."""

DASHES = drawn("dashes", lambda d: any(line.dashed for line in d.lines))
