"""Widening a label's box to whole glyphs, since a box that cuts off a digit changes the value."""

from itertools import combinations

import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.vision.detection.maps import Detection
from gold_core.vision.detection.symbols import box_in_frame, box_in_picture, figure_unit
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import area, share_inside
from gold_core.vision.primitives.components import Components

_GAP = 0.3  # the widest space inside a label, in label heights
_PAD = 0.1


def with_whole_labels(
    detection: Detection, components: Components, diagram: Diagram
) -> list[Symbol]:
    """The symbols with labels widened, and without the scraps that lie inside a label."""
    height = figure_unit(diagram) * detection.frame.scale
    boxes = {s.id: box_in_frame(detection, s) for s in diagram.symbols}
    solid = {
        s.id: boxes[s.id]
        for s in diagram.symbols
        if s.confidence > 0.5 and boxes[s.id][3] - boxes[s.id][1] > 0.55 * height
    }
    labels: dict[str, Floats] = {}
    for symbol in diagram.symbols:
        if symbol.kind == "text":
            others = np.array([box for s, box in solid.items() if s != symbol.id]).reshape(-1, 4)
            labels[symbol.id] = _widened(boxes[symbol.id], components, others)
    for one, other in combinations(list(labels), 2):
        if (
            one in labels
            and other in labels
            and _share_a_glyph(labels[one], labels[other], components)
        ):
            corners = np.reshape([labels[one], labels.pop(other)], (4, 2))
            labels[one] = np.concatenate([corners.min(axis=0), corners.max(axis=0)])
    boxes |= labels

    def is_scrap(symbol: Symbol) -> bool:
        box = boxes[symbol.id]
        larger = (b for b in labels.values() if area(b) > area(box))
        return any(share_inside(box, label) > 0.8 for label in larger)

    return [
        s.model_copy(update={"box": box_in_picture(detection, boxes[s.id][:2], boxes[s.id][2:])})
        for s in diagram.symbols
        if not is_scrap(s)
    ]


def _share_a_glyph(one: Floats, other: Floats, components: Components) -> bool:
    """Whether two boxes in one row hold the same whole glyph, and so are parts of one label."""
    height = min(one[3] - one[1], other[3] - other[1])
    in_row = min(one[3], other[3]) - max(one[1], other[1]) > 0.75 * height
    shared = (
        np.minimum(share_inside(components.boxes, one), share_inside(components.boxes, other)) > 0.9
    )
    return bool(in_row and (shared & (area(components.boxes) > height**2 / 16)).any())


def _widened(box: Floats, components: Components, others: Floats) -> Floats:
    """Take in, one after another, the glyphs of like colour that continue a label."""
    left, top, right, bottom = components.boxes.T
    height = box[3] - box[1]
    inside = share_inside(components.boxes, box)
    in_row = (top > box[1] - 0.2 * height) & (bottom < box[3] + 0.2 * height)
    in_row |= (
        components.loose & (inside > 0.3) & (bottom - top < 0.8 * height)
    )  # a fraction's digit
    own = in_row & (inside > 0.6)
    if not own.any():
        return box
    taken = share_inside(components.boxes[:, None], others).max(axis=1, initial=0) > np.maximum(
        inside, 0.5
    )
    is_glyph = (right - left < 1.2 * height) | (inside > 0.4)
    open_to_it = (
        in_row & is_glyph & components.like(own) & ~taken & (components.loose | (inside > 0.25))
    )
    while True:
        gaps = np.maximum(left - right[own].max(), left[own].min() - right)
        more = open_to_it & ~own & ((gaps < _GAP * height) | (inside > 0.25))
        if not more.any():
            break
        own |= more
    pad = _PAD * height
    low = np.minimum(box[:2], components.boxes[own, :2].min(axis=0) - (pad, pad / 2))
    high = np.maximum(box[2:], components.boxes[own, 2:].max(axis=0) + (pad, pad / 2))
    return np.concatenate([low, high])
