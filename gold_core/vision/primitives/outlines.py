"""Sides and arcs that the detector missed, found on the outlines of the areas that ink encloses."""

from itertools import pairwise

import cv2
import numpy as np

from gold_core.vision.detection.maps import ZOOM, Detection
from gold_core.vision.image.ink import Floats, rim
from gold_core.vision.image.plane import bearing, cross, length, off_segment, unit
from gold_core.vision.primitives.circles import Ring, fit_circle

SUPPORT = 0.85  # of what is found here

_INKED = 0.15
# In pixels of the frame.
_NARROWEST = 13  # half the width of an area: less is the gap beside a dimension line, or a mark
_SHORTEST_SIDE, _SHORTEST_ARC, _LEAST_RADIUS = 34, 60, 50
_IN_A_GAP = 0.3  # of those sizes, between two loose ends, where nothing else can close the area
_EXPLAINED = 5
_STRAIGHT = 1.2


def missed_strokes(
    detection: Detection, strokes: Floats, rings: list[Ring]
) -> tuple[list[Floats], list[Ring]]:
    """The ends of the sides, and the arcs, that would close areas which some strokes leave open."""
    known = _drawn(detection.ink.shape, strokes, rings)
    _, faces = cv2.connectedComponents(1 - known, connectivity=4)
    ink = cv2.dilate((detection.ink > _INKED).astype(np.uint8), np.ones((2, 2), np.uint8))
    _, cells = cv2.connectedComponents(1 - ink, connectivity=4)
    leaking = (faces == faces[0, 0]) & (cells != cells[0, 0]) & (cells > 0)
    if leaking.sum() < (2 * ZOOM * _NARROWEST) ** 2:
        return [], []
    is_deep = cv2.distanceTransform(1 - ink, cv2.DIST_L2, 3) > ZOOM * _NARROWEST
    sides: list[Floats] = []
    arcs: list[Ring] = []
    tips = _loose_ends(strokes, rings)
    for cell in np.unique(cells[leaking & is_deep]):
        area = cv2.morphologyEx((cells == cell).astype(np.uint8), cv2.MORPH_DILATE, np.ones((5, 5)))
        outline = max(cv2.findContours(area, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len)
        for run in _unexplained(outline[:, 0], known):
            gaps = length(run[[0, -1], None] - tips).min(axis=1, initial=np.inf)
            share = _IN_A_GAP if gaps.max() < 1.5 * _EXPLAINED else 1
            if ring := _arc(run, share):
                arcs.append(ring)
            else:
                more_sides, more_arcs = _pieces(run, share)
                sides, arcs = sides + more_sides, arcs + more_arcs
        known |= _drawn(known.shape, np.reshape(sides, (-1, 2, 2)), arcs)
    return sides, arcs


def _loose_ends(strokes: Floats, rings: list[Ring]) -> Floats:
    ends = strokes.reshape(-1, 2)
    is_loose = (off_segment(ends[:, None], strokes[:, 0], strokes[:, 1]) < _EXPLAINED).sum(1) == 1
    for ring in rings:
        is_loose &= abs(length(ends - ring.centre) - ring.radius) > _EXPLAINED
    return ends[is_loose]


def _drawn(shape: tuple[int, ...], strokes: Floats, rings: list[Ring]) -> np.ndarray:
    paths = list(strokes) + [
        rim(
            ring.centre[0],
            ring.centre[1],
            ring.radius,
            np.linspace(start - 3, start + sweep + 3, 90),
        )
        for ring in rings
        for start, sweep in ring.arcs or [(0, 360)]
    ]
    placed = [(ZOOM * path).astype(np.int32) for path in paths]
    return cv2.polylines(np.zeros(shape, np.uint8), placed, False, (1,), 2 * ZOOM * _EXPLAINED)


def _unexplained(outline: np.ndarray, known: np.ndarray) -> list[Floats]:
    """The stretches of a closed outline that lie off known strokes, each run on to reach them."""
    is_new = known[outline[:, 1], outline[:, 0]] == 0
    places = (outline + 0.5) / ZOOM
    if is_new.all():
        first = int(length(places - places.mean(axis=0)).argmax())
        return [np.roll(places, -first, axis=0)]
    order = np.roll(np.arange(len(outline)), -int(is_new.argmin()))
    changes = np.flatnonzero(np.diff(is_new[order], append=False)).reshape(-1, 2)
    more = ZOOM * _EXPLAINED
    return [
        places[order.take(np.arange(first + 1 - more, last + 1 + more), mode="wrap")]
        for first, last in changes
        if last - first > ZOOM * _SHORTEST_SIDE / 2
    ]


def _arc(run: Floats, share: float) -> Ring | None:
    """The arc that a stretch follows closely, if it is plainly bent."""
    inner = run[len(run) // 12 : -len(run) // 12]
    if len(inner) < 0.6 * ZOOM * _SHORTEST_ARC * share:
        return None
    centre, radius = fit_circle(inner)
    turns = np.degrees(np.unwrap(bearing(run - centre)))
    misses = abs(length(inner - centre) - radius)
    is_slight = np.ptp(turns) < (25 if radius > _LEAST_RADIUS else 80)
    if radius < _LEAST_RADIUS * share or is_slight or np.quantile(misses, 0.9) > 0.7:
        return None
    parts = () if np.ptp(turns) > 345 else ((float(turns.min() % 360), float(np.ptp(turns))),)
    return Ring(centre, float(radius), parts, SUPPORT)


def _pieces(run: Floats, share: float) -> tuple[list[Floats], list[Ring]]:
    """The long straight pieces of a stretch, and the arcs between its sharp corners."""
    corners = cv2.approxPolyDP(run.astype(np.float32), 2 * _STRAIGHT, closed=False)[:, 0]
    at = sorted({0, len(run) - 1, *(int(length(run - c).argmin()) for c in corners)})
    ways = unit(np.diff(run[at], axis=0))
    is_sharp = (ways[1:] * ways[:-1]).sum(axis=1) < np.cos(np.radians(40))
    cuts = [0, *(np.flatnonzero(is_sharp) + 1), len(at) - 1]
    sides, arcs = [], []
    for first, last in pairwise(cuts):
        if ring := _arc(run[at[first] : at[last] + 1], share):
            arcs.append(ring)
            continue
        for start, end in pairwise(at[first : last + 1]):
            piece, span = run[start : end + 1], run[end] - run[start]
            inner = piece[len(piece) // 8 : -len(piece) // 8]
            is_long = length(span) > _SHORTEST_SIDE * share and last - first < 4
            if is_long and np.ptp(cross(unit(inner[-1] - inner[0]), inner)) < _STRAIGHT:
                sides.append(run[[start, end]])
    return sides, arcs
