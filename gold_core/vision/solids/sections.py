"""The planes that are drawn across a solid: a cut, a joint, or the level of a liquid."""

from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from typing import cast

import numpy as np

from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.solids import LEVEL, SectionKind
from gold_core.vision.solids.drawing import Drawing, Path, segment
from gold_core.vision.solids.fits import Extent, Fit, off_segment, sine
from gold_core.vision.solids.rings import Ring

_DIVIDED = LIKELY  # a label on a divided solid may measure only a part of it
_THINNEST = 14  # of a piece
_DARKER = 15
_OF_A_PIECE = 0.4  # the doubt that a label measures less than a whole edge
_ROOMY = 70  # on a shorter piece, a label's place says less
_ALONG = np.linspace(0.12, 0.88, 16)
# The corners at which each set of a cuboid's parallel edges start and end, in order round it.
_RAILS = (([0, 3, 7, 4], [1, 2, 6, 5]), ([0, 1, 5, 4], [3, 2, 6, 7]), ([0, 1, 2, 3], [4, 5, 6, 7]))

Side = tuple[complex, complex]


def divide_cuboid(drawing: Drawing, fit: Fit) -> None:
    """Give a cuboid its sections, and the other lines that run right across a face."""
    at, edges = np.array(fit.corners), [extent for extent in fit.extents if extent.is_edge]
    lines, own = _dividers(drawing, edges), drawing.mask(fit.strokes, 11)
    for rails in _RAILS:
        starts, ends = sorted((at[rail] for rail in rails), key=lambda end: end.imag.sum())
        nearest = min(edges, key=lambda e: sine(e.end - e.start, ends[0] - starts[0]))
        measure = cast(SectionKind, nearest.measure)
        if not (found := dict(_planes(drawing, starts, ends, own))):
            continue
        lines += [side for sides in found.values() for side in sides]
        drawn = {frozenset(e[1:3]) for e in edges if e.measure == measure}
        walls = [wall for wall in zip(starts, ends, strict=True) if frozenset(wall) in drawn]
        front = np.argsort(-ends.imag)[:2]
        row = starts[front[0]] + (starts[front[1]] - starts[front[0]]) * (1.2 * _ALONG - 0.1)
        down, share = ends[0] - starts[0], min(found)
        above = row + down * share * np.array([[0.2], [0.4], [0.6]])
        is_wet = _is_darker(drawing, row + down * (1 + share) / 2, above)
        _part(fit, measure, walls, sorted(found), is_wet and measure == "height")
    fit.strokes = fit.strokes + lines
    if lines and not any(measure == LEVEL for measure, _ in fit.sections):
        fit.confidence = min(fit.confidence, _DIVIDED)


def _planes(
    drawing: Drawing, starts: Path, ends: Path, own: np.ndarray
) -> Iterator[tuple[float, list[Path]]]:
    """How far along four edges each section lies of which two sides in a row are drawn."""
    length = abs(ends - starts).mean()
    shares = np.arange(_THINNEST, length - _THINNEST, 1.5) / length
    quads = starts + (ends - starts) * shares[:, None]
    paths = quads[..., None] + (np.roll(quads, -1, axis=1) - quads)[..., None] * _ALONG
    held, close = drawing.support(paths)
    close = close * (held > 0.55)
    are_own = own[drawing.cells(paths)].mean(axis=-1) > 0.5
    scores = np.minimum(close, np.roll(close, 1, axis=1)).max(axis=1, initial=0)
    scores *= (close * ~are_own).max(axis=1, initial=0) > 0.35
    taken: list[float] = []
    for n in np.argsort(-scores * (1 + 0.3 * close.sum(axis=1)))[: (scores > 0.35).sum()]:
        if all(abs(shares[n] - other) * length > _THINNEST for other in taken):
            sides = [segment(quads[n, k], quads[n, k - 3]) for k in range(4)]
            are_drawn = np.array([close[n, k] > 0 and drawing.is_drawn(sides[k]) for k in range(4)])
            are_new = are_drawn & ~are_own[n]
            if (are_new & np.roll(are_new, 1)).any() or are_drawn.all() and are_new.sum() > 1:
                taken.append(shares[n])
                yield float(shares[n]), list(compress(sides, are_drawn))


