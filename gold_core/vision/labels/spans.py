"""Dimension lines and braces traced along their ink, for when the detector sees no heads."""

import re

import cv2
import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.vision.detection.maps import ZOOM, Detection
from gold_core.vision.detection.symbols import (
    box_in_frame,
    capitals_beside,
    figure_unit,
    middle_of,
)
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import (
    bearing,
    cross,
    dot,
    length,
    off_segment,
    share_inside,
    unit,
)
from gold_core.vision.primitives.components import Components

_LENGTH = re.compile(r"[^°]*\d[^°]*|[a-z?]")
_INKED = 0.2
_MOST_WAYS = 8
# In label heights.
_BESIDE = 1.2
_SHORTEST = 1.5
_LONG_LINE = 3.5


def trace_spans(
    detection: Detection, components: Components, diagram: Diagram, labels: list[Symbol]
) -> list[tuple[Symbol, Floats]]:
    """The labels that stand at the middle of a dimension line or a brace, each with its ends."""
    labels = [label for label in labels if _LENGTH.fullmatch(label.text)]
    if not labels or not _has_spare_ink(detection, components, diagram):
        return []
    ink = (detection.ink > _INKED).astype(np.uint8)
    for label in (symbol for symbol in diagram.symbols if symbol.kind == "text"):
        left, top, right, bottom = (ZOOM * box_in_frame(detection, label)).clip(0).astype(int)
        ink[top:bottom, left:right] = 0
    height, zoom = figure_unit(diagram), ZOOM * detection.frame.scale
    options = []
    for degrees in _ways(diagram):
        turn, level = _levelled(ink, degrees)
        back = cv2.invertAffineTransform(turn)
        for label in labels:
            box = (ZOOM * box_in_frame(detection, label))[[0, 1, 2, 1, 2, 3, 0, 3]].reshape(4, 2)
            for ends in _headed_strokes(level, _moved(box, turn), zoom * height):
                options.append((label, detection.frame.back(_moved(ends, back) / ZOOM)))
    options += _braces(detection, ink, labels, height)
    options = [option for option in options if _stands_apart(option[1], diagram, height)]
    options.sort(key=lambda option: float(length(option[1].mean(axis=0) - middle_of(option[0]))))
    spans: list[tuple[Symbol, Floats]] = []
    for label, ends in options:
        others = (other.mean(axis=0) - ends.mean(axis=0) for _, other in spans)
        if all(label != taken for taken, _ in spans) and all(
            length(o) > height / 2 for o in others
        ):
            spans.append((label, ends))
    return spans


def _has_spare_ink(detection: Detection, components: Components, diagram: Diagram) -> bool:
    """Whether there is a long piece of ink that is no symbol, or a line that ends on no other."""
    boxes = np.reshape([box_in_frame(detection, symbol) for symbol in diagram.symbols], (-1, 4))
    sizes = length(components.boxes[:, 2:] - components.boxes[:, :2]) / detection.frame.scale
    is_spare = share_inside(components.boxes[:, None], boxes).max(axis=1, initial=0) < 0.7
    height = figure_unit(diagram)
    lines = np.reshape([(line.start, line.end) for line in diagram.lines], (-1, 2, 2))
    meeting = off_segment(lines.reshape(-1, 1, 2), lines[:, 0], lines[:, 1]) < 0.2 * height
    return bool((is_spare & (sizes > 0.7 * height)).any() or (meeting.sum(axis=1) < 2).any())


def _ways(diagram: Diagram) -> list[float]:
    """The degrees at which a dimension line may run: level, upright, or as a line does."""
    ways = [0.0, 90.0]
    spans = [np.subtract(line.end, line.start) for line in diagram.lines]
    for span in sorted(spans, key=lambda span: -length(span)):
        degrees = float(np.degrees(bearing(span))) % 180
        if all(1.5 < abs(degrees - way) < 178.5 for way in ways):
            ways.append(degrees)
    return ways[:_MOST_WAYS]


def _moved(positions: Floats, move: np.ndarray) -> Floats:
    return positions @ move[:, :2].T + move[:, 2]


def _levelled(ink: np.ndarray, degrees: float) -> tuple[np.ndarray, np.ndarray]:
    """The move that sets a way level, and the ink after it."""
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)
    corners = _moved(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * ink.shape[::-1], turn)
    turn[:, 2] = -corners.min(axis=0)
    size = np.ptp(corners, axis=0).round().astype(int).tolist()
    return turn, cv2.warpAffine(ink, turn, size, flags=cv2.INTER_NEAREST)


