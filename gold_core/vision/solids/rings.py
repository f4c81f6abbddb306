"""Circles seen from the side: ellipses across an axis, of which half may be dashed or hidden."""

from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from gold_core.vision.solids.drawing import DRAWN, Drawing, Path, closeness, tangents
from gold_core.vision.solids.fits import Extent, Face

FLAT = 0.7  # a rounder ring may as well be the outline of a dome

_THINNEST = 6
_TURNS = np.linspace(0.3, np.pi - 0.3, 18)
_PROBES = [0, 3, 6, 8, 11, 14, 17]
_ALL_TURNS = np.linspace(0, np.pi, 19)
_POWERS = (1.0, 1.7)  # some draw each half as a circle's arc, which is more pointed
_DASHED = 0.55
_NUDGES = np.stack(np.meshgrid(*[(0, -1, 1)] * 4), axis=-1).reshape(-1, 4)
_MOST_RINGS = 6
_SPOKES = np.exp(2j * np.pi * np.arange(120) / 120)


@dataclass(frozen=True)
class Ring:
    """An ellipse that reaches `radius` across the way `front`, and `depth` along it."""

    centre: complex
    radius: float
    depth: float
    front: complex
    power: float = 1.0

    @property
    def across(self) -> complex:
        """From the centre to one end."""
        return 1j * self.front * self.radius

    def half(self, side: int = 1, turns: np.ndarray = _ALL_TURNS) -> Path:
        """The front half, or with -1 the back half."""
        bulge = side * self.front * self.depth * abs(np.sin(turns)) ** self.power
        return self.centre + self.across * np.cos(turns) + bulge

    def has_back(self, drawing: Drawing) -> bool:
        """Whether the back half is drawn."""
        return drawing.is_drawn(self.half(-1, _TURNS))

    def strokes(self, drawing: Drawing) -> list[Path]:
        """The halves that are drawn."""
        return [self.half(), self.half(-1)] if self.has_back(drawing) else [self.half()]

    def face(self, inward: complex) -> Face:
        """The disc as a solid's face."""
        return Face(self.centre, 2 * self.radius, inward, is_round=True)


def rings_along(
    drawing: Drawing, centres: Path, radii: np.ndarray, front: complex, roundest: float = 1.15
) -> list[Ring]:
    """The rings whose front half is drawn, among given centres and radii. The best come first."""
    if (widest := radii.max()) * roundest <= _THINNEST:
        return []
    depths = _depths(widest * roundest)
    chords = centres[:, None] + 1j * front * radii[:, None] * np.cos(_TURNS)
    fits = (depths <= roundest * radii[:, None]) & (depths >= 0.05 * radii[:, None])
    found: list[tuple[float, int, int, float]] = []
    for power in _POWERS:
        bulges = front * depths[:, None] * np.sin(_TURNS) ** power
        ns, ms = np.nonzero(fits)
        for probes in (_PROBES[2::2], _PROBES):  # a few rule out most
            near = drawing.is_near(chords[:, probes][ns] + bulges[:, probes][ms])
            is_near = near.sum(axis=-1) >= len(probes) - 1
            ns, ms = ns[is_near], ms[is_near]
        if not len(ns):
            continue
        shares, close = drawing.support(chords[ns] + bulges[ms])
        kept = shares >= _DASHED
        ns, ms, close, shares = ns[kept], ms[kept], close[kept], shares[kept]
        back_shares, back_close = drawing.support(chords[ns] - bulges[ms])
        is_drawn = (shares >= DRAWN) | (back_shares >= _DASHED)
        scores = close + shares + 0.7 * back_close * (back_shares > 0.5) - 0.05 * power
        found += zip(*(one[is_drawn].tolist() for one in (scores, ns, ms)), repeat(power))
    fronts = ((centres * front.conjugate()).real[:, None] + depths).tolist()
    rings: dict[float, Ring] = {}  # by where their front stroke lies
    for _, n, m, power in sorted(found, key=lambda scored: -scored[0]):
        if len(rings) < _MOST_RINGS and all(abs(fronts[n][m] - better) >= 9 for better in rings):
            rings[fronts[n][m]] = Ring(centres[n], radii[n], depths[m], front, power)
    moved = (refined(drawing, ring) for ring in rings.values() if _bends(drawing, ring))
    return [r for r in moved if _bends(drawing, r) and drawing.is_drawn(r.half(1, _TURNS))]


