"""sym2sym: which label a leader arrow or a dimension line belongs to, and where it points."""

from itertools import combinations

import numpy as np

from gold_core.diagram import Diagram, Leader, Symbol
from gold_core.diagram.record import SymbolKind
from gold_core.vision.detection.maps import Detection, peaks
from gold_core.vision.detection.symbols import box_in_picture, corners_of, figure_unit, middle_of
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import cross, dot, length, unit
from gold_core.vision.labels.arrows import trace_arrows
from gold_core.vision.labels.dimensions import without_stroke
from gold_core.vision.labels.extents import extents_of
from gold_core.vision.labels.spans import trace_spans
from gold_core.vision.primitives.components import Components
from gold_core.vision.primitives.refine import is_drawn

_HEAD_SIZE = 5.0
_HEAD_FLOOR = 0.2
_MOST_HEADS = 24
_IN_A_ROW = 0.25  # label heights
_TRACED = 0.95


def with_leaders(detection: Detection, components: Components, diagram: Diagram) -> Diagram:
    """The diagram with its labels' leaders and their heads. Arrows that start at no label go."""
    height = figure_unit(diagram)
    symbols, leaders = [s for s in diagram.symbols if s.kind != "arrow"], []

    def add(kind: SymbolKind, at: Floats, sureness: float) -> str:
        box = box_in_picture(detection, at - _HEAD_SIZE, at + _HEAD_SIZE)
        symbols.append(Symbol(id=f"h{len(symbols)}", kind=kind, box=box, confidence=sureness))
        return symbols[-1].id

    labels = [symbol for symbol in symbols if symbol.kind == "text"]
    spans = [
        (label, ends, _TRACED)
        for label, ends in trace_spans(detection, components, diagram, labels)
        if extents_of(without_stroke(diagram, ends), ends)
    ]
    others = [label for label in labels if all(label != traced for traced, _, _ in spans)]
    for found in _dimension_lines(detection, others, height):
        if all(length(found[1].mean(0) - ends.mean(0)) > height / 2 for _, ends, _ in spans):
            spans.append(found)
    for label, whole, sureness in spans:
        ends = _own_stretch(label, whole, [other for _, other, _ in spans], height)
        first, second = (add("head_len", detection.frame.into(end), sureness) for end in ends)
        leaders.append(Leader(symbol=label.id, via=(first, second), confidence=sureness))
    for arrow in trace_arrows(
        detection, components, list(diagram.symbols), height * detection.frame.scale
    ):
        if all(leader.symbol != arrow.label.id for leader in leaders):
            symbols.append(arrow.symbol)
            sureness = arrow.symbol.confidence
            via = (arrow.symbol.id, add("head", arrow.tip, sureness))
            leaders.append(Leader(symbol=arrow.label.id, via=via, confidence=sureness))
    return diagram.replace(symbols=symbols, leaders=leaders)


def _own_stretch(label: Symbol, ends: Floats, spans: list[Floats], height: float) -> Floats:
    """Dimension lines in a row do not overlap, so one that was traced over another stops at it."""
    way = unit(ends[1] - ends[0])
    low, high, at = 0.0, float(length(ends[1] - ends[0])), dot(way, middle_of(label) - ends[0])
    for other in spans:
        if abs(cross(way, other - ends[0])).max() < _IN_A_ROW * height:
            start, end = np.sort(dot(way, other - ends[0]))
            low = end if low + height < end < at else low
            high = start if at < start < high - height else high
    return ends[0] + np.outer([low, high], way)


def _dimension_lines(
    detection: Detection, texts: list[Symbol], height: float
) -> list[tuple[Symbol, Floats, float]]:
    """Labels that stand midway between two heads, with those heads' positions."""
    heads = peaks(detection.heads[1], _HEAD_FLOOR, _MOST_HEADS)
    options = []
    for pair in combinations(range(len(heads)), 2):
        ends = detection.frame.back(np.array([heads[index].middle for index in pair]))
        span, way = length(ends[1] - ends[0]), unit(ends[1] - ends[0])
        if not is_drawn(detection.ink, detection.frame.into(ends)):
            continue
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
