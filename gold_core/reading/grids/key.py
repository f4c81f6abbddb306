"""A label on one square of a grid, which says how large every square is."""

import math
from typing import NamedTuple

import shapely

from gold_core.diagram import Diagram, Grid, Symbol
from gold_core.diagram.doubts import LIKELY
from gold_core.text.units import length_unit
from gold_core.text.values import number_in, units_in


class Key(NamedTuple):
    """The side of a square, and the ids of the labels that give it."""

    side: float
    unit: str | None
    labels: set[str]
    confidence: float


def scale_key(diagram: Diagram) -> Key | None:
    """Labels that span one step of the grid, and are its only measures or measure nothing else."""
    grid, led = diagram.grid, {leader.symbol for leader in diagram.leaders}
    labels = [s for s in diagram.symbols if s.role in ("len", "degree", "area") or s.id in led]
    if not grid or grid.scale:
        return None
    linked = {link.symbol for link in diagram.links}
    spanning = [label for label in labels if _spans_a_step(label, diagram, grid)]
    labels = spanning if spanning == labels else [s for s in spanning if s.id not in linked]
    trust = 1.0
    if not labels:
        labels = [s for s in diagram.symbols if _stands_apart(s, diagram, grid)]
        trust = 1.0 if labels[1:] else LIKELY  # one for each way, or one that may have strayed
    is_one = len({label.text.replace(" ", "") for label in labels}) == 1
    if not is_one or (side := number_in(labels[0].text) or 0) <= 0:
        return None
    unit = next(filter(None, map(length_unit, units_in(labels[0].text))), None)
    confidence = min(trust, max(s.confidence for s in labels))
    return Key(side, unit, {label.id for label in labels}, confidence)


def _stands_apart(label: Symbol, diagram: Diagram, grid: Grid) -> bool:
    """Whether a length is printed well away from all that is drawn on the grid."""
    if label.role != "len" or not label.box:
        return False
    strokes = [shapely.LineString((line.start, line.end)) for line in diagram.lines]
    strokes += [shapely.Point(c.x, c.y).buffer(c.radius) for c in diagram.circles]
    least = 1.2 * math.dist(grid.node, grid.right)
    return all(stroke.distance(shapely.box(*label.box)) > least for stroke in strokes)


def _spans_a_step(label: Symbol, diagram: Diagram, grid: Grid) -> bool:
    boxes = {symbol.id: symbol.box for symbol in diagram.symbols if symbol.kind == "head_len"}
    vias = (via for leader in diagram.leaders if leader.symbol == label.id for via in leader.via)
    ends = [((b[0] + b[2]) / 2, (b[1] + b[3]) / 2) for via in vias if (b := boxes.get(via))]
    for link in diagram.links:
        if link.symbol == label.id and link.target.kind == "segment" and not ends:
            ends = [diagram.positions[point] for point in link.target.points]
    return len(ends) == 2 and abs(math.dist(*map(grid.steps_to, ends)) - 1) < 0.2
