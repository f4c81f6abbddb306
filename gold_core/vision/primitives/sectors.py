"""Arcs about a corner. A short arc shows little of its circle, but its radii show the centre."""

from itertools import combinations, product

import numpy as np

from gold_core.vision.detection.maps import ZOOM
from gold_core.vision.image.ink import INKED, Floats, rim, sample
from gold_core.vision.image.plane import bearing, length, off_segment
from gold_core.vision.primitives.circles import Ring

# In pixels of the frame.
_MEETING = 6.0
_LEAST_RADIUS = 55
_LEAST_BULGE = 3.0
_EVEN = 0.035  # by which share a sector's radii may differ
_SUPPORT = 0.85
_MOST_RAYS = 12


def about_corner(ring: Ring, strokes: Floats) -> Ring:
    """An arc with its centre where two strokes of one length from its ends meet, if they do."""
    if len(ring.arcs) != 1 or ring.arcs[0][1] > 135:
        return ring
    start, sweep = ring.arcs[0]
    *tips, middle = rim(
        ring.centre[0], ring.centre[1], ring.radius, start + sweep * np.array([0, 1, 0.5])
    )
    both_ways = np.concatenate([strokes, strokes[:, ::-1]])
    from_tips = [both_ways[length(both_ways[:, 0] - tip) < 3 * _MEETING] for tip in tips]
    for (one, corner), (other, same_corner) in product(*from_tips):
        radii = length(np.array([one, other, middle]) - corner)
        is_near = length(corner - ring.centre) < 0.35 * ring.radius
        if length(corner - same_corner) < _MEETING and _are_even(radii) and is_near:
            return _sector(corner, one, other, ring.support)
    return ring


def missed_sectors(ink: Floats, points: Floats, strokes: Floats, rings: list[Ring]) -> list[Ring]:
    """Arcs that the ink draws between the ends of two equal radii, and that are among no rings."""
    found: list[Ring] = []
    on = off_segment(points[:, None], strokes[:, 0], strokes[:, 1]) < _MEETING / 2
    for corner, own in zip(points, on, strict=True):
        is_far = length(points - corner) > _LEAST_RADIUS
        for one, other in combinations(points[on[:, own].any(axis=1) & is_far][:_MOST_RAYS], 2):
            if not _are_even(length(np.array([one, other]) - corner)):
                continue
            arcs = (_sector(corner, one, other, _SUPPORT), _sector(corner, other, one, _SUPPORT))
            arc = min(arcs, key=lambda ring: ring.arcs[0][1])
            if _is_new_arc(ink, arc, [*rings, *found]):
                found.append(arc)
    return found


def is_made_of(ring: Ring, sectors: list[Ring]) -> bool:
    """Whether a circle was only fitted through bits of some sectors' arcs."""
    middles = (
        rim(ring.centre[0], ring.centre[1], ring.radius, np.array([a + b / 2]))
        for a, b in ring.arcs
    )
    return _is_scattered(ring) and all(
        any(abs(length(middle - one.centre) - one.radius).max() < _MEETING for one in sectors)
        for middle in middles
    )


def _is_scattered(ring: Ring) -> bool:
    return len(ring.arcs) > 1 and max(sweep for _, sweep in ring.arcs) < 50


def _are_even(radii: Floats) -> bool:
    return bool(np.ptp(radii) < _EVEN * radii.mean())


def _sector(corner: Floats, one: Floats, other: Floats, support: float) -> Ring:
    spokes = np.array([one, other]) - corner
    start, end = np.degrees(bearing(spokes)).tolist()
    return Ring(
        corner, float(length(spokes).mean()), ((start % 360, (end - start) % 360),), support
    )


def _is_new_arc(ink: Floats, arc: Ring, rings: list[Ring]) -> bool:
    """Whether an arc is inked, whole or in dashes, with bare paper on both sides."""
    start, sweep = arc.arcs[0]
    if arc.radius * (1 - np.cos(np.radians(sweep / 2))) < _LEAST_BULGE:
        return False
    degrees = start + sweep * np.linspace(0.1, 0.9, 60)
    path = rim(arc.centre[0], arc.centre[1], arc.radius, degrees)
    rivals = (ring for ring in rings if not _is_scattered(ring))
    if any(np.median(abs(length(path - r.centre) - r.radius)) < _MEETING for r in rivals):
        return False
    radii = arc.radius + np.array([-5, 5, -1.5, -0.5, 0.5, 1.5])[:, None]
    inked = sample(ink, ZOOM * rim(arc.centre[0], arc.centre[1], radii, degrees)) > 2 * INKED
    parts = inked[2:].any(axis=0).reshape(4, -1).mean(axis=1)
    return bool(parts.min() > 0.5 and inked[:2].mean(axis=1).max() < 0.2)
