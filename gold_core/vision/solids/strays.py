"""The ink on a solid that neither it, its labels nor their lines explain."""

from collections.abc import Iterable, Iterator

import numpy as np

from gold_core.vision.solids.drawing import Drawing, Mask, Path, segment
from gold_core.vision.solids.fits import Fit, unit
from gold_core.vision.solids.lettering import Label
from gold_core.vision.solids.tying import Tie

_WIDTH = 19  # of the band that a stroke explains
_HEAD = 30
_LEAST = 0.16  # of the solid's size: a smaller patch is a mark or a speck
_TOUCHING = 9


def unexplained(
    drawing: Drawing,
    fits: list[Fit],
    labels: list[Label],
    ties: Iterable[Tie] = (),
    width: int = _WIDTH,
) -> Mask:
    """The edges that are left."""
    paths = [stroke for fit in fits for stroke in fit.strokes]
    lines = (e.path for fit in fits for e in fit.extents if not e.is_edge)
    paths += [*filter(drawing.is_drawn, lines), *_between_names(drawing, labels)]
    if width == _WIDTH:  # faint strokes may lie there, and a narrower search is for labels
        paths += [path for fit in fits for path in fit.hidden]
        paths += [
            e.path for fit in fits for e in fit.extents if e.measure != "segment" and not e.is_apart
        ]
    centres = [face.centre for fit in fits for face in fit.faces if face.is_round]
    spokes = [ends for ends in drawing.lines if any(abs(a - c) < 10 for a in ends for c in centres)]
    paths += [segment(*ends) for ends in spokes if not _leaves(fits, ends)]
    heads = []
    for one in ties:
        for end, foot in zip(() if one.line is None else one.line, one.extent.path, strict=False):
            paths.append(segment(foot, end + _HEAD * unit(end - foot)))
            heads.append(segment(end, end))
        paths += [] if one.line is None else [one.line]
    marks = (s.box for s in drawing.diagram.symbols if s.kind != "text" and s.box)
    small = [box for box in map(drawing.box, marks) if abs(box[1] - box[0]) < 70]
    arrows = [drawing.box(s.box) for s in drawing.diagram.symbols if s.kind == "arrow" and s.box]
    boxes = [
        (low - 3 - 3j, high + 3 + 3j)
        for low, high in (*small, *arrows, *(one.box for one in labels))
    ]
    inside = drawing.mask(areas=[np.array(fit.hull.exterior.coords) @ (1, 1j) for fit in fits])
    shading = inside & ~drawing.mask(map(np.array, drawing.lines), 7)  # which makes faint edges
    edges = np.where(shading, drawing.strong_edges, drawing.edges)
    return edges & ~drawing.mask(paths, width, boxes) & ~drawing.mask(heads, _HEAD)


def _leaves(fits: list[Fit], ends: tuple[complex, complex]) -> bool:
    return all(max(map(fit.away, ends)) > _HEAD for fit in fits)


def _between_names(drawing: Drawing, labels: list[Label]) -> Iterator[Path]:
    """The lines from one lettered point to another."""
    names = [label for label in labels if label.symbol.role == "point"]
    for ends in drawing.lines:
        if all(any(abs(end - one.centre) < 2 * one.height for one in names) for end in ends):
            yield segment(*ends)


def strays(
    drawing: Drawing, fit: Fit, left: Mask, labels: list[Label]
) -> list[tuple[complex, complex]]:
    """The boxes of the sizeable patches of ink that lie on a solid or touch it.

    A small one that reaches a caption such as `C=5 cm` is the caption's arrow.
    """
    rim = 12 + 12j
    boxes = [label.box for label in labels if "=" in label.symbol.text and fit.away(label.centre)]
    captions = drawing.mask(boxes=[(low - rim, high + rim) for low, high in boxes])
    outline = np.array(fit.hull.buffer(_TOUCHING).exterior.coords) @ (1, 1j)
    near = drawing.mask(areas=[outline])
    return [
        (low, high)
        for low, high, patch in drawing.patches(left, 9)
        if abs(high - low) > max(24, _LEAST * fit.size)
        and patch.sum() > 30
        and (patch & near).any()
        if patch.sum() > 200 or not (patch & captions).any()
    ]
