"""Telling a solid from a plane figure that its projection fits by chance."""

import numpy as np

from gold_core.diagram.solids import UNMISTAKABLE
from gold_core.vision.solids.drawing import Drawing, Mask
from gold_core.vision.solids.fits import Fit

_PLAIN = 0.9  # a fit under this confidence needs a figure that holds little else
_BARE = 0.65  # and one under this, nothing else
_OUTSIDE = 14
_MOST_WITHIN, _MOST_AROUND = 0.6, 2.0  # unexplained ink, beside the solids' own


def is_by_chance(drawing: Drawing, fits: list[Fit], left: Mask) -> bool:
    """Whether the figure holds what no drawing of these solids would. `left` is unexplained."""
    sureness = max(fit.confidence for fit in fits)
    if sureness < _PLAIN and sum(s.role == "degree" for s in drawing.diagram.symbols) > 1:
        return True
    if _names_points_outside(drawing, fits):
        return True
    own = 2 * sum(abs(np.diff(path)).sum() for fit in fits for path in fit.strokes)
    left = left & drawing.strong_edges
    inside = drawing.mask(areas=[np.array(fit.hull.exterior.coords) @ (1, 1j) for fit in fits])
    around = left & ~inside
    is_round = all(fit.kind in UNMISTAKABLE for fit in fits)
    if sureness >= _BARE:  # dimension lines, and other figures, may lie there
        around &= ~drawing.mask(map(np.array, drawing.long_lines), 13 + 12 * is_round)
    within, around_it = (left & inside).sum() / own, around.sum() / own
    share = 1 if sureness >= _PLAIN else 0.7 if is_round else 0.4
    return bool(within > share * _MOST_WITHIN or around_it > share * _MOST_AROUND)


def _names_points_outside(drawing: Drawing, fits: list[Fit]) -> bool:
    """Whether lines run from the solids to a lettered corner that is clear of them."""
    diagram = drawing.diagram
    named = {link.target.points[0] for link in diagram.links if link.target.kind == "point"}
    away = {p: min(fit.away(drawing.at(at)) for fit in fits) for p, at in diagram.positions.items()}
    runs = [diagram.points_on(line) for line in diagram.lines]
    leaving = [run for run in runs if any(away[point] < 4 for point in run)]
    corners = {point for point in named if sum(point in run for run in runs) > 1}
    return any(away[point] > _OUTSIDE for run in leaving for point in corners.intersection(run))
