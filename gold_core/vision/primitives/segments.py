"""Maximal segments between point peaks, confirmed along the line mask."""

from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from scipy.ndimage import map_coordinates

from gold_core.vision.detection.channels import DIRECTIONS, MASK_STRIDE, STRIDE
from gold_core.vision.detection.maps import Detection
from gold_core.vision.image.ink import Floats, sample
from gold_core.vision.image.plane import bearing, cross, dot, length, normal, off_segment, unit

_ALONG = np.linspace(0, 1, 64)[:, None]
_SHORTEST = 7.0
_MEAN_SUPPORT = 0.5
_LEAST_SUPPORT = 0.2
_SAME_STROKE = 3.5  # a segment this near to others adds nothing
_STRAIGHT = 1.8
_SURE_END = 0.8
_DOUBT_COST = 20.0  # the length that a segment must gain by ending on a doubtful point


@dataclass(frozen=True)
class Segment:
    """A stroke between two points, given by their indices."""

    ends: tuple[int, int]
    support: float


def find_segments(detection: Detection, points: Floats, scores: Floats) -> list[Segment]:
    """The fewest segments between the points that explain the line mask."""
    pairs = np.array(list(combinations(range(len(points)), 2)), int).reshape(-1, 2)
    starts, ends = points[pairs].transpose(1, 0, 2)
    lengths = length(ends - starts)
    support = _support(detection, starts, ends)
    means = support.mean(axis=1)
    unbroken = (support[:, 1:-2] + support[:, 2:-1]).min(axis=1, initial=2) / 2 > _LEAST_SUPPORT
    drawn = np.flatnonzero(unbroken & (means > _MEAN_SUPPORT) & (lengths > _SHORTEST))
    worth = lengths * means - _DOUBT_COST * (1 - scores[pairs]).sum(axis=1)
    kept: list[Segment] = []
    for index in sorted(drawn, key=lambda index: -worth[index]):
        path = starts[index] + _ALONG * (ends[index] - starts[index])
        others = points[np.array([segment.ends for segment in kept], int).reshape(-1, 2)]
        away = off_segment(path[:, None], others[:, 0], others[:, 1]).min(axis=1, initial=np.inf)
        needed = _SHORTEST / 2 + _DOUBT_COST * max(0, _SURE_END - scores[pairs[index]].min())
        if (away > _SAME_STROKE).mean() * lengths[index] > needed:
            kept.append(Segment(tuple(pairs[index].tolist()), min(1, float(means[index]) / 0.85)))
    return joined(kept, points)


def _support(detection: Detection, starts: Floats, ends: Floats) -> Floats:
    """How surely a line of each segment's direction passes each position along it."""
    paths = starts[:, None] + _ALONG * (ends - starts)[:, None]
    aside = normal(ends - starts)[:, None]
    inked = np.max(
        [sample(detection.line, (paths + k * aside) / MASK_STRIDE) for k in (-1, 1)], axis=0
    )
    way = np.round(bearing(ends - starts) / np.pi * DIRECTIONS) % DIRECTIONS
    columns, rows = (paths / STRIDE - 0.5).transpose(2, 0, 1)
    cells = np.broadcast_arrays(way[:, None], rows, columns)
    aligned = map_coordinates(detection.direction, cells, order=1)
    return np.minimum(inked * 1.15, aligned * 2.5).clip(0, 1)


def joined(segments: list[Segment], points: Floats) -> list[Segment]:
    """Segments that touch or overlap along one straight line become one."""
    for one, other in combinations(segments, 2):
        indices = [*one.ends, *other.ends]
        corners = points[indices]
        along = dot(corners, unit(corners[1] - corners[0]))
        first, last = int(along.argmin()), int(along.argmax())
        bend = abs(cross(unit(corners[last] - corners[first]), corners - corners[first])).max()
        touching = abs(along[0] - along[1]) + abs(along[2] - along[3]) >= np.ptp(along) - 1
        if bend < _STRAIGHT and touching:
            whole = Segment((indices[first], indices[last]), min(one.support, other.support))
            return joined([whole, *(s for s in segments if s not in (one, other))], points)
    return segments


def loose_ends(detection: Detection, strokes: Floats) -> Floats:
    """The ends of the line mask's parts that `strokes` (n, 2, 2) leave unexplained."""
    left = (detection.line > 0.5).astype(np.uint8)
    for start, end in np.round(strokes / MASK_STRIDE - 0.5).astype(int).tolist():
        cv2.line(left, start, end, (0,), 4)
    ends = []
    for outline in cv2.findContours(left, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        cells = (outline[:, 0] + 0.5) * MASK_STRIDE
        if length(np.ptp(cells, axis=0)) > 2 * _SHORTEST:
            corners = cv2.approxPolyDP(cells.astype(np.float32), 5, closed=True)[:, 0]
            ends += corners.tolist()
    return np.array(ends).reshape(-1, 2)
