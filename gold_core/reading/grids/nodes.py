"""The coordinates of a figure's points, from their labels and from the grid under them."""

import math
import re
from collections import Counter
from itertools import combinations
from typing import NamedTuple

from gold_core.diagram import Circle, Diagram, Grid, Line, Symbol
from gold_core.diagram.doubts import GRID, LIKELY, doubts
from gold_core.diagram.naming import PLACED_NAME

# In steps of the grid.
_ON_A_NODE, _HALFWAY, _ON_A_LINE = 0.15, 0.09, 0.06
_NAMED_WITHIN = 2.5  # heights of a pair of coordinates, from its box to its point


class Node(NamedTuple):
    """Where a point is on the axes, how surely, and the elements that say so."""

    at: complex
    confidence: float
    elements: tuple[str, ...]


def nodes_of(diagram: Diagram) -> dict[str, Node]:
    """By id, the points that are labelled with their coordinates or lie on nodes of the grid."""
    nodes = _snapped(diagram, diagram.grid) if diagram.grid else {}
    labelled = _labelled(diagram)
    if labelled and not (diagram.grid and diagram.grid.scale):
        return labelled
    if any(nodes.get(point, node).at != node.at for point, node in labelled.items()):
        return {p: n._replace(confidence=LIKELY) for p, n in (nodes | labelled).items()}
    return nodes | labelled


def on_axes(grid: Grid, steps: complex) -> complex:
    """The coordinates of a place so many steps from the origin."""
    across, up = grid.scale or (1, 1)
    return complex(round(steps.real * across, 6), round(steps.imag * up, 6))


def _labelled(diagram: Diagram) -> dict[str, Node]:
    unsure, nodes = doubts(diagram), {}
    links = {link.symbol: link.target for link in diagram.links}
    for symbol in diagram.symbols:
        if not (found := PLACED_NAME.fullmatch(symbol.text)):
            continue
        target = links.get(symbol.id)
        is_name = target and target.kind == "point"
        if point := target.points[0] if target and is_name else _point_beside(symbol, diagram):
            confidence = unsure.get(symbol.id, 1) if is_name else min(symbol.confidence, 0.9)
            if all(re.fullmatch(r"-?\d+(\.\d+)?", found[axis]) for axis in "xy"):
                nodes[point] = Node(
                    complex(float(found["x"]), float(found["y"])), confidence, (symbol.id,)
                )
    return nodes


def _point_beside(symbol: Symbol, diagram: Diagram) -> str | None:
    """The one point that is plainly the nearest to a label."""
    if not symbol.box:
        return None
    left, top, right, bottom = symbol.box
    gaps = sorted(
        (math.hypot(max(left - x, x - right, 0), max(top - y, y - bottom, 0)), point)
        for point, (x, y) in diagram.positions.items()
    )
    near = [
        point
        for gap, point in gaps
        if gap < min(2 * gaps[0][0] + 4, _NAMED_WITHIN * (bottom - top))
    ]
    return near[0] if len(near) == 1 else None


def _snapped(diagram: Diagram, grid: Grid) -> dict[str, Node]:
    unsure, nodes = doubts(diagram), {}
    names = {link.target.points[0]: s.id for s, link in diagram.readings() if s.role == "point"}
    for point, position in diagram.positions.items():
        steps = complex(*grid.steps_to(position))
        elements = (GRID, names[point]) if point in names else (GRID,)
        confidence = min(grid.confidence, unsure.get(point, 1), unsure.get(names.get(point, ""), 1))
        if abs(steps - (whole := _rounded(steps))) < _ON_A_NODE:
            nodes[point] = Node(on_axes(grid, whole), confidence, elements)
        elif abs(steps - (half := _rounded(2 * steps) / 2)) < _HALFWAY:
            nodes[point] = Node(on_axes(grid, half), min(confidence, LIKELY), elements)
    for point in _only_near(diagram, nodes):
        nodes.pop(point, None)
    # Most corners of a figure that was drawn with no regard for the paper miss its nodes.
    ends = Counter(i.point for i in diagram.incidences if i.kind == "endpoint")
    corners = [point for point, count in ends.items() if count > 1]
    return nodes if 2 * len(nodes.keys() & corners) >= len(corners) else {}


def _rounded(steps: complex) -> complex:
    return complex(round(steps.real), round(steps.imag))


def _only_near(diagram: Diagram, nodes: dict[str, Node]) -> set[str]:
    """The points that fall near a node by chance, as their line or their circle shows."""
    chance = set()
    for line in diagram.lines:
        run = [point for point in diagram.points_on(line) if point in nodes]
        if len(run) > 2 and nodes[run[0]].at != nodes[run[-1]].at:
            first, last = nodes[run[0]].at, nodes[run[-1]].at
            chance |= {p for p in run if abs(((nodes[p].at - first) / (last - first)).imag) > 1e-9}
    for circle in diagram.circles:
        centre, radius = (
            nodes.get(diagram.centre_of(circle) or ""),
            radius_of(circle, diagram, nodes),
        )
        for point in nodes.keys() & diagram.points_on(circle):
            if (
                not centre
                or not radius
                or not math.isclose(abs(nodes[point].at - centre.at), radius)
            ):
                chance.add(point)
    seen: dict[complex, str] = {}
    for point, node in nodes.items():
        if seen.setdefault(node.at, point) != point:
            chance |= {point, seen[node.at]}
    return chance


def radius_of(circle: Circle, diagram: Diagram, nodes: dict[str, Node]) -> float | None:
    """A circle's radius, if it is a whole number of half steps or reaches a node of its rim."""
    grid, centre = diagram.grid, nodes.get(diagram.centre_of(circle) or "")
    if not grid or not centre or len(set(grid.scale or (1,))) > 1:
        return None
    step = (grid.scale or (1,))[0]
    drawn = step * circle.radius / math.dist(grid.node, grid.right)
    reaches = [
        abs(nodes[point].at - centre.at) for point in diagram.points_on(circle) if point in nodes
    ]
    options = [round(2 * drawn / step) * step / 2, *reaches]
    return next((r for r in options if r > 0 and abs(r - drawn) < _ON_A_LINE * step), None)


def nodes_on(line: Line, grid: Grid) -> list[Node]:
    """Two nodes that a line passes through, far apart, or none if that is unclear."""
    start, end = (complex(*grid.steps_to(position)) for position in (line.start, line.end))
    count = min(math.ceil(4 * abs(end - start)), 1000)
    near = dict.fromkeys(_rounded(start + (end - start) * n / count) for n in range(count + 1))
    passed = [
        z for z in near if abs(((z - start) / (end - start)).imag) * abs(end - start) < _ON_A_LINE
    ]
    if len(passed) < 2 or any(((c - a) / (b - a)).imag for a, b, c in combinations(passed[:12], 3)):
        return []
    confidence = grid.confidence if len(passed) > 2 else min(grid.confidence, LIKELY)
    return [Node(on_axes(grid, z), confidence, (GRID,)) for z in (passed[0], passed[-1])]
