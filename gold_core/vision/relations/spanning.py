"""Linking the label of a dimension line to the extent that it spans."""

import numpy as np

from gold_core.diagram import (
    Candidate,
    Diagram,
    Link,
    Symbol,
    Target,
)
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import off_segment
from gold_core.vision.labels.dimensions import heads_by_label
from gold_core.vision.labels.extents import Extent, extents_of
from gold_core.vision.relations.construction import with_height, with_line, with_point

_ON = 0.2  # label heights
_FOUND, _CONSTRUCTED, _LOOSE = 0.92, 0.85, 0.55  # confidences


def with_extents(diagram: Diagram) -> Diagram:
    """The diagram with the label of each dimension line linked to what that line spans."""
    for label, heads in heads_by_label(diagram).items():
        (symbol,) = (symbol for symbol in diagram.symbols if symbol.id == label)
        if symbol.role in ("len", "other") and (extents := extents_of(diagram, heads)):
            diagram = _measured(diagram, symbol, min(extents, key=lambda extent: extent.cost))
    return diagram


def _measured(diagram: Diagram, label: Symbol, extent: Extent) -> Diagram:
    """The diagram with a label linked to an extent, and with what that needs drawn."""
    before = diagram
    diagram, one = with_point(diagram, extent.ends[0])
    diagram, other = with_point(diagram, extent.ends[1])
    if one == other:
        return before
    is_new = len(diagram.points) > len(before.points)
    confidence = _LOOSE if extent.miss > 0.7 else _CONSTRUCTED if is_new else _FOUND
    old = next((link for link in diagram.links if link.symbol == label.id), None)
    if old and {*old.target.points} == {one, other}:
        confidence = max(confidence, old.confidence)
    if extent.base:
        diagram = with_height(diagram, extent.base, one, other)
    elif is_new or _passes_centre(diagram, extent.ends):
        diagram = with_line(diagram, one, other)
    target = Target(kind="segment", points=(one, other))
    rivals = [
        c.model_copy(update={"confidence": round(c.confidence * (1 - confidence), 3)})
        for c in (old.candidates if old else ())
        if {*c.target.points} != {one, other}
    ]
    chosen = Candidate(target=target, role="len", confidence=confidence)
    link = Link(symbol=label.id, target=target, confidence=confidence, candidates=(chosen, *rivals))
    return diagram.replace(
        symbols=[
            s.model_copy(update={"role": "len"}) if s == label else s for s in diagram.symbols
        ],
        links=[*(kept for kept in diagram.links if kept != old), link],
    )


def _passes_centre(diagram: Diagram, ends: Floats) -> bool:
    near = _ON * figure_unit(diagram)
    return any(off_segment(np.array([c.x, c.y]), *ends) < near for c in diagram.circles)
