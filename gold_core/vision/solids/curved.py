"""Fitting prisms whose face has an arc: a half circle, a sector or an arch."""

import cmath
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from gold_core.diagram.solids import SolidKind
from gold_core.problem.vectors import cross
from gold_core.vision.solids.drawing import DRAWN, Drawing, Path, dense, segment, tangents
from gold_core.vision.solids.fits import Corner, Extent, Fit, sine, unit
from gold_core.vision.solids.prisms import behind_face
from gold_core.vision.solids.wireframe import Wireframe

_HALF = np.linspace(0, np.pi, 19)
_SHARES = np.linspace(0, 1, 31)
_SWELLS = 1 + np.arange(-0.09, 0.07, 0.03)[:, None] * np.sin(np.pi * _SHARES)  # no arc is exact
_SQUASHES = np.arange(1, 0.24, -0.04)  # of a face that lies level


def fit_round_prisms(drawing: Drawing, frame: Wireframe) -> Iterator[Fit]:
    """Half cylinders and arches, found by a chord, and the prisms on sectors, by two radii."""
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
            ends = {n, m, k}
            shifts = [
                at[j] - at[end] for end in sorted(ends) for j in sorted(frame.joined[end] - ends)
            ]
            if shifts and sine(at[m] - at[n], at[k] - at[n]) > 0.2:
                yield from _sector_prisms(drawing, at[n], at[m] - at[n], at[k] - at[n], shifts)


def _sector_prisms(
    drawing: Drawing, centre: complex, one: complex, other: complex, shifts: list[complex]
) -> Iterator[Fit]:
    """The prisms whose face has these two radii. Any quarter is a sheared circle's."""
    if not 0.3 < abs(one) / abs(other) < 3.3:
        return
    quarter = one * np.cos(_SHARES * np.pi / 2) + other * np.sin(_SHARES * np.pi / 2)
    sweeps, arcs = zip((90.0, quarter), *_circular_arcs(one, other), strict=True)
    paths = (centre + np.array(arcs)[:, None] * _SWELLS).reshape(-1, len(_SHARES))
    if not len(near := np.flatnonzero(drawing.is_near(paths).mean(axis=1) > 0.9)):
        return
    shares, closeness = drawing.support(paths[near])
    best = near[(closeness + 0.05 * (near < len(_SWELLS))).argmax()]
    if shares[near == best] < 0.88:
        return
    arc, sweep = paths[best], sweeps[best // len(_SWELLS)]
    inward = arc[len(arc) // 2] - centre
    angles = [Corner("angle", centre, inward), Corner("missing angle", centre, -inward)]
    radii = [Extent("radius", centre, centre + way, is_edge=True) for way in (one, other)]
    kind: SolidKind = "sector prism"
    if not any(symbol.role == "degree" for symbol in drawing.diagram.symbols):
        kind = "quarter cylinder" if abs(sweep - 90) < 8 else kind
        kind = "three-quarter cylinder" if abs(sweep - 270) < 15 else kind
    for fit in _swept(drawing, kind, arc, [centre], shifts, radii):
        fit.angles = angles[: 1 + (sweep > 180)] if kind == "sector prism" else []
        yield fit


def _circular_arcs(one: complex, other: complex) -> Iterator[tuple[float, Path]]:
    """The degrees and the path of each arc between two radii, of a circle seen from above."""
    for squash in _SQUASHES:
        start, end = (complex(way.real, way.imag / squash) for way in (one, other))
        if abs(abs(start) / abs(end) - 1) < 0.07:
            turn, radii = cmath.phase(end / start), abs(start) + _SHARES * (abs(end) - abs(start))
            for sweep in (turn, turn - np.sign(turn) * 2 * np.pi):
                arc = radii * unit(start) * np.exp(1j * sweep * _SHARES)
                yield abs(float(np.degrees(sweep))), arc.real + 1j * squash * arc.imag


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


def _is_curved(drawing: Drawing, arc: Path) -> bool:
    """Whether the ink follows an arc, and not the straight strokes that it is near."""
    path = dense(arc)
    hits = drawing.off(path, tangents(path)) < 2.5
    closest = drawing.support(dense(arc[[0, len(arc) // 2, -1]]))[1]
    is_inked = len(path) > 18 and bool(hits.mean() > 0.7)
    return is_inked and bool(drawing.support(path)[1] > closest + 0.1)


def _swept(
    drawing: Drawing,
    kind: SolidKind,
    arc: Path,
    inner: list[complex],
    shifts: list[complex],
    extents: list[Extent],
) -> Iterator[Fit]:
    if not _is_curved(drawing, arc):
        return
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
        behind = behind_face(drawing, face, shift, sides, lateral)
        if behind and drawing.support(dense(face))[0] >= DRAWN:
            lengths = [Extent(along, e[0], e[1], drawing.is_drawn(e)) for e in lateral]
            moved = [Extent(e.measure, e.start + shift, e.end + shift, False, 1) for e in extents]
            yield Fit(kind, [face, *behind], extents + moved + lengths, 0.9, hidden=sides + joints)