def dashed_ring(drawing: Drawing, outline: Ring) -> Ring | None:
    """A level ring across a ball, both of whose halves are in dashes too short to run any way."""
    rings = [replace(outline, depth=d, front=1j) for d in _depths(0.5 * outline.radius)[2:]]
    if not rings:
        return None
    turns = np.linspace(0.35, np.pi - 0.35, 40)
    halves = np.array([[ring.half(side, turns) for side in (1, -1)] for ring in rings])
    shares = (drawing.off(halves) <= 4.5).mean(axis=-1).min(axis=-1)
    return rings[shares.argmax()] if shares.max() > 0.75 > 3 * np.median(shares) else None


def _depths(deepest: float) -> np.ndarray:
    depths = [float(_THINNEST)]
    while depths[-1] < deepest:
        depths.append(depths[-1] + max(2.5, 0.05 * depths[-1]))
    return np.array(depths)


def _bends(drawing: Drawing, ring: Ring) -> bool:
    """Whether the front half follows the ink better than a straight line would."""
    chord = ring.centre + ring.across * np.cos(_TURNS)
    lines = chord + ring.front * ring.depth * np.array([0.6, 0.8, 1])[:, None]
    return drawing.support(ring.half(1, _TURNS))[1] > drawing.support(lines)[1].max() + 0.03


def refined(drawing: Drawing, ring: Ring, is_whole: bool = False) -> Ring:
    """The ring, moved onto its ink."""
    sides = np.array([1, -1] if is_whole or ring.has_back(drawing) else [1])
    turns = np.linspace(0.08, np.pi - 0.08, 28)
    bulge = ring.front * sides[:, None] * np.sin(turns) ** ring.power
    best = np.array([ring.centre.real, ring.centre.imag, ring.radius, ring.depth])
    for size in (3, 1.5, 1):
        x, y, radius, depth = (best + size * _NUDGES).T[..., None, None]
        paths = x + 1j * y + 1j * ring.front * radius * np.cos(turns) + depth * bulge
        off = drawing.off(paths, tangents(paths[0]))
        best = best + size * _NUDGES[closeness(off).sum(axis=-1).argmax()]
    return replace(ring, centre=complex(*best[:2]), radius=best[2], depth=max(best[3], 1))


def widths(drawing: Drawing, ring: Ring, prefix: str = "", is_marked: bool = False) -> list[Extent]:
    """Where a ring's radius and diameter run: across it, and along any spoke that is drawn.

    Half of a drawn diameter is a likely radius only if the centre is marked.
    """
    centre, radius, diameter = ring.centre, f"{prefix}radius", f"{prefix}diameter"
    spokes = ring.across * _SPOKES.real + ring.front * ring.depth * _SPOKES.imag
    shares, near = drawing.support(centre + spokes[:, None] * np.linspace(0.12, 0.88, 14))
    is_written = drawing.covered[drawing.cells(centre + spokes[:, None] * np.linspace(0, 1, 14))]
    shares[is_written.mean(axis=1) > 0.45] = 0
    ways = [0, len(spokes) // 2]
    for n in np.argsort(-near):
        is_long = abs(spokes[n]) > 0.5 * ring.radius
        is_new = all(abs(spokes[n] - spokes[m]) > 0.3 * ring.radius for m in ways)
        if shares[n] >= DRAWN and is_long and is_new:
            ways.append(n)
    is_marked = is_marked or _has_dot(drawing, centre)
    found = [Extent(diameter, centre - ring.across, centre + ring.across)]
    for n in ways:
        both = (centre + spokes[n] * side * np.array([0.1, 0.9]) for side in (1, -1))
        is_through = all(map(drawing.is_drawn, both))
        doubt = (0.5 if is_marked else 2.5) if is_through else 0
        found.append(Extent(radius, centre, centre + spokes[n], doubt=doubt))
        if is_through and n not in ways[:2]:
            found.append(Extent(diameter, centre - spokes[n], centre + spokes[n]))
    return found


def _has_dot(drawing: Drawing, centre: complex) -> bool:
    """Whether edges run up and down near the centre, as a dot's or an axis's do."""
    return bool(drawing.off(centre + np.arange(-6, 7, 2) + 0j, 1j).min() < 2.5)
