"""Fitting prisms: a face, and the same face shifted. The face may have an arc for a side."""

from itertools import combinations

import numpy as np
import shapely

from gold_core.diagram.solids import MOST_STEP_EDGES
from gold_core.vision.solids.bases import acute_corners, cuboid_faces, named_base
from gold_core.vision.solids.drawing import Drawing, Path, dense, segment, tangents
from gold_core.vision.solids.fits import Extent, Fit, sine
from gold_core.vision.solids.levels import DISTANCE
from gold_core.vision.solids.wireframe import Wireframe

_MOST_TRIES = 60


def fit_prisms(drawing: Drawing, frame: Wireframe) -> list[Fit]:
    """Every prism on a polygon that the drawing may show."""
    tries = [
        (base, shift)
        for base in _faces(frame)
        for shift in _shifts(frame, base)
        if _polygon(np.array([frame.at[n] for n in base])).is_valid
    ]
    tries.sort(key=lambda one: -_swept_area([frame.at[n] for n in one[0]], one[1]))
    flat = (_prism(drawing, frame, base, shift) for base, shift in tries[:_MOST_TRIES])
    return [fit for fit in flat if fit]


def _faces(frame: Wireframe) -> list[list[int]]:
    """The polygons that may be a prism's end: all small ones, and the outlines of large ones."""
    found = frame.polygons(6)
    for way in frame.common_ways():
        found += [face for face in frame.outlines(way) if 6 < len(face) <= MOST_STEP_EDGES]
    return found


def _swept_area(base: list[complex], shift: complex) -> float:
    return _polygon(np.array(base + [corner + shift for corner in base])).convex_hull.area


def _slack(shift: complex, corners: int) -> float:
    """The more corners a face has, the less exactly it is drawn, and the less likely by chance."""
    return 5 + (0.12 if corners < 5 else 0.22) * abs(shift)


def _shifts(frame: Wireframe, base: list[int]) -> list[complex]:
    """The vectors along which strokes leave enough of a polygon's corners."""
    at = frame.at
    leaving = [(n, at[m] - at[n]) for n in base for m in sorted(frame.joined[n]) if m not in base]
    sides = [at[n] - at[m] for n, m in zip(base, base[1:] + base[:1], strict=True)]
    found: list[complex] = []
    least = 2 if len(base) == 3 else 3
    for _, way in leaving if len({n for n, _ in leaving}) >= least else ():
        slack = _slack(way, len(base))
        alike = {n: other for n, other in leaving if abs(other - way) < slack}
        if len(alike) >= least and all(abs(way - other) > slack for other in found):
            shift = sum(alike.values()) / len(alike)
            if all(sine(shift, side) > (0.12 if len(base) < 5 else 0.04) for side in sides):
                found.append(shift)
    return found


def _prism(drawing: Drawing, frame: Wireframe, base: list[int], shift: complex) -> Fit | None:
    front = [frame.at[n] for n in base]
    found = [frame.near(corner + shift, _slack(shift, len(base))) for corner in front]
    back = [
        corner + shift if n is None or n in base else frame.at[n]
        for corner, n in zip(front, found, strict=True)
    ]
    if len(set(back)) < len(back):
        return None
    face = np.array([*front, front[0]])
    sides = [segment(*ends) for ends in zip(back, back[1:] + back[:1], strict=True)]
    lateral = [segment(*ends) for ends in zip(front, back, strict=True)]
    behind = behind_face(drawing, face, shift, sides, lateral)
    if behind is None:
        return None
    kind, extents, confidence = named_base(drawing, front, back)
    if kind == "right triangular prism":  # its square corner comes first
        far = {end for e in extents if e.measure == "hypotenuse" for end in (e.start, e.end)}
        first = next(n for n, corner in enumerate(front) if corner not in far)
        front, back = front[first:] + front[:first], back[first:] + back[:first]
    corners = front + back
    extents += [
        Extent("segment", *ends)
        for ends in combinations(corners, 2)
        if not any({extent.start, extent.end} == set(ends) for extent in extents)
    ]
    hidden = [edge for edge in sides + lateral if not any(edge is one for one in behind)]
    extents = [extent for extent in extents if not _is_among(extent, hidden)]
    is_bare = len(base) == 3 and len(behind) < 4  # a triangle beside a parallelogram
    confidence = min(confidence, 0.6 if is_bare else 1)
    faces = cuboid_faces(front, back) if kind == "cuboid" else []
    feet = [end for extent in extents if extent.measure == DISTANCE for end in extent.path]
    hidden += [segment(foot, foot + shift) for foot in feet]
    angles = acute_corners(extents) if kind == "right triangular prism" else []
    return Fit(kind, [face, *behind], extents, confidence, corners, faces, hidden, angles=angles)


def _is_among(extent: Extent, edges: list[Path]) -> bool:
    return any({extent.start, extent.end} == set(edge) for edge in edges)


def behind_face(
    drawing: Drawing, face: Path, shift: complex, sides: list[Path], lateral: list[Path]
) -> list[Path] | None:
    """The strokes behind a face, or None if one is missing that the solid would not hide."""
    solid = _polygon(face).buffer(-2.5)
    shares = np.linspace(0.02, 1, max(12, int(abs(shift) / 8)))
    strokes = []
    for n, edge in enumerate(sides + lateral):
        if drawing.is_drawn(edge):
            strokes.append(edge)
            continue
        path = dense(edge)
        starts = path - shift if n < len(sides) else np.full(len(path), edge[0])
        rays = starts[:, None] + (path - starts)[:, None] * shares
        seen = ~shapely.contains_xy(solid, rays.real, rays.imag).any(axis=1)
        if seen.sum() > 4 + 0.15 * len(path):
            if not (drawing.off(path, tangents(path))[seen] < 4).mean() > 0.7:
                return None
            runs = np.split(path, np.flatnonzero(np.diff(seen)) + 1)
            shown = [run for run in runs[0 if seen[0] else 1 :: 2] if len(run) > 1]
            strokes += [run[[0, -1] if len(edge) == 2 else slice(None)] for run in shown]
    return strokes if len(strokes) > 2 else None


def _polygon(path: Path) -> shapely.Polygon:
    return shapely.Polygon(np.stack([path.real, path.imag], axis=-1))
