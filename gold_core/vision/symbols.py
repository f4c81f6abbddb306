"""From the detector's maps to the boxes of labels, marks and arrows."""

from collections.abc import Sequence

import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.record import Box
from gold_core.vision.ink import Floats
from gold_core.vision.network import BOX_KINDS
from gold_core.vision.plane import overlap, share_inside
from gold_core.vision.sight import Sight, peaks

_MOST = 150
_FLOOR = 0.3
_FULL_SCORE = 0.8
_COUNTED = ("angle", "bar", "parallel")


def find_symbols(sight: Sight) -> list[Symbol]:
    """FCOS's boxes after non-maximum suppression, in the picture's coordinates and still unread."""
    symbols: list[Symbol] = []
    for peak in peaks(sight.symbol, _FLOOR, _MOST):
        sides, kinds = peak.vote(sight.box), peak.vote(sight.kind)
        kind = BOX_KINDS[kinds.argmax()]
        strokes = peak.vote(sight.strokes) if kind in _COUNTED else np.ones(1)
        sureness = min(1, peak.score / _FULL_SCORE) * kinds.max() * strokes.max()
        symbol = Symbol(
            id=f"s{len(symbols)}",
            kind=kind,
            box=box_in_picture(sight, peak.middle - sides[:2], peak.middle + sides[2:]),
            strokes=int(strokes.argmax()) + 1,
            confidence=round(float(sureness), 3),
        )
        if not any(_repeats(symbol, surer) for surer in symbols):
            symbols.append(symbol)
    return symbols


def box_in_picture(sight: Sight, low: Floats, high: Floats) -> Box:
    """The box between two corners in the frame."""
    left, top, right, bottom = sight.frame.back(np.array([low, high])).round(1).ravel().tolist()
    return left, top, right, bottom


def corners_of(symbol: Symbol) -> Floats:
    """The upper left and lower right corners of a symbol's box."""
    return np.array(symbol.box).reshape(2, 2)


def middle_of(symbol: Symbol) -> Floats:
    """The middle of a symbol's box."""
    return corners_of(symbol).mean(axis=0)


def _repeats(symbol: Symbol, surer: Symbol) -> bool:
    one, other = np.array(symbol.box), np.array(surer.box)
    if symbol.kind != surer.kind:
        return bool(overlap(one, other) > 0.6)
    nested = max(float(share_inside(one, other)), float(share_inside(other, one)))
    return bool(overlap(one, other) > 0.45 or nested > 0.7)


def label_height(symbols: Sequence[Symbol]) -> float | None:
    """The usual height of a label, if there is one."""
    heights = [s.box[3] - s.box[1] for s in symbols if s.kind == "text" and s.box]
    return max(float(np.median(heights)), 1) if heights else None


def figure_unit(diagram: Diagram) -> float:
    """The length that a figure is measured in: a label's height, or a likely one."""
    return label_height(diagram.symbols) or max(diagram.width, diagram.height) / 14
