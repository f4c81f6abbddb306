"""Mending a figure's segments by its ink: sides that stop short, and lines that are seen twice."""

import numpy as np

from gold_core.vision.detection.maps import ZOOM
from gold_core.vision.image.ink import INKED, Floats, sample
from gold_core.vision.image.plane import cross, dot, length, normal, off_segment, unit
from gold_core.vision.primitives.circles import Ring
from gold_core.vision.primitives.refine import is_dashed
from gold_core.vision.primitives.segments import Segment, joined

# In pixels of the frame.
_ON = 2.5
_SHORTEST_SIDE = 25.0
_BESIDE = 4.0
_LONGEST_GAP = 7
_CROSSING = 0.3  # a sine
_SUPPORT = 0.8


def without_doubles(ink: Floats, points: Floats, segments: list[Segment]) -> list[Segment]:
    """Leave out a segment that runs along another, and has no ink where it parts from that."""
    kept = list(segments)
    for segment in sorted(segments, key=lambda one: one.support):
        others = _strokes(points, [other for other in kept if other is not segment])
        path = np.linspace(points[segment.ends[0]], points[segment.ends[1]], 40)
        gaps = off_segment(path[:, None], others[:, 0], others[:, 1])
        if not len(others) or gaps.max(axis=0).min() > 2 * _BESIDE:
            continue
        apart = path[gaps.min(axis=1) > _ON]
        if len(apart) > 4 and (sample(ink, ZOOM * apart) > INKED).mean() < 0.2:
            kept.remove(segment)
    return kept


def closed(
    ink: Floats, points: Floats, segments: list[Segment], rings: list[Ring]
) -> list[Segment]:
    """The segments, with each loose end run on to the point that an unbroken stroke leads to."""
    for segment in list(segments):
        for tip, tail in (segment.ends, segment.ends[::-1]):
            strokes = _strokes(points, segments)
            meeting = (off_segment(points[:, None], strokes[:, 0], strokes[:, 1]) < _ON).sum(axis=1)
            is_on_rim = any(abs(length(points[tip] - r.centre) - r.radius) < _ON for r in rings)
            if meeting[tip] != 1 or is_on_rim:
                continue
            way, least = unit(points[tip] - points[tail]), _strength(ink, points[[tip, tail]])
            reached = [
                end
                for end in map(int, np.flatnonzero(meeting))
                if _leads_on(points[[tip, end]], way, strokes)
                and _is_a_stroke(ink, points[[tip, end]], least)
            ]
            if reached:
                end = min(reached, key=lambda n: float(length(points[n] - points[tip])))
                segments = joined([*segments, Segment((tip, end), _SUPPORT)], points)
    return segments


def dashes_ahead(ink: Floats, strokes: Floats) -> list[Floats]:
    """The rest of each dashed line that was found only part of its way to another line."""
    found = []
    for tip, tail in (ends for stroke in strokes for ends in (stroke, stroke[::-1])):
        is_loose = (off_segment(tip, strokes[:, 0], strokes[:, 1]) < _ON).sum() == 1
        if not is_loose or not is_dashed(ink, np.array([tip, tail])):
            continue
        way, ways = unit(tip - tail), strokes[:, 1] - strokes[:, 0]
        across = abs(cross(way, unit(ways))) > _CROSSING
        aheads = cross(strokes[across, 0] - tip, ways[across]) / cross(way, ways[across])
        meets = off_segment(tip + np.outer(aheads, way), strokes[across, 0], strokes[across, 1])
        ahead = aheads[(meets < _ON) & (aheads > 2 * _BESIDE)].min(initial=np.inf)
        if ahead < np.inf and _has_dashes(ink, rest := np.array([tip, tip + ahead * way])):
            found.append(rest)
    return found


def _has_dashes(ink: Floats, ends: Floats) -> bool:
    """Whether ink runs between two places with only short gaps, and with paper beside it."""
    is_inked = _profiles(ink, ends, (-1, 0, 1)).max(axis=0) > INKED
    longest_gap = np.diff(np.flatnonzero([True, *is_inked, True])).max()
    is_clear = (_profiles(ink, ends, (-_BESIDE, _BESIDE)).min(axis=0) > INKED).mean() < 0.15
    return bool(is_inked.mean() > 0.35 and longest_gap <= _LONGEST_GAP and is_clear)


def _strokes(points: Floats, segments: list[Segment]) -> Floats:
    return points[np.array([segment.ends for segment in segments], int).reshape(-1, 2)]


def _leads_on(ends: Floats, way: Floats, strokes: Floats) -> bool:
    """Whether a gap is straight ahead, or is a whole side that no segment has."""
    span = float(length(ends[1] - ends[0]))
    if span < _ON:
        return False
    if span - dot(way, ends[1] - ends[0]) < 0.01 * span + 0.1:
        return True
    path = np.linspace(ends[0], ends[1], 9)[2:-2]
    gaps = off_segment(path[:, None], strokes[:, 0], strokes[:, 1])
    return span > _SHORTEST_SIDE and bool(gaps.min() > _BESIDE)


def _profiles(ink: Floats, ends: Floats, offsets: tuple[float, ...]) -> Floats:
    path = np.linspace(ends[0], ends[1], max(3, int(length(ends[1] - ends[0]))))
    aside = normal(ends[1] - ends[0])
    return np.array([sample(ink, ZOOM * (path + offset * aside)) for offset in offsets])


def _strength(ink: Floats, ends: Floats) -> float:
    """How dark a stroke must be to be drawn as this one is."""
    return max(INKED, 0.6 * float(np.median(_profiles(ink, ends, (-1, 0, 1)).max(axis=0))))


def _is_a_stroke(ink: Floats, ends: Floats, least: float) -> bool:
    """Whether ink runs unbroken between two places, and mostly has paper on a side of it."""
    if _profiles(ink, ends, (-1, -0.5, 0, 0.5, 1)).max(axis=0).min() < least:
        return False
    is_short = length(ends[1] - ends[0]) < _SHORTEST_SIDE
    return bool(
        is_short or np.median(_profiles(ink, ends, (-_BESIDE, _BESIDE)).min(axis=0)) < least
    )
