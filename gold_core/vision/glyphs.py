"""Widening a label's box to whole glyphs, since a box that cuts off a digit changes the value."""

from dataclasses import dataclass

import cv2
import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.vision.ink import Floats
from gold_core.vision.plane import area, share_inside
from gold_core.vision.sight import ZOOM, Sight
from gold_core.vision.symbols import box_in_picture, corners_of, figure_unit

_INKED = 0.25
_STROKE = 4  # pixels of the frame that a line or a circle covers
_GAP = 0.3  # the widest space inside a label, in label heights
_PAD = 0.1
_OTHER_COLOUR = 45


@dataclass(frozen=True)
class _Blots:
    """The connected pieces of ink beside the figure's strokes."""

    boxes: Floats
    tints: Floats
    loose: np.ndarray  # touching no stroke


def with_whole_labels(sight: Sight, diagram: Diagram) -> list[Symbol]:
    """The symbols with labels widened, and without the scraps that lie inside a label."""
    blots = _blots(sight, diagram)
    height = figure_unit(diagram) * sight.frame.scale
    boxes = {s.id: sight.frame.into(corners_of(s)).ravel() for s in diagram.symbols}
    solid = {
        s.id: boxes[s.id]
        for s in diagram.symbols
        if s.confidence > 0.5 and boxes[s.id][3] - boxes[s.id][1] > 0.55 * height
    }
    labels: dict[str, Floats] = {}
    for symbol in diagram.symbols:
        if symbol.kind == "text":
            others = np.array([box for s, box in solid.items() if s != symbol.id]).reshape(-1, 4)
            labels[symbol.id] = _widened(boxes[symbol.id], blots, others)
    boxes |= labels

    def is_scrap(symbol: Symbol) -> bool:
        box = boxes[symbol.id]
        larger = (b for b in labels.values() if area(b) > area(box))
        return any(share_inside(box, label) > 0.8 for label in larger)

    return [
        s.model_copy(update={"box": box_in_picture(sight, boxes[s.id][:2], boxes[s.id][2:])})
        for s in diagram.symbols
        if not is_scrap(s)
    ]


def _blots(sight: Sight, diagram: Diagram) -> _Blots:
    strokes = sight.strokes_of(diagram, ZOOM, _STROKE)
    inked = sight.ink > _INKED
    count, pieces, stats, _ = cv2.connectedComponentsWithStats((inked & ~strokes).astype(np.uint8))
    beside = cv2.dilate(strokes.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    touching = np.bincount(pieces[beside], minlength=count) > 0
    colours = sight.close_up[inked].astype(np.float32)
    tints = colours - colours.mean(axis=1, keepdims=True)
    sums = [np.bincount(pieces[inked], tint, count) for tint in tints.T]
    boxes = np.concatenate([stats[:, :2], stats[:, :2] + stats[:, 2:4]], axis=1) / ZOOM
    kept = (stats[:, 4] > 2 * ZOOM) & (np.arange(count) > 0)
    return _Blots(boxes[kept], (np.stack(sums, 1) / stats[:, 4:].clip(1))[kept], ~touching[kept])


def _widened(box: Floats, blots: _Blots, others: Floats) -> Floats:
    """Take in, one after another, the glyphs of like colour that continue a label."""
    left, top, right, bottom = blots.boxes.T
    height = box[3] - box[1]
    inside = share_inside(blots.boxes, box)
    in_row = (top > box[1] - 0.2 * height) & (bottom < box[3] + 0.2 * height)
    own = in_row & (inside > 0.6)
    if not own.any():
        return box
    tint = np.average(blots.tints[own], axis=0, weights=(bottom - top)[own] ** 2)
    taken = share_inside(blots.boxes[:, None], others).max(axis=1, initial=0) > np.maximum(
        inside, 0.5
    )
    is_glyph = (right - left < 1.2 * height) | (inside > 0.4)
    alike = abs(blots.tints - tint).max(axis=1) < _OTHER_COLOUR
    open_to_it = in_row & is_glyph & alike & ~taken & (blots.loose | (inside > 0.25))
    while True:
        gaps = np.maximum(left - right[own].max(), left[own].min() - right)
        more = open_to_it & ~own & ((gaps < _GAP * height) | (inside > 0.25))
        if not more.any():
            break
        own |= more
    pad = _PAD * height
    low = np.minimum(box[:2], blots.boxes[own, :2].min(axis=0) - (pad, pad / 2))
    high = np.maximum(box[2:], blots.boxes[own, 2:].max(axis=0) + (pad, pad / 2))
    return np.concatenate([low, high])
