"""Labels that a document states as text, which take the place of those read from its pixels."""

import re
from collections.abc import Sequence
from itertools import count, permutations

import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.vision.image.own_text import Label
from gold_core.vision.image.plane import off_segment, share_inside
from gold_core.vision.labels.opinions import Readings
from gold_core.vision.labels.reader import Reading
from gold_core.vision.labels.spelling import is_well_spelt

_CERTAIN = 0.99
_LIKELY = 0.6  # of the label reader's chance
_SIGN = re.compile("[√π°/=+-]")


def with_stated_labels(
    stated: Sequence[Label], diagram: Diagram, readings: Readings
) -> tuple[Diagram, Readings]:
    """The diagram and its labels' readings. Mere words only correct a label that was seen."""
    seen = [symbol for symbol in diagram.symbols if symbol.kind == "text"]
    drawn = [s for s in seen if _says_more(readings[s.id][0], [x for x in stated if _meet(s, x)])]
    symbols, readings = list(diagram.symbols), dict(readings)
    taken = {symbol.id for symbol in symbols} | readings.keys()
    names = (name for n in count() if (name := f"s{n}") not in taken)
    for label in stated:
        own = [symbol for symbol in seen if _meet(symbol, label)]
        is_label = len(own) == 1 or is_well_spelt(label.text)
        if not is_label or any(symbol in drawn for symbol in own):
            continue
        box = _padded(label)
        symbols = [s for s in symbols if s not in own and not _is_misread_glyph(s, label)]
        name = next(names)
        symbols.append(Symbol(id=name, kind="text", box=box, text=label.text, confidence=_CERTAIN))
        readings[name] = [(label.text, 1.0)]
    kept = {symbol.id: readings[symbol.id] for symbol in symbols if symbol.id in readings}
    return diagram.replace(symbols=symbols), kept


def with_crossed_lines_whole(stated: Sequence[Label], diagram: Diagram) -> Diagram:
    """Two lines that end loosely at a label, and run straight through it, are one."""
    for label in stated:
        low, high = np.reshape(label.box, (2, 2))
        size = (high - low).min()
        ends = [(ln, *pair) for ln in diagram.lines for pair in permutations((ln.start, ln.end))]
        near = [end for end in ends if ((low - size < end[1]) & (end[1] < high + size)).all()]
        if len(near) != 2 or near[0][0] is near[1][0]:
            continue
        (one, other), loose, (start, end) = zip(*near, strict=True)
        aside = off_segment(np.array([*loose, (low + high) / 2]), np.array(start), np.array(end))
        if (aside < np.multiply((0.2, 0.2, 0.6), size)).all():
            whole = one.model_copy(update={"start": start, "end": end})
            diagram = diagram.replace(
                lines=[whole if ln is one else ln for ln in diagram.lines if ln is not other],
                points=[point for point in diagram.points if (point.x, point.y) not in loose],
            )
    return diagram


def _meet(symbol: Symbol, label: Label) -> bool:
    one, other = np.array(symbol.box), np.array(label.box)
    return bool(share_inside(one, other) > 0.5 or share_inside(other, one) > 0.5)


def _says_more(reading: Reading, labels: list[Label]) -> bool:
    """Whether the pixels show what the text lacks.

    A sign may be a drawing, or in a font that calls it a digit, and a label may be in pieces.
    """
    text, stated = reading[0].replace(" ", ""), "".join(x.text for x in labels).replace(" ", "")
    if not labels or reading[1] < _LIKELY or not is_well_spelt(reading[0]):
        return False
    has_sign = set(_SIGN.findall(text)) - set(stated)
    is_rest_alike = len(text) == len(stated) or set(_SIGN.sub("", text)) >= set(stated)
    return bool(has_sign and is_rest_alike) or (len(labels) > 1 and text == stated)


def _is_misread_glyph(mark: Symbol, label: Label) -> bool:
    """Whether a mark lies within level writing. The box of sloping writing holds other ink too."""
    left, top, right, bottom = label.box
    is_level = len(label.text) < 3 or right - left > 0.45 * len(label.text) * (bottom - top)
    is_inside = share_inside(np.array(mark.box), np.array(_padded(label))) > 0.7
    return bool(mark.kind != "text" and is_level and is_inside)


def _padded(label: Label) -> tuple[float, float, float, float]:
    """The box with the margin that the detector leaves."""
    left, top, right, bottom = label.box
    pad = 0.15 * min(bottom - top, 2 * (right - left))
    return round(left - pad, 1), round(top - pad, 1), round(right + pad, 1), round(bottom + pad, 1)
