"""Choosing the fits that explain a drawing best, and finding which of them are joined."""

from itertools import product
from typing import NamedTuple

import numpy as np

from gold_core.problem.vectors import cross
from gold_core.vision.solids.drawing import NEAR, Drawing, dense, tangents
from gold_core.vision.solids.fits import Extent, Face, Fit, dot, unit

_MOST = 6
_STARTS = 4  # of different kinds, for the first solid
_NEW, _ALL_NEW = 0.3, 0.75  # of a solid's strokes, beside the solids already chosen
_SMALLEST = 30
_WHOLE_RIM = 0.9  # the confidence of a round solid whose rim is drawn all round
_FORFEIT = 5
_FURTHER = 40  # the ink that a further solid must explain
_UNUSUAL = {"prism": 0.75, "arched prism": 0.95, "triangular pyramid": 0.95}
_UNUSUAL |= dict.fromkeys(("half cylinder", "quarter cylinder", "sector prism"), 0.9)


class Join(NamedTuple):
    """Where a solid stands on another or is cut from it. Flush faces are the same size."""

    is_cut: bool
    is_flush: bool
    other: Fit
    face: Face


Scene = dict[Fit, Join | None]


def choose(drawing: Drawing, fits: list[Fit]) -> list[Fit]:
    """The solids that together explain most ink, with their joins recorded."""
    chooser = _Chooser(drawing, [fit for fit in fits if fit.size > _SMALLEST])
    scene = max(map(chooser.grown, chooser.starts()), key=chooser.worth, default={})
    for fit, join in scene.items():
        if join and join.is_cut:
            fit.out_of, fit.is_flush = join.other, join.is_flush
        elif join:
            fit.on, fit.is_flush = join.other, join.is_flush
            for one in (fit, join.other):  # the other explains why its hidden edges aren't drawn
                one.confidence = max(one.confidence, 0.85 * (one.kind == "pyramid"))
    _span_all([fit for fit in scene if fit.on], scene)
    return list(scene)


class _Chooser:
    def __init__(self, drawing: Drawing, fits: list[Fit]) -> None:
        self._drawing = drawing
        self._fits = [f for f in fits if not f.needs_join or any(_join(f, one) for one in fits)]
        self._inks = {fit: drawing.mask(fit.strokes, 9)[drawing.edges] for fit in self._fits}
        self._misses = {fit: _misses(drawing, fit) for fit in self._fits}

    def _gain(self, fit: Fit, scene: Scene) -> float:
        new = self._inks[fit]
        for other in scene:
            new = new & ~self._inks[other]
        return float(new.sum() - self._misses[fit]) * _preference(fit)

    def starts(self) -> list[Fit]:
        """The best fit of each of the best kinds."""
        best: dict[str, Fit] = {}
        for fit in sorted(self._fits, key=lambda fit: -self._gain(fit, {})):
            best.setdefault(fit.kind, fit)
        gains = {fit: self._gain(fit, {}) for fit in list(best.values())[:_STARTS]}
        return [fit for fit in gains if gains[fit] >= 0.5 * max(gains.values())] or list(gains)[:1]

    def grown(self, first: Fit, barred: frozenset[Fit] = frozenset()) -> Scene:
        """A first solid, and then whichever explains the most of what is left."""
        scene: Scene = {first: None}
        gains = dict.fromkeys((f for f in self._fits if f is not first and f not in barred), 0.0)
        while len(scene) < _MOST:
            gains = {fit: gain for fit in gains if (gain := self._gain(fit, scene)) > _FURTHER}
            ranked = sorted(gains, key=gains.__getitem__, reverse=True)
            if not any(self._add(fit, scene) for fit in ranked):
                break
        joined = {one for fit, join in scene.items() if join for one in (fit, join.other)}
        open_ones = {fit for fit in scene if fit.needs_join and fit not in joined}
        if first in open_ones:
            return {}
        return self.grown(first, barred | open_ones) if open_ones else scene

    def _add(self, fit: Fit, scene: Scene) -> bool:
        """Add a fit if it is a further solid, and not another view of one."""
        taken = self._drawing.mask(stroke for other in scene for stroke in other.strokes)
        new = 1 - taken[self._drawing.cells(np.concatenate(list(map(dense, fit.strokes))))].mean()
        if new <= _NEW:
            return False
        join = next(filter(None, (_join(fit, other) for other in scene)), None)
        pairs = (sorted((fit, other), key=lambda one: one.size) for other in scene)
        is_within = any(
            _is_within(small, large) for small, large in pairs if small.kind != "sphere"
        )
        if join or new > _ALL_NEW and not fit.needs_join and not is_within:
            scene[fit] = join
        return fit in scene

    def worth(self, scene: Scene) -> float:
        """The ink that some solids explain, less a price for each."""
        fits = list(scene)
        gains = (self._gain(fit, dict.fromkeys(fits[:n])) for n, fit in enumerate(fits))
        return sum(gain - 2 * _FURTHER for gain in gains) if scene else -np.inf


