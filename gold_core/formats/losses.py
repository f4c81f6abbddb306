"""What each format can't hold, so that an export can say what it left out."""

from collections.abc import Callable

from gold_core.diagram import Diagram
from gold_core.formats.annotation import Annotation
from gold_core.formats.notes import Lose

_PGDP, _FORMS, _COCO = "pgdp", "logic-forms", "coco"
_ALL = (_PGDP, _FORMS, _COCO)


def _has_unlinked(diagram: Diagram) -> bool:
    return len(diagram.links) < sum(
        s.kind == "text" or bool(s.target_kinds) for s in diagram.symbols
    )


def _has_shape_labels(diagram: Diagram) -> bool:
    labels = (link.target.kind for symbol, link in diagram.readings() if symbol.kind == "text")
    return not {"line", "circle"}.isdisjoint(labels)


def _has_confidences(diagram: Diagram) -> bool:
    claims = (*diagram.elements, *diagram.incidences, *diagram.links, *diagram.leaders)
    return any(claim.confidence < 1 or claim.origin != "model" for claim in claims)


def _has_odd_arcs(diagram: Diagram) -> bool:
    return any(degrees % 90 for circle in diagram.circles for arc in circle.arcs for degrees in arc)


# What may be lost, the formats that lose it, and whether a diagram has any.
_LOSSES: list[tuple[str, tuple[str, ...], Callable[[Diagram], object]]] = [
    ("confidences, and who made each element", _ALL, _has_confidences),
    ("shading", _ALL, lambda d: d.shades),
    ("dashes", (_PGDP, _FORMS), lambda d: any(line.dashed for line in d.lines)),
    ("the exact ends of a partial circle", (_PGDP,), _has_odd_arcs),
    ("which part of a circle is drawn", (_FORMS,), lambda d: any(c.arcs for c in d.circles)),
    ("the boxes of labels and marks", (_FORMS,), lambda d: any(s.box for s in d.symbols)),
    ("leader arrows and dimension lines", (_FORMS,), lambda d: d.leaders),
    ("labels and marks that are linked to nothing", (_FORMS,), _has_unlinked),
    ("the labels of lines and circles", (_FORMS,), _has_shape_labels),
    ("relations", (_COCO,), lambda d: d.incidences or d.links or d.leaders),
]


def report_losses(annotation: Annotation, diagram: Diagram, format: str, lose: Lose) -> None:
    """Tell `lose` what a format of diagrams alone leaves out of an annotation."""
    if annotation.question or annotation.choices or annotation.facts:
        lose("the question, its choices and its facts")
    if annotation.state != "todo":
        lose("the state in the queue")
    if annotation.prediction and annotation.correction:
        lose("the prediction that was corrected")
    for what, formats, has_any in _LOSSES:
        if format in formats and has_any(diagram):
            lose(what)
