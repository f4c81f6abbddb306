"""Leader arrows, traced along their ink: a box says little about where a curved arrow ends."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from gold_core.diagram import Symbol
from gold_core.vision.detection.channels import STRIDE
from gold_core.vision.detection.maps import Detection
from gold_core.vision.detection.symbols import box_in_frame, box_in_picture
from gold_core.vision.image.ink import Floats, sample
from gold_core.vision.image.plane import length, off_box, share_inside
from gold_core.vision.primitives.components import STROKE, Components

_BRIDGE = 1.9 * STROKE  # the gap left where an arrow crosses a stroke
_HEAD = 5.0
_PAD = 0.2  # label heights, as round Geometry3K's marks
_FURTHEST_LABEL = 1.0


@dataclass(frozen=True)
class Arrow:
    """An arrow with its whole box, the label at its tail, and its tip in the frame."""

    symbol: Symbol
    label: Symbol
    tip: Floats


def trace_arrows(
    detection: Detection, components: Components, symbols: list[Symbol], height: float
) -> list[Arrow]:
    """The arrows that start at a label. `height` is a label's, in the frame."""
    labels = [symbol for symbol in symbols if symbol.kind == "text"]
    boxes = np.reshape([box_in_frame(detection, label) for label in labels], (-1, 4))
    free = share_inside(components.boxes[:, None], boxes).max(1, initial=0) < 0.9
    arrows: list[Arrow] = []
    unmarked = ~_of_marks(detection, components, symbols)
    for symbol in (symbol for symbol in symbols if symbol.kind == "arrow"):
        box = box_in_frame(detection, symbol)
        if not labels or any(
            share_inside(box, box_in_frame(detection, a.symbol)) > 0.6 for a in arrows
        ):
            continue
        pieces = _pieces(components, free & unmarked, box)
        if not pieces.any():
            pieces = _pieces(components, free, box)
        if pieces.any():
            ink = np.concatenate([components.positions[index] for index in np.flatnonzero(pieces)])
            if arrow := _aimed(detection, symbol, ink, labels, height):
                arrows.append(arrow)
                labels.remove(arrow.label)
                free &= ~pieces
    return arrows


def _of_marks(detection: Detection, components: Components, symbols: list[Symbol]) -> np.ndarray:
    """A mark's components: inside its box, and not of a colour that only labels have."""
    taken = np.zeros(len(components.boxes), bool)
    in_labels = taken.copy()
    for symbol in (symbol for symbol in symbols if symbol.kind != "arrow"):
        inside = share_inside(components.boxes, box_in_frame(detection, symbol)) > 0.9
        (in_labels if symbol.kind == "text" else taken)[inside] = True
    if in_labels.any() and (taken & ~components.like(in_labels)).any():
        return taken & ~components.like(in_labels)
    return taken


def _pieces(components: Components, free: np.ndarray, box: Floats) -> np.ndarray:
    """The component with most ink in a box, and its continuations of one colour across strokes."""
    inked = (
        np.array([(off_box(positions, box) == 0).sum() for positions in components.positions])
        * free
    )
    pieces = np.zeros_like(free)
    if not inked.any():
        return pieces
    pieces[inked.argmax()] = True
    open_to_it = free & components.like(pieces)
    fresh = [int(inked.argmax())]
    while fresh:
        tree = KDTree(components.positions[fresh.pop()])
        for index in np.flatnonzero(open_to_it & ~pieces):
            bridge = _BRIDGE * (1.8 if inked[index] > len(components.positions[index]) / 2 else 1)
            if np.isfinite(
                tree.query(components.positions[index], distance_upper_bound=bridge)[0]
            ).any():
                pieces[index] = True
                fresh.append(int(index))
    return pieces


def _aimed(
    detection: Detection, symbol: Symbol, ink: Floats, labels: list[Symbol], height: float
) -> Arrow | None:
    """Of the ink's two ends, the tip looks like a head and the tail lies at a label."""
    one = ink[length(ink - ink.mean(axis=0)).argmax()]
    ends = np.array([one, ink[length(ink - one).argmax()]])
    around = [ink[length(ink - end) < _HEAD] for end in ends]
    heat = np.array([sample(detection.heads.max(axis=0), part / STRIDE).max() for part in around])
    headed = np.log(heat + 0.05) + 2 * np.log([len(part) for part in around])
    boxes = np.array([box_in_frame(detection, label) for label in labels])
    gaps = off_box(ends[:, None], boxes) / height
    costs = 5 * gaps + headed[:, None]
    tail, label = np.unravel_index(costs.argmin(), costs.shape)
    if gaps[tail, label] > _FURTHEST_LABEL:
        return None
    box = box_in_picture(
        detection, ink.min(axis=0) - _PAD * height, ink.max(axis=0) + _PAD * height
    )
    tip = around[1 - tail].mean(axis=0)
    return Arrow(symbol.model_copy(update={"box": box}), labels[label], tip)
