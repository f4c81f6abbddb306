"""sym2sym: which label a leader arrow or a dimension line belongs to, and where it points."""

from itertools import combinations

import numpy as np

from gold_core.diagram import Leader, Symbol
from gold_core.diagram.record import SymbolKind
from gold_core.vision.ink import Floats
from gold_core.vision.network import STRIDE
from gold_core.vision.plane import cross, dot, length, off_box, unit
from gold_core.vision.sight import Sight, peaks
from gold_core.vision.symbols import box_in_picture, corners_of, label_height, middle_of

_HEAD_SIZE = 5.0
_HEAD_FLOOR = 0.2
_MOST_HEADS = 24


def find_leaders(sight: Sight, symbols: list[Symbol]) -> tuple[list[Symbol], list[Leader]]:
    """The symbols with the arrowheads that labels use, and those labels' leaders."""
    symbols, leaders = list(symbols), []
    height = label_height(symbols)
    if height is None:
        return symbols, []
    free = [symbol for symbol in symbols if symbol.kind == "text"]

    def add(kind: SymbolKind, position: Floats, sureness: float) -> str:
        at = sight.frame.into(position)
        box = box_in_picture(sight, at - _HEAD_SIZE, at + _HEAD_SIZE)
        symbols.append(Symbol(id=f"h{len(symbols)}", kind=kind, box=box, confidence=sureness))
        return symbols[-1].id

    for arrow in [symbol for symbol in symbols if symbol.kind == "arrow"]:
        if found := _follow(sight, arrow, free, height):
            text, tip = found
            free.remove(text)
            via = (arrow.id, add("head", tip, arrow.confidence))
            leaders.append(Leader(symbol=text.id, via=via, confidence=arrow.confidence))
    for text, ends, sureness in _dimension_lines(sight, free, height):
        via = (add("head_len", ends[0], sureness), add("head_len", ends[1], sureness))
        leaders.append(Leader(symbol=text.id, via=via, confidence=sureness))
    return symbols, leaders


def _follow(
    sight: Sight, arrow: Symbol, texts: list[Symbol], height: float
) -> tuple[Symbol, Floats] | None:
    """The label at an arrow's tail, and the arrow's tip."""
    box = np.array(arrow.box)
    cells = sight.frame.back((np.indices(sight.point.shape)[::-1].reshape(2, -1).T + 0.5) * STRIDE)
    inside = off_box(cells, box) < 2 / sight.frame.scale
    if not texts or not inside.any():
        return None
    cells, heat = cells[inside], sight.heads.max(axis=0).ravel()[inside]
    boxes = np.array([text.box for text in texts])[:, None]
    from_tail = off_box(2 * middle_of(arrow) - cells, boxes) / height
    from_tip = off_box(cells, boxes) / height
    costs = 3 * from_tail - from_tip.clip(max=1) - np.log(heat + 0.01)
    text, cell = np.unravel_index(costs.argmin(), costs.shape)
    if from_tail[text, cell] > 1.2:
        return None
    weights = heat**2 * (length(cells - cells[cell]) < 1.5 * STRIDE / sight.frame.scale) + 1e-12
    return texts[text], weights @ cells / weights.sum()


def _dimension_lines(
    sight: Sight, texts: list[Symbol], height: float
) -> list[tuple[Symbol, Floats, float]]:
    """Labels that stand midway between two heads, with those heads' positions."""
    heads = peaks(sight.heads[1], _HEAD_FLOOR, _MOST_HEADS)
    options = []
    for pair in combinations(range(len(heads)), 2):
        ends = sight.frame.back(np.array([heads[index].middle for index in pair]))
        span, way = length(ends[1] - ends[0]), unit(ends[1] - ends[0])
        for text in texts:
            offset = middle_of(text) - ends.mean(axis=0)
            reach = abs(way[::-1]) @ np.ptp(corners_of(text), axis=0) / 2
            aside, along = abs(cross(way, offset)), abs(dot(way, offset))
            if aside - reach < 0.8 * height and along < 0.2 * span + 0.3 * height:
                options.append((float(aside + 2 * along), pair, text, ends))
    lines: list[tuple[Symbol, Floats, float]] = []
    uses = np.zeros(len(heads))
    for _, pair, text, ends in sorted(options, key=lambda option: option[0]):
        if uses[list(pair)].sum() < 2 and all(text != taken for taken, _, _ in lines):
            uses[list(pair)] += 1  # lines in a row share the head between them
            lines.append((text, ends, round(min(1, 1.5 * heads[pair[1]].score), 3)))
    return lines