def _headed_strokes(level: np.ndarray, box: Floats, height: float) -> list[Floats]:
    """The level strokes by or through a label's box that end in a head or a bar on both sides."""
    (left, top), (right, bottom) = box.min(axis=0).clip(0), box.max(axis=0)
    middle, first = int((left + right) / 2), max(0, int(top - _BESIDE * height))
    band = level[first : int(bottom + _BESIDE * height)]
    if not band.size or not 0 < middle < level.shape[1]:
        return []
    rows = np.asarray(cv2.dilate(band, np.ones((3, 3), np.uint8)), bool)
    through = slice(max(0, int(top) - first - 1), int(bottom) - first + 2)
    rows[through, max(0, int(left - 0.5 * height)) : int(right + 0.5 * height)] = True
    before, after = rows[:, middle::-1].argmin(axis=1), rows[:, middle:].argmin(axis=1)
    spans = before + after
    least = np.full(len(rows), _SHORTEST * height)
    least[through] = right - left + 1.6 * height
    is_centred = (spans > least) & (abs(before - after) < 0.35 * spans + 0.5 * height)
    strokes = []
    found = np.flatnonzero(is_centred)
    for run in np.split(found, np.flatnonzero(np.diff(found) > 1) + 1) if len(found) else ():
        best = run[spans[run] > spans[run].max() - 0.3 * height]
        row = int(np.median(best))
        start, end, y = middle - before[row] + 2, middle + after[row] - 2, first + row
        reach = min(0.7 * height, (end - start) / 3)
        if all(
            _is_head(level, y, tip, inward * reach, len(best), height)
            for tip, inward in ((start, 1), (end, -1))
        ):
            strokes.append(np.array([(start, y), (end, y)], float))
    return strokes


def _is_head(
    level: np.ndarray, row: int, tip: int, reach: float, width: int, height: float
) -> bool:
    """Whether the ink at the end of a level stroke spreads to both of its sides."""
    aside = max(3, round(width / 2), round(0.11 * height))
    low, high = sorted((tip - int(np.sign(reach)), tip + int(reach)))
    sides = level[:, max(0, low) : high + 1][
        [max(0, row - aside), min(row + aside, len(level) - 1)]
    ]
    return bool((sides.any(axis=1) & ~sides.all(axis=1)).all())


def _braces(
    detection: Detection, inked: np.ndarray, labels: list[Symbol], height: float
) -> list[tuple[Symbol, Floats]]:
    """Long, narrow pieces of ink that touch nothing and are bent, with a label at the middle."""
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(inked)
    sizes = length(stats[:, 2:4].astype(float)) / (ZOOM * detection.frame.scale)
    braces = []
    for piece in 1 + np.flatnonzero(sizes[1:] > 2.5 * height):
        ink = detection.frame.back(np.argwhere(pieces == piece)[::3, ::-1] / ZOOM)
        one = ink[length(ink - ink.mean(axis=0)).argmax()]
        ends = np.array([one, ink[length(ink - one).argmax()]])
        way, span = unit(ends[1] - ends[0]), length(ends[1] - ends[0])
        aside = cross(way, ink - one)
        bulge = aside[abs(aside).argmax()]
        is_even = abs(dot(way, ink[abs(aside).argmax()] - ends.mean(axis=0))) < 0.1 * span
        if is_even and 0.3 * height < abs(bulge) < min(1.5 * height, span / 4):
            for label in labels:
                offset = middle_of(label) - ends.mean(axis=0)
                is_outside = 0 < cross(way, offset) / bulge < 1 + 2.5 * height / abs(bulge)
                if is_outside and abs(dot(way, offset)) < 0.15 * span:
                    braces.append((label, ends))
    return braces


def _stands_apart(ends: Floats, diagram: Diagram, height: float) -> bool:
    """Whether a stroke is no part of the figure: nothing crosses it, names it or holds its ends."""
    way, near = unit(ends[1] - ends[0]), 0.3 * height
    held = [
        any(abs(length(end - (c.x, c.y)) - c.radius) < near for c in diagram.circles)
        for end in ends
    ]
    for line in diagram.lines:
        start, end = np.array([line.start, line.end])
        sine = float(cross(way, unit(end - start)))
        if abs(sine) < 0.1 or length(end - start) < _LONG_LINE * height:
            continue
        meeting = ends[0] + way * cross(start - ends[0], unit(end - start)) / sine
        if max(off_segment(meeting, start, end), off_segment(meeting, *ends)) > near:
            continue
        if length(ends - meeting).min() > 2 * near:
            return False
        is_bar = abs(sine) > 0.97 and _ends_loosely(np.array([start, end]), meeting, height)
        held[int(length(ends - meeting).argmin())] |= not is_bar
    return not any(held) and not all(capitals_beside(end, diagram) for end in ends)


def _ends_loosely(line: Floats, meeting: Floats, height: float) -> bool:
    """Whether a line runs just a little past a dimension line, as an extension line does."""
    return bool(0.2 * height < length(line - meeting).min() < 1.3 * height)