def _misses(drawing: Drawing, fit: Fit) -> float:
    """How much ink a fit forfeits for the length of its strokes that follows none."""
    paths = map(dense, fit.strokes)
    return sum(_FORFEIT * (drawing.off(path, tangents(path)) > NEAR).sum() for path in paths)


def _preference(fit: Fit) -> float:
    """Between fits of the same ink, the surer and more usual reading."""
    return (0.9 + 0.1 * fit.confidence) * _UNUSUAL.get(fit.kind, 1)


def _is_within(fit: Fit, other: Fit) -> bool:
    return bool(fit.hull.difference(other.hull).area < 0.1 * fit.hull.area)


def _join(fit: Fit, other: Fit) -> Join | None:
    for own, others in product(fit.faces, other.faces) if fit is not other else ():
        facing = dot(own.inward, others.inward)
        apart = abs(own.centre - others.centre) + abs(own.width - others.width) / 2
        is_shared = own.is_round == others.is_round and apart < 6 + 0.07 * own.width
        narrow, wide = sorted((own, others), key=lambda face: face.width)
        if abs(facing) < 0.9 or not (is_shared or _stands_on(narrow, wide)):
            continue
        is_dent = fit.kind in ("cone", "hemisphere") and fit.confidence > _WHOLE_RIM
        may_be_cut = fit.kind != other.kind and (is_shared or is_dent)
        if facing < 0 or may_be_cut and _is_within(fit, other):
            return Join(facing > 0, bool(is_shared), other, own)
    return None


def _stands_on(narrow: Face, wide: Face) -> bool:
    """Whether a face lies near the middle of a wider one, which is level or round."""
    rim, offset = (wide.width - narrow.width) / 2, narrow.centre - wide.centre
    is_level = abs(wide.inward.imag) > 0.98 or narrow.is_round and wide.is_round
    is_central = abs(cross(wide.inward, offset)) < 4 + 0.5 * rim
    return is_level and rim > 9 and is_central and abs(dot(wide.inward, offset)) < 7 + 0.15 * rim


def _span_all(joined: list[Fit], scene: Scene) -> None:
    """Add the extent from one end of joined solids to the other."""
    if not joined or not (join := scene[joined[-1]]):
        return
    group = {one for fit in joined for one in (fit, fit.on) if one}
    centre, way = join.face.centre, unit(join.face.inward)
    ends = [f.centre for one in group for f in one.faces if abs(dot(f.inward, way)) > 0.98]
    for one in (fit for fit in group if fit.kind != "cuboid"):  # whose edges are off the axis
        ends += [end for extent in one.extents if _is_axial(extent, way) for end in extent.path]
    if ends:
        low, high = (pick(dot(end - centre, way) for end in ends) for pick in (min, max))
        joined[-1].extents.append(Extent("total height", centre + low * way, centre + high * way))


def _is_axial(extent: Extent, way: complex) -> bool:
    is_along = abs(dot(unit(extent.end - extent.start), way)) > 0.98
    return is_along and extent.measure in ("height", "radius")
