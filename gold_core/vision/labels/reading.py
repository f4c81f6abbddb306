"""Reading a diagram's labels, level or turned along a line."""

from collections import defaultdict
from itertools import chain

import cv2
import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.record import Box
from gold_core.vision.detection.symbols import middle_of
from gold_core.vision.image.ink import Pixels
from gold_core.vision.image.plane import bearing, off_segment
from gold_core.vision.labels.fractions import read_fraction
from gold_core.vision.labels.reader import Reading, read_strips, strip_of
from gold_core.vision.network import Network

_MARGINS = ((0, 0), (-0.05, -0.04), (0.04, 0.1))  # across and up, in the box's height
_SPLIT_WELL = 0.5
_DOUBTFUL = 0.8
_SURE = 0.93  # a turned reading must be this likely
_LEVEL = 12  # degrees


def read_labels(
    reader: Network, pixels: Pixels, diagram: Diagram
) -> tuple[list[Symbol], dict[str, list[Reading]]]:
    """The symbols with each label's likeliest text, and all its likely ones by id."""
    grey = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    boxes = {s.id: s.box for s in diagram.symbols if s.kind == "text" and s.box}
    views = iter(
        read_strips(reader, [strip_of(grey, v) for box in boxes.values() for v in _views(box)])
    )
    readings = {label: _pooled([next(views) for _ in _MARGINS]) for label in boxes}
    for label, box in boxes.items():
        if (fraction := read_fraction(reader, grey, box)) and fraction[1] > _SPLIT_WELL:
            readings[label] = _pooled([[fraction], [fraction], readings[label]])
    doubtful = (s for s in diagram.symbols if s.id in boxes and readings[s.id][0][1] < _DOUBTFUL)
    slopes = {s.id: slope for s in doubtful if abs(slope := _slope_beside(s, diagram)) > _LEVEL}
    turned = read_strips(
        reader, [strip_of(grey, boxes[label], slope) for label, slope in slopes.items()]
    )
    for label, texts in zip(slopes, turned, strict=True):
        if texts[0][1] > _SURE and len(texts[0][0]) > 1:
            readings[label] = texts
    symbols = [
        s.model_copy(update={"text": readings[s.id][0][0]}) if s.id in readings else s
        for s in diagram.symbols
    ]
    return symbols, readings


def _views(box: Box) -> list[Box]:
    left, top, right, bottom = box
    grown = (np.multiply(margins, bottom - top).tolist() for margins in _MARGINS)
    return [(left - x, top - y, right + x, bottom + y) for x, y in grown]


def _pooled(views: list[list[Reading]]) -> list[Reading]:
    """The mean of several views' chances. A slip of one view is seldom another's."""
    totals: dict[str, float] = defaultdict(float)
    for text, chance in chain(*views):
        totals[text] += chance / len(views)
    return sorted(totals.items(), key=lambda reading: -reading[1])


def _slope_beside(label: Symbol, diagram: Diagram) -> float:
    """How many degrees the nearest line falls from left to right."""
    if not diagram.lines:
        return 0
    starts, ends = np.array([(line.start, line.end) for line in diagram.lines]).swapaxes(0, 1)
    nearest = off_segment(middle_of(label), starts, ends).argmin()
    return float(np.degrees(bearing(ends[nearest] - starts[nearest])) + 92) % 180 - 92
