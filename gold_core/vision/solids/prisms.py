"""Fitting prisms: a face, and the same face shifted. The face may have an arc for a side."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import shapely

from gold_core.diagram.solids import MOST_STEP_EDGES, SolidKind
from gold_core.vision.solids.bases import named_base
from gold_core.vision.solids.drawing import DRAWN, Drawing, Path, dense, segment
from gold_core.vision.solids.fits import Extent, Face, Fit, cross, sine, unit
from gold_core.vision.solids.wireframe import Wireframe

_MOST_TRIES = 60
_HALF = np.linspace(0, np.pi, 19)
_SWELLS = 1 + np.arange(-0.09, 0.07, 0.03)[:, None] * np.sin(_HALF)  # an arc is seldom exact


def fit_prisms(drawing: Drawing, frame: Wireframe) -> list[Fit]:
    """Every prism on a polygon that the drawing may show."""
    tries = [
        (base, shift)
        for base in frame.polygons(MOST_STEP_EDGES)
        for shift in _shifts(frame, base)
        if _polygon(np.array([frame.at[n] for n in base])).is_valid
    ]
    tries.sort(key=lambda one: -_swept_area([frame.at[n] for n in one[0]], one[1]))
    flat = (_prism(drawing, frame, base, shift) for base, shift in tries[:_MOST_TRIES])
    return [fit for fit in flat if fit]


def _swept_area(base: list[complex], shift: complex) -> float:
    return _polygon(np.array(base + [corner + shift for corner in base])).convex_hull.area


def _slack(shift: complex) -> float:
    return 5 + 0.12 * abs(shift)


def _shifts(frame: Wireframe, base: list[int]) -> list[complex]:
    """The vectors along which strokes leave enough of a polygon's corners."""
    at = frame.at
    leaving = [(n, at[m] - at[n]) for n in base for m in sorted(frame.joined[n]) if m not in base]
    sides = [at[n] - at[m] for n, m in zip(base, base[1:] + base[:1], strict=True)]
    found: list[complex] = []
    least = max(2, (len(base) + 1) // 2 + (len(base) == 4))
    for _, way in leaving if len({n for n, _ in leaving}) >= least else ():
        slack = _slack(way)
        alike = {n: other for n, other in leaving if abs(other - way) < slack}
        if len(alike) >= least and all(abs(way - other) > slack for other in found):
            shift = sum(alike.values()) / len(alike)
            if all(sine(shift, side) > 0.12 for side in sides):
                found.append(shift)
    return found


def _prism(drawing: Drawing, frame: Wireframe, base: list[int], shift: complex) -> Fit | None:
    front = [frame.at[n] for n in base]
    found = [frame.near(corner + shift, _slack(shift)) for corner in front]
    back = [
        corner + shift if n is None or n in base else frame.at[n]
        for corner, n in zip(front, found, strict=True)
    ]
    if len(set(back)) < len(back):
        return None
    face = np.array([*front, front[0]])
    sides = [segment(*ends) for ends in zip(back, back[1:] + back[:1], strict=True)]
    lateral = [segment(*ends) for ends in zip(front, back, strict=True)]
    behind = _behind(drawing, face, shift, sides, lateral)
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
    faces = _faces(kind, front, back)
    return Fit(kind, [face, *behind], extents, confidence, corners, faces, hidden)


def _is_among(extent: Extent, edges: list[Path]) -> bool:
    return any({extent.start, extent.end} == set(edge) for edge in edges)


def _faces(kind: SolidKind, front: list[complex], back: list[complex]) -> list[Face]:
    """A cuboid's sides."""
    if kind != "cuboid":
        return []
    middle = sum(front + back) / 8
    sides = [[front[n - 1], front[n], back[n], back[n - 1]] for n in range(4)]
    return [
        Face(sum(side) / 4, np.ptp(np.real(side)), unit(middle - sum(side) / 4), is_round=False)
        for side in (front, back, *sides)
    ]


def _behind(
    drawing: Drawing, face: Path, shift: complex, sides: list[Path], lateral: list[Path]
) -> list[Path] | None:
    """The strokes behind a face, or None if one is missing that the solid would not hide."""
    solid = _polygon(face).buffer(-2.5)
    strokes = []
    for n, edge in enumerate(sides + lateral):
        path = dense(edge)
        is_back = n < len(sides)
        starts = path - shift if is_back else np.full(len(path), edge[0])
        rays = starts[:, None] + (path - starts)[:, None] * np.linspace(0.04, 1, 12)
        seen = ~shapely.contains_xy(solid, rays.real, rays.imag).any(axis=1)
        if drawing.is_drawn(edge):
            strokes.append(edge)
        elif seen.sum() > 4 + 0.15 * len(path):
            if not (drawing.off(path, np.gradient(path))[seen] < 4).mean() > 0.7:
                return None
            runs = np.split(path, np.flatnonzero(np.diff(seen)) + 1)
            shown = [run for run in runs[0 if seen[0] else 1 :: 2] if len(run) > 1]
            strokes += [run[[0, -1] if len(edge) == 2 else slice(None)] for run in shown]
    return strokes if len(strokes) > 2 else None


def _polygon(path: Path) -> shapely.Polygon:
    return shapely.Polygon(np.stack([path.real, path.imag], axis=-1))


def fit_round_prisms(drawing: Drawing, frame: Wireframe) -> Iterator[Fit]:
    """Half cylinders, whose face has a chord, and quarter cylinders, whose face has two radii."""
    at = frame.at
    for n, others in enumerate(frame.joined):
        for m in sorted(other for other in others if other > n):
            shifts = [at[k] - at[end] for end in (n, m) for k in sorted(frame.joined[end] - {n, m})]
            shifts = [shift for shift in shifts if sine(shift, at[m] - at[n]) > 0.15]
            if shifts and (arc := _half_arc(drawing, at[n], at[m])) is not None:
                centre = (at[n] + at[m]) / 2
                extents = [Extent("diameter", at[n], at[m], is_edge=True)]
                extents += [Extent("radius", centre, at[end], doubt=1.5) for end in (n, m)]
                extents.append(Extent("radius", centre, arc[len(arc) // 2]))
                yield from _swept(drawing, "half cylinder", arc, [], shifts, extents)
            yield from _arched(drawing, frame, n, m)
        for m, k in combinations(sorted(others), 2):
            one, other = at[m] - at[n], at[k] - at[n]
            if sine(one, other) < 0.5 or not 0.4 < abs(one) / abs(other) < 2.5:
                continue
            arcs = at[n] + (one * np.cos(_HALF / 2) + other * np.sin(_HALF / 2)) * _SWELLS
            if drawing.is_near(arcs).mean(axis=1).max() < 0.9:
                continue
            shares, near = drawing.support(arcs)
            if shares[best := near.argmax()] > 0.9:
                arc = arcs[best]
                shifts = [at[j] - at[e] for e in (m, k) for j in sorted(frame.joined[e] - {n})]
                extents = [Extent("radius", at[n], at[end], is_edge=True) for end in (m, k)]
                yield from _swept(drawing, "quarter cylinder", arc, [at[n]], shifts, extents)


def _arched(drawing: Drawing, frame: Wireframe, n: int, m: int) -> Iterator[Fit]:
    """The prism whose face is a half circle on a rectangle that stands on two corners."""
    at, floor = frame.at, frame.at[m] - frame.at[n]
    leaving = [at[k] - at[end] for end in (n, m) for k in sorted(frame.joined[end] - {n, m})]
    walls = [way for way in leaving if sine(way, floor) > 0.97]
    shifts = [way for way in leaving if 0.15 < sine(way, floor) < 0.97]
    for wall in walls[:3] if shifts and abs(floor) > 30 else ():
        rises = unit(wall) * (abs(wall) + np.arange(-24, 13, 3))
        bulges = unit(wall) * abs(floor) * np.array([0.45, 0.5, 0.55])
        arcs = (at[n] + at[m]) / 2 + rises[:, None, None] - floor / 2 * np.cos(_HALF)
        arcs = (arcs + bulges[:, None] * np.sin(_HALF)).reshape(-1, len(_HALF))
        if len(arcs := arcs[drawing.is_near(arcs).all(axis=1)]):
            arc = arcs[drawing.support(arcs)[1].argmax()]
            centre, top = (arc[0] + arc[-1]) / 2, arc[len(arc) // 2]
            extents = [
                Extent("width", at[n], at[m], is_edge=True),
                Extent("width", arc[0], arc[-1], doubt=0.5),
                Extent("wall height", at[n], arc[0], is_edge=True),
                Extent("wall height", at[m], arc[-1], is_edge=True),
                Extent("base height", (at[n] + at[m]) / 2, top),
                *(Extent("radius", centre, end, doubt=1) for end in (arc[0], top, arc[-1])),
            ]
            yield from _swept(drawing, "arched prism", arc, [at[m], at[n]], shifts, extents)
            return


def _half_arc(drawing: Drawing, start: complex, end: complex) -> Path | None:
    """Half of an ellipse of which a chord is a diameter, if one is drawn."""
    centre, half = (start + end) / 2, (end - start) / 2
    if abs(half) < 15:
        return None
    depths = np.arange(0.3, 1.3, min(0.1, 4 / abs(half)))
    bulges = half * (1j * np.append(depths, -depths)[:, None] + np.arange(-0.6, 0.7, 0.15)).ravel()
    arcs = centre + half * np.cos(_HALF) + bulges[:, None] * np.sin(_HALF)
    if not len(arcs := arcs[drawing.is_near(arcs[:, 2:-2:2]).all(axis=1)]):
        return None
    shares, near = drawing.support(arcs)
    best = (shares + near).argmax()
    return arcs[best] if shares[best] > 0.88 and near[best] > 0.55 else None


def _swept(
    drawing: Drawing,
    kind: SolidKind,
    arc: Path,
    inner: list[complex],
    shifts: list[complex],
    extents: list[Extent],
) -> Iterator[Fit]:
    corners = [arc[-1], *inner, arc[0]]
    face = np.append(arc, corners[1:])
    along = "length" if kind == "arched prism" else "height"
    for shift in shifts:
        aside = np.array([cross(shift, position) for position in arc])
        grazing = [arc[n] for n in (aside.argmin(), aside.argmax()) if 1 < n < len(arc) - 2]
        edged = inner if kind == "arched prism" else corners  # its arc runs smoothly into its walls
        lateral = [segment(start, start + shift) for start in edged + grazing]
        joints = [segment(start, start + shift) for start in corners]
        flat = zip(corners, corners[1:], strict=False)
        sides = [arc + shift, *(segment(*ends) + shift for ends in flat)]
        behind = _behind(drawing, face, shift, sides, lateral)
        if behind and drawing.support(dense(face))[0] >= DRAWN:
            lengths = [Extent(along, e[0], e[1], drawing.is_drawn(e)) for e in lateral]
            moved = [Extent(e.measure, e.start + shift, e.end + shift, False, 1) for e in extents]
            yield Fit(kind, [face, *behind], extents + moved + lengths, 0.9, hidden=sides + joints)
