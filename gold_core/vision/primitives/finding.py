"""From the detector's maps to points, lines and circles."""

from itertools import combinations, product

import numpy as np

from gold_core.diagram import Circle, Line, Point
from gold_core.vision.detection.maps import Detection, peaks
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import cross, dot, foot, length, off_segment, unit
from gold_core.vision.primitives.circles import Ring, find_rings
from gold_core.vision.primitives.gaps import closed, dashes_ahead, without_doubles
from gold_core.vision.primitives.outlines import SUPPORT, missed_strokes
from gold_core.vision.primitives.refine import (
    at_meeting,
    is_dashed,
    is_dot,
    is_drawn,
    on_rim,
    on_stroke,
)
from gold_core.vision.primitives.sectors import about_corner, is_made_of, missed_sectors
from gold_core.vision.primitives.segments import Segment, find_segments, joined, loose_ends

_MOST_POINTS = 80
_FULL_SCORE = 0.75  # a true peak's usual height, since it seldom falls on a cell's middle
_POSSIBLE, _SURE = 0.2, 0.7
_INFERRED = 0.3  # the confidence of a point that only the strokes call for
_APART = 6.0
_MARK = 26.0  # an angle's mark may end this near to its vertex, and look like a point there
_MERGED = 4.0  # strokes this near look like one


def find_primitives(detection: Detection) -> tuple[list[Point], list[Line], list[Circle]]:
    """The figure's primitives, in the picture's coordinates."""
    ink = detection.ink
    rings = [on_rim(ink, ring) for ring in find_rings(detection)]
    points, scores, segments = _points_and_segments(detection)
    segments = [
        segment
        for segment in segments
        if is_drawn(ink, span := points[list(segment.ends)]) and not _runs_along(span, rings)
    ]
    points, scores, segments, rings = _completed(detection, points, scores, segments, rings)
    strokes = np.array([on_stroke(ink, points[list(s.ends)]) for s in segments]).reshape(-1, 2, 2)
    rings = [about_corner(ring, strokes) for ring in rings]
    points = np.array([at_meeting(point, strokes, rings) for point in points]).reshape(-1, 2)
    ends = {end for segment in segments for end in segment.ends}
    found = [(points[index], scores[index]) for index in sorted(ends)]
    for point, score in zip(points, scores, strict=True):
        shapes = _shapes_through(point, strokes, rings)
        is_in_a_corner = length(points[sorted(ends)] - point).min(initial=np.inf) < _MARK
        is_wanted = shapes > 1 or (
            score > _SURE and not (is_in_a_corner and not is_dot(ink, point))
        )
        if is_wanted and all(length(point - other) > _APART for other, _ in found):
            found.append((point, score))
    for contact, reach in _tangencies(strokes, rings):
        found = _touching_once(found, contact, reach, points[sorted(ends)])
    for position, reach in _called_for(strokes, rings):
        if all(length(position - point) > reach for point, _ in found):
            found.append((position, _INFERRED))

    def placed(position: Floats) -> tuple[float, float]:
        x, y = detection.frame.back(position).round(1).tolist()
        return x, y

    return (
        [
            Point(id=f"p{n}", x=placed(at)[0], y=placed(at)[1], confidence=round(score, 3))
            for n, (at, score) in enumerate(found)
        ],
        [
            Line(
                id=f"l{n}",
                start=placed(points[segment.ends[0]]),
                end=placed(points[segment.ends[1]]),
                dashed=is_dashed(ink, stroke),
                confidence=round(segment.support, 3),
            )
            for n, (segment, stroke) in enumerate(zip(segments, strokes, strict=True))
        ],
        [
            Circle(
                id=f"c{n}",
                x=placed(ring.centre)[0],
                y=placed(ring.centre)[1],
                radius=round(ring.radius / detection.frame.scale, 1) or 0.1,
                arcs=ring.arcs,
                confidence=round(ring.support, 3),
            )
            for n, ring in enumerate(rings)
        ],
    )


