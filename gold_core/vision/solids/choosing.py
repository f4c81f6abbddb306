"""Choosing the fits that explain a drawing best, and finding which of them are joined."""

from itertools import product

import numpy as np

from gold_core.vision.solids.drawing import NEAR, Drawing, dense
from gold_core.vision.solids.fits import Extent, Face, Fit, dot, unit

_MOST = 6
_NEW, _ALL_NEW = 0.3, 0.75  # of a solid's strokes, beside the solids already chosen
_SMALLEST = 30
_FORFEIT = 5
_UNUSUAL = {"half cylinder": 0.9, "quarter cylinder": 0.9, "prism": 0.65, "arched prism": 0.95}


def choose(drawing: Drawing, fits: list[Fit]) -> list[Fit]:
    """The fit that explains most ink, then those that explain the most of what is left."""
    if not fits:
        return []
    inks = {
        fit: drawing.mask(fit.strokes, 9)[drawing.edges] for fit in fits if fit.size > _SMALLEST
    }
    misses = {fit: _misses(drawing, fit) for fit in inks}
    chosen: list[Fit] = []
    left = np.ones(drawing.edges.sum(), bool)
    while inks and len(chosen) < _MOST:
        best = max(
            inks, key=lambda fit: ((inks[fit] & left).sum() - misses[fit]) * _preference(fit)
        )
        ink = inks.pop(best)
        is_closed = not best.needs_join or any(_shared_face(best, other) for other in fits)
        if is_closed and _belongs(drawing, best, chosen):
            chosen.append(best)
            left &= ~ink
    joined = {one for fit in chosen if fit.on for one in (fit, fit.on)}
    if not (open_ones := [fit for fit in chosen if fit.needs_join and fit not in joined]):
        return chosen
    for fit in chosen:
        fit.on = fit.out_of = None
        fit.extents = [extent for extent in fit.extents if extent.measure != "total height"]
    return choose(drawing, [fit for fit in fits if fit not in open_ones])


def _misses(drawing: Drawing, fit: Fit) -> float:
    """How much ink a fit forfeits for the length of its strokes that follows none."""
    paths = map(dense, fit.strokes)
    return sum(_FORFEIT * (drawing.off(path, np.gradient(path)) > NEAR).sum() for path in paths)


def _preference(fit: Fit) -> float:
    """Between fits of the same ink, the surer and more usual reading."""
    return (0.9 + 0.1 * fit.confidence) * _UNUSUAL.get(fit.kind, 1)


def _belongs(drawing: Drawing, fit: Fit, chosen: list[Fit]) -> bool:
    """Whether a fit is a further solid, and not another view of one. This records its join."""
    taken = drawing.mask(stroke for other in chosen for stroke in other.strokes)
    new = 1 - taken[drawing.cells(np.concatenate(list(map(dense, fit.strokes))))].mean()
    for other in chosen if new > _NEW else ():
        if (faces := _shared_face(fit, other)) and dot(faces[0].inward, faces[1].inward) < 0:
            fit.on = other
            _span_both(fit, other, faces[0])
            return True
        if (
            faces
            and fit.kind != other.kind
            and fit.hull.difference(other.hull).area < 0.1 * fit.hull.area
        ):
            fit.out_of = other
            return True
    return bool(new > _ALL_NEW) and not fit.needs_join or not chosen


def _shared_face(one: Fit, other: Fit) -> tuple[Face, Face] | None:
    if one is not other:
        for own, others in product(one.faces, other.faces):
            apart = abs(own.centre - others.centre) + abs(own.width - others.width) / 2
            is_along = abs(dot(own.inward, others.inward)) > 0.9
            if own.is_round == others.is_round and apart < 6 + 0.07 * own.width and is_along:
                return own, others
    return None


def _span_both(fit: Fit, other: Fit, face: Face) -> None:
    """Add the extent from one end of joined solids to the other."""
    group = [fit, other, *([other.on] if other.on else [])]
    way = unit(face.inward)
    ends = [
        end for one in group for e in one.extents for end in (e.start, e.end) if _is_axial(e, way)
    ]
    if ends:
        low, high = (pick(dot(end - face.centre, way) for end in ends) for pick in (min, max))
        for one in group:
            one.extents = [e for e in one.extents if e.measure != "total height"]
        fit.extents.append(
            Extent("total height", face.centre + low * way, face.centre + high * way)
        )


def _is_axial(extent: Extent, way: complex) -> bool:
    is_along = abs(dot(unit(extent.end - extent.start), way)) > 0.98
    return is_along and extent.measure in ("height", "radius")
