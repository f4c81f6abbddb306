"""From the detector's maps to the boxes of labels, marks and arrows."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.record import Box
from gold_core.vision.detection.channels import BOX_KINDS
from gold_core.vision.detection.inspector import NOTHING, patch_of
from gold_core.vision.detection.maps import ZOOM, Detection, Peak, peaks
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import length, overlap, share_inside
from gold_core.vision.network import Network

_MOST = 150
_POSSIBLE, _LIKELY = 0.12, 0.4
_EVEN_ODDS = 0.3  # the detector's score at which the inspector alone decides
_DETECTORS_SAY = 0.4  # in a symbol's kind and strokes, beside the inspector's 1
_ONE_MARK = 0.12
_COUNTED = ("angle", "bar", "parallel")


def find_symbols(detection: Detection, inspector: Network) -> list[Symbol]:
    """FCOS's boxes that the inspector confirms, in the picture's coordinates and still unread."""
    proposed = proposals(detection)
    if not proposed:
        return []
    verdicts = inspector.run(
        np.stack([patch_of(detection.close_up, ZOOM * box) for _, box in proposed])
    )
    symbols: list[Symbol] = []
    for (peak, box), kinds, strokes in zip(proposed, *verdicts, strict=True):
        odds = (1 - kinds[NOTHING]) / (kinds[NOTHING] + 0.005) * (peak.score / _EVEN_ODDS) ** 2
        kinds = _agreed(kinds[:NOTHING], peak.vote(detection.kind))
        kind = BOX_KINDS[kinds.argmax()]
        strokes = _agreed(strokes, peak.vote(detection.strokes)) if kind in _COUNTED else np.ones(1)
        symbol = Symbol(
            id=f"s{len(symbols)}",
            kind=kind,
            box=box_in_picture(detection, *box),
            strokes=int(strokes.argmax()) + 1,
            confidence=round(float(odds / (1 + odds) * kinds.max() * strokes.max()), 3),
        )
        if odds > 1 and not any(_repeats(symbol, surer) for surer in symbols):
            symbols.append(symbol)
    return _parallels_joined(symbols)


def _parallels_joined(symbols: list[Symbol]) -> list[Symbol]:
    """Parallel marks that overlap are the arrowheads of one mark."""
    for one, other in combinations([s for s in symbols if s.kind == "parallel"], 2):
        corners = np.concatenate([corners_of(one), corners_of(other)])
        if overlap(*corners.reshape(2, 4)) > _ONE_MARK:
            box = (*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())
            whole = one.model_copy(
                update={"box": box, "strokes": max(one.strokes, other.strokes, 2)}
            )
            return _parallels_joined([whole if s is one else s for s in symbols if s is not other])
    return symbols


def proposals(detection: Detection) -> list[tuple[Peak, Floats]]:
    """Every place that may hold a symbol, with its box's corners in the frame."""
    return [(peak, _corners(detection, peak)) for peak in peaks(detection.symbol, _POSSIBLE, _MOST)]


def seen_label_height(detection: Detection) -> float | None:
    """The usual height of a label in the frame, by the detector alone."""
    labels = (
        p for p in peaks(detection.symbol, _LIKELY, _MOST) if p.vote(detection.kind).argmax() == 0
    )
    heights = [np.ptp(_corners(detection, peak)[:, 1]) for peak in labels]
    return float(np.median(heights)) if heights else None


def _corners(detection: Detection, peak: Peak) -> Floats:
    sides = peak.vote(detection.box)
    return np.array([peak.middle - sides[:2], peak.middle + sides[2:]])


def _agreed(inspected: Floats, detected: Floats) -> Floats:
    chances = inspected * detected**_DETECTORS_SAY + 1e-12
    return chances / chances.sum()


def box_in_picture(detection: Detection, low: Floats, high: Floats) -> Box:
    """The box between two corners in the frame."""
    left, top, right, bottom = detection.frame.back(np.array([low, high])).round(1).ravel().tolist()
    return left, top, right, bottom


def box_in_frame(detection: Detection, symbol: Symbol) -> Floats:
    """A symbol's left, top, right and bottom in the frame."""
    return detection.frame.into(corners_of(symbol)).ravel()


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
    heights = [_height(s.box, s.text) for s in symbols if s.kind == "text" and s.box]
    return max(float(np.median(heights)), 1) if heights else None


def _height(box: Box, text: str) -> float:
    """The height of writing, which is its box's width if it runs upwards."""
    width, height = box[2] - box[0], box[3] - box[1]
    return min(width, height) if len(text) > 2 and "/" not in text else height


def capitals_beside(at: Floats, diagram: Diagram) -> list[Floats]:
    """The middles of the capital letters that are near enough to name a position."""
    names = (middle_of(symbol) for symbol in diagram.symbols if symbol.text[:1].isupper())
    reach = naming_reach(diagram)
    return [name for name in names if length(name - at) < reach]


def naming_reach(diagram: Diagram) -> float:
    """How far a name's middle may be from its point."""
    return 1.3 * figure_unit(diagram)


def figure_unit(diagram: Diagram) -> float:
    """The length that a figure is measured in: a label's height, or a likely one."""
    return label_height(diagram.symbols) or max(diagram.width, diagram.height) / 14
