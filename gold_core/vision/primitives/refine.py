"""Moving found lines, circles and points onto the middle of their strokes."""

from dataclasses import replace

import numpy as np

from gold_core.vision.detection.maps import ZOOM
from gold_core.vision.image.ink import INKED, Floats, rim, sample
from gold_core.vision.image.plane import dot, length, normal, off_segment, unit
from gold_core.vision.primitives.circles import Ring, fit_circle

_ACROSS = np.linspace(-3, 3, 13)
_ON_SHAPE = 3.0
_OWN_WEIGHT = 0.02  # of a point's own position, beside each shape that passes through it


def _ridge(ink: Floats, path: Floats, aside: Floats) -> tuple[Floats, np.ndarray]:
    """The stroke's sideways offset at each step of a path, and where a lone stroke is seen."""
    profiles = sample(ink, ZOOM * (path[:, None] + _ACROSS[:, None] * aside[..., None, :]))
    strongest = profiles.max(axis=1)
    weights = (profiles - strongest[:, None] / 2).clip(0)
    alone = np.maximum(profiles[:, 0], profiles[:, -1]) < 0.75 * strongest
    return weights @ _ACROSS / (weights.sum(axis=1) + 1e-9), alone & (strongest > INKED)


def on_stroke(ink: Floats, ends: Floats) -> Floats:
    """A segment's ends (2, 2), moved sideways onto its stroke."""
    along = np.linspace(0.05, 0.95, 40)
    aside = normal(ends[1] - ends[0])
    offsets, seen = _ridge(ink, ends[0] + along[:, None] * (ends[1] - ends[0]), aside)
    for tolerance in (1.0, 0.5):
        if seen.sum() < 12:
            return ends
        slope, shift = np.polyfit(along[seen], offsets[seen], 1)
        seen &= abs(offsets - slope * along - shift) < tolerance
    return ends + np.array([[shift], [shift + slope]]) * aside


def on_rim(ink: Floats, ring: Ring) -> Ring:
    """A circle moved onto its stroke."""
    degrees = np.concatenate([np.linspace(a, a + b, 90) for a, b in ring.arcs or [(0, 360)]])
    path = rim(ring.centre[0], ring.centre[1], ring.radius, degrees)
    aside = unit(path - ring.centre)
    offsets, seen = _ridge(ink, path, aside)
    path = path + offsets[:, None] * aside
    for tolerance in (1.0, 0.5):
        if seen.mean() < 0.4:
            return ring
        centre, radius = fit_circle(path[seen])
        seen &= abs(length(path - centre) - radius) < tolerance
    return replace(ring, centre=centre, radius=float(radius))


def _darkness(ink: Floats, ends: Floats) -> Floats:
    path = np.linspace(ends[0], ends[1], max(2, int(ZOOM * length(ends[1] - ends[0]))))
    aside = normal(ends[1] - ends[0])
    return np.max([sample(ink, ZOOM * (path + k * aside)) for k in (-1, 0, 1)], axis=0)


def is_drawn(ink: Floats, ends: Floats) -> bool:
    """Whether there is ink, however faint, along a good part of a segment."""
    return bool((_darkness(ink, ends) > INKED / 3).mean() > 0.3)


def is_dot(ink: Floats, point: Floats) -> bool:
    """Whether ink lies all round a point, as it doesn't where two strokes meet."""
    around = rim(point[0], point[1], 2.0, np.arange(0.0, 360, 20))
    return bool((sample(ink, ZOOM * around) > INKED).mean() > 0.85)


def is_dashed(ink: Floats, ends: Floats) -> bool:
    """Whether a stroke has regular gaps."""
    darkness = _darkness(ink, ends)
    gaps = darkness < 0.35 * np.quantile(darkness, 0.75)
    return bool(gaps.mean() > 0.12 and np.count_nonzero(np.diff(gaps)) >= 5)


def at_meeting(point: Floats, strokes: Floats, rings: list[Ring]) -> Floats:
    """A point moved to where the segments (n, 2, 2) and circles near it meet."""
    near = strokes[off_segment(point, strokes[:, 0], strokes[:, 1]) < _ON_SHAPE]
    normals = list(normal(near[:, 1] - near[:, 0]))
    misses = [dot(way, stroke[0] - point) for way, stroke in zip(normals, near, strict=True)]
    for ring in rings:
        if abs(miss := ring.radius - length(point - ring.centre)) < _ON_SHAPE:
            normals.append(unit(point - ring.centre))
            misses.append(miss)
    ways = np.array(normals).reshape(-1, 2)
    return point + np.linalg.solve(ways.T @ ways + _OWN_WEIGHT * np.eye(2), ways.T @ misses)