def _points_and_segments(detection: Detection) -> tuple[Floats, Floats, list[Segment]]:
    """Peaks and the segments between them, tried again with the ends of strokes left over."""
    points: list[Floats] = []
    scores: list[float] = []

    def add(position: Floats, score: float) -> bool:
        if is_new := all(length(position - point) > _APART for point in points):
            points.append(position)
            scores.append(score)
        return is_new

    def connect() -> list[Segment]:
        return find_segments(detection, np.array(points).reshape(-1, 2), np.array(scores))

    for peak in peaks(detection.point, _POSSIBLE * _FULL_SCORE, _MOST_POINTS):
        add(peak.middle + peak.vote(detection.offset), min(1, peak.score / _FULL_SCORE))
    segments = connect()
    strokes = np.array([[points[end] for end in segment.ends] for segment in segments])
    if sum(add(end, _INFERRED) for end in loose_ends(detection, strokes)[: _MOST_POINTS // 4]):
        segments = connect()
    return np.array(points).reshape(-1, 2), np.array(scores), segments


def _completed(
    detection: Detection, points: Floats, scores: Floats, segments: list[Segment], rings: list[Ring]
) -> tuple[Floats, Floats, list[Segment], list[Ring]]:
    """The primitives with the sides and arcs that the ink shows and the maps don't."""
    segments = _to_contacts(points, without_doubles(detection.ink, points, segments), rings)
    segments = closed(detection.ink, points, segments, rings)
    strokes = points[np.array([segment.ends for segment in segments], int).reshape(-1, 2)]
    sectors = missed_sectors(detection.ink, points, strokes, rings)
    segments = [s for s in segments if not _runs_along(points[list(s.ends)], sectors)]
    rings = [*(ring for ring in rings if not is_made_of(ring, sectors)), *sectors]
    sides, arcs = missed_strokes(detection, strokes, rings)
    sides = [*sides, *dashes_ahead(detection.ink, strokes)]
    for side in sides:
        ends = []
        for end in side:
            if length(points - end).min(initial=np.inf) > 1.5 * _APART:
                points, scores = np.concatenate([points, [end]]), np.append(scores, _SURE)
            ends.append(int(length(points - end).argmin()))
        segments.append(Segment((ends[0], ends[1]), SUPPORT))
    rings = [*rings, *(on_rim(detection.ink, arc) for arc in arcs)]
    return points, scores, joined(segments, points) if sides else segments, rings


def _to_contacts(points: Floats, segments: list[Segment], rings: list[Ring]) -> list[Segment]:
    """A tangent that stops where it merges with a rim goes on to the point of contact."""
    ends = [end for segment in segments for end in segment.ends]
    longer = []
    for segment in segments:
        for ring, (tip, tail) in product(rings, (segment.ends, segment.ends[::-1])):
            way = unit(points[tip] - points[tail])
            ahead = dot(way, ring.centre - points[tip])
            contact = points[tip] + ahead * way
            is_tangent = abs(length(contact - ring.centre) - ring.radius) < _MERGED
            is_short = _APART < ahead < np.sqrt(3 * _MERGED * ring.radius) and ends.count(tip) == 1
            if is_tangent and is_short and length(points - contact).min() < _APART:
                segment = Segment((tail, int(length(points - contact).argmin())), segment.support)
                break
        longer.append(segment)
    return longer


def _runs_along(ends: Floats, rings: list[Ring]) -> bool:
    """Whether a segment is only a stretch of a circle's rim."""
    path = np.linspace(ends[0], ends[1], 5)
    return any(abs(length(path - r.centre) - r.radius).max() < 0.7 * _MERGED for r in rings)


def _shapes_through(point: Floats, strokes: Floats, rings: list[Ring]) -> int:
    rims = sum(abs(length(point - ring.centre) - ring.radius) < 1 for ring in rings)
    return int(rims + (off_segment(point, strokes[:, 0], strokes[:, 1]) < 1).sum())


def _tangencies(strokes: Floats, rings: list[Ring]) -> list[tuple[Floats, float]]:
    """Where a line touches a circle, and how far to each side their strokes run together."""
    return [
        (contact, np.sqrt(2 * _MERGED * ring.radius))
        for ring in rings
        for contact, (start, end) in zip(
            foot(ring.centre, *strokes.swapaxes(0, 1)), strokes, strict=True
        )
        if abs(length(contact - ring.centre) - ring.radius) < _MERGED / 2
        and abs(cross(unit(end - start), contact - ring.centre))
        > 0.99 * length(contact - ring.centre)
    ]


def _touching_once(
    found: list[tuple[Floats, float]], contact: Floats, reach: float, ends: Floats
) -> list[tuple[Floats, float]]:
    """A tangent's long contact has one point, where the detector may see two or none."""
    near = [entry for entry in found if length(entry[0] - contact) < reach]
    doubles = [entry for entry in near if length(ends - entry[0]).min() > 0]
    if not near:
        return [*found, (contact, _INFERRED)]
    if len(near) < 2 or not doubles:
        return found
    others = [entry for entry in found if not any(entry is double for double in doubles)]
    return others if len(doubles) < len(near) else [*others, (contact, max(s for _, s in near))]


def _called_for(strokes: Floats, rings: list[Ring]) -> list[tuple[Floats, float]]:
    """Centres and clear crossings, each with the distance within which a point stands for it."""
    wanted = [(ring.centre, _APART + ring.radius / 15) for ring in rings]
    for (a, b), (c, d) in combinations(strokes, 2):
        sine = abs(float(cross(unit(b - a), unit(d - c))))
        if sine > 0.2:
            crossing = a + (b - a) * cross(c - a, d - c) / cross(b - a, d - c)
            if max(off_segment(crossing, a, b), off_segment(crossing, c, d)) < 1:
                wanted.append((crossing, _APART / sine))
    return wanted[:_MOST_POINTS]
