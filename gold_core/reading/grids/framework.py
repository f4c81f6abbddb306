"""Giving the plane reader's problem the lengths and right angles that a grid fixes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from gold_core.algebra.expressions import Equation, Expr, degrees, multiply, variable
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.facts import Given, length, radius
from gold_core.problem.figure import Figure
from gold_core.problem.record import Problem
from gold_core.reading.composite import reader as composite
from gold_core.reading.grids.amounts import exact_length
from gold_core.reading.grids.nodes import Node, radius_of
from gold_core.reading.grids.remarks import Remarks
from gold_core.reading.plane import question as plane
from gold_core.text.question import Passage

_SIDE = variable("side")  # of a square, where the question's other measures fix it


def in_the_plane(
    diagram: Diagram, nodes: dict[str, Node], remarks: Remarks, budget: Budget
) -> Problem:
    """The problem of a passage on a figure whose `nodes` are known."""
    passage, side = remarks.passage, remarks.side
    unit = remarks.unit or passage.instructions.labelled_in
    instructions = replace(passage.instructions, labelled_in=unit)
    problem = _read(diagram, replace(passage, instructions=instructions), budget)
    figure = problem.figure
    placed = {name: nodes[point] for name, point in figure.elements.items() if point in nodes}
    givens = [*_distances(figure, placed, side), *_right_angles(figure, placed)]
    radii = {drawn.id: radius_of(drawn, diagram, nodes) for drawn in diagram.circles}
    for circle in figure.circles.values():
        if (size := radii.get(circle.element)) and circle.centre in placed:
            fact = Equation(radius(circle.name), _scaled(size, side))
            givens.append(_given(fact, placed[circle.centre]))
    said = (
        [f"Each grid square has side {side:g} {remarks.unit or 'units'}."]
        if side and diagram.grid
        else []
    )
    return replace(
        problem, givens=(*problem.givens, *givens), sentences=(*said, *problem.sentences)
    )


def _read(diagram: Diagram, passage: Passage, budget: Budget) -> Problem:
    """By the reader of lettered figures, unless the words pick among shapes or defeat it."""
    lettered = plane.read(diagram, passage, budget)
    if lettered.is_workable and not composite.picks_shapes(passage):
        return lettered
    picked = composite.read(diagram, passage, budget)
    is_better = not picked.unread and not (picked.doubts and lettered.is_workable)
    return picked if picked.goals and is_better else lettered


def _scaled(steps: float, side: float | None) -> Expr:
    return exact_length((steps * side) ** 2) if side else multiply(exact_length(steps**2), _SIDE)


def _distances(figure: Figure, placed: dict[str, Node], side: float | None) -> Iterator[Given]:
    """The drawn lengths, and each node's distances from three that are far apart."""
    at, pairs = {name: node.at for name, node in placed.items()}, list(combinations(placed, 2))
    if not pairs:
        return
    one, other = max(pairs, key=lambda pair: abs(at[pair[0]] - at[pair[1]]))
    third = max(
        at, key=lambda name: abs(((at[name] - at[one]) * (at[other] - at[one]).conjugate()).imag)
    )
    for a, b in pairs:
        if figure.line_through(a, b) or {a, b} & {one, other, third}:
            yield _given(
                Equation(length(a, b), _scaled(abs(at[a] - at[b]), side)), placed[a], placed[b]
            )


def _right_angles(figure: Figure, placed: dict[str, Node]) -> Iterator[Given]:
    for vertex, node in placed.items():
        for a, b in combinations([arm for arm in figure.arms(vertex) if arm in placed], 2):
            if abs(((placed[a].at - node.at) * (placed[b].at - node.at).conjugate()).real) < 1e-9:
                fact = Equation(figure.angle(a, vertex, b), degrees(90))
                yield _given(fact, node, placed[a], placed[b])


def _given(fact: Equation, *nodes: Node) -> Given:
    elements = tuple(dict.fromkeys(element for node in nodes for element in node.elements))
    return Given(fact, "figure", elements, confidence=min(node.confidence for node in nodes))