def _dividers(drawing: Drawing, edges: list[Extent]) -> list[Path]:
    found = []
    for start, end in drawing.lines:
        is_like = any(
            sine(end - start, e.end - e.start) < 0.1
            and abs(abs(end - start) / abs(e.end - e.start) - 1) < 0.12
            for e in edges
        )
        offs = np.array([[off_segment(at, e.start, e.end) for e in edges] for at in (start, end)])
        if is_like and offs.min(axis=1).max() < 6 and offs.max(axis=0).min() > 9:
            found.append(segment(start, end))
    return found


def divide_cylinder(drawing: Drawing, fit: Fit, ends: Sequence[Ring], rings: list[Ring]) -> None:
    """Give a cylinder the sections among the rings that lie between its ends."""
    top, bottom = sorted(ends, key=lambda ring: ring.centre.imag)
    down, found = bottom.centre - top.centre, list[Ring]()
    for ring in sorted(rings, key=lambda ring: not ring.has_back(drawing)):
        is_apart = all(abs(ring.centre - one.centre) > 2 * one.depth + 8 for one in found)
        is_between = all(abs(ring.centre - end.centre) > 12 for end in ends)
        if is_apart and is_between and 0.5 < ring.depth / ends[1].depth < 1.6:
            found.append(ring)
    if not found:
        return
    row = top.across * np.linspace(-0.7, 0.7, 9) + 0.7j * found[0].depth
    above, below = ((ring.centre + found[0].centre) / 2 + row for ring in (top, bottom))
    is_wet = len(found) == 1 and sine(down, 1j) < 0.1 and _is_darker(drawing, below, above)
    walls = [(top.centre + s * top.across, bottom.centre + s * bottom.across) for s in (1, -1)]
    shares = sorted(((ring.centre - top.centre) / down).real for ring in found)
    _part(fit, "height", walls, shares, is_wet)
    fit.strokes += [stroke for ring in found for stroke in ring.strokes(drawing)]
    fit.confidence = fit.confidence if is_wet else min(fit.confidence, _DIVIDED)


def fill_cone(drawing: Drawing, fit: Fit, apex: complex, rim: Ring, rings: list[Ring]) -> None:
    """Give a cone that stands on its tip the ring under which it is darker."""
    down = apex - rim.centre
    for ring in rings if sine(down, 1j) < 0.1 and down.imag > 0 else ():
        share, row = ((ring.centre - rim.centre) / down).real, np.linspace(-0.3, 0.3, 9)
        above = (rim.centre + ring.centre + 1j * (rim.depth - ring.depth)) / 2 + row * ring.across
        below = ring.centre + 0.4 * (apex - ring.centre) + row * ring.across
        if 0.15 < share < 0.8 and _is_darker(drawing, below, above):
            fit.sections.append((LEVEL, round(share, 3)))
            fit.strokes += ring.strokes(drawing)
            fit.extents.append(Extent("water height", ring.centre, apex))
            fit.extents.append(Extent("empty height", rim.centre, ring.centre, is_apart=True))
            return


def _is_darker(drawing: Drawing, positions: Path, others: Path) -> bool:
    """Whether a place is darker than the lightest of another, which a surface may half hide."""
    own, other = (drawing.view[drawing.cells(row)].min(axis=-1) for row in (positions, others))
    return bool(np.quantile(other, 0.9) - np.quantile(own, 0.75) > _DARKER)


def _part(
    fit: Fit, measure: SectionKind, walls: list[Side], shares: list[float], is_wet: bool
) -> None:
    """Add the sections at some shares of the way along the walls, and the extents between them."""
    is_level = is_wet and len(shares) == 1
    fit.sections += [(LEVEL if is_level else measure, round(share, 3)) for share in shares]
    for start, end in walls:
        pieces = list(pairwise(start + (end - start) * share for share in (0, *shares, 1)))
        if is_level:
            fit.extents.append(Extent("empty height", *pieces[0], is_apart=True))
            fit.extents.append(Extent("water height", *pieces[1], is_edge=True))
            continue
        for piece in pieces:
            is_central = abs(sum(piece) - start - end) < 0.15 * abs(end - start)
            doubt = _OF_A_PIECE * max(1, _ROOMY / abs(piece[1] - piece[0])) ** 2
            fit.extents.append(Extent(f"piece {measure}", *piece, True, doubt, is_central))
