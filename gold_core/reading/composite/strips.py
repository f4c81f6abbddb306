"""A path that runs round or across a figure, and its width."""

import re
from collections.abc import Iterator
from itertools import combinations

import shapely

from gold_core.algebra.expressions import Equation, Expr, Quantity, constant, quantities, subtract
from gold_core.problem.boundaries import boundary
from gold_core.problem.faces import Edge
from gold_core.problem.facts import length, radius, relation
from gold_core.problem.figure import Figure
from gold_core.problem.pieces import Drawing, Piece
from gold_core.problem.polygons import same_side
from gold_core.reading.plane import unnamed
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood

NOUNS = ("path", "road", "walkway", "pathway", "footpath", "sidewalk", "pavement", "trail")
_NARROW = 0.6  # of the thickest face
_SKEW = 3.0  # degrees


def find(drawing: Drawing) -> Piece:
    """The faces that are plainly thinner than the rest."""
    thickness = [shapely.maximum_inscribed_circle(f.shape.buffer(0)).length for f in drawing.faces]
    thin = [n for n, size in enumerate(thickness) if size < _NARROW * max(thickness)]
    if not thin or max(thickness[n] for n in thin) > 1.6 * min(thickness[n] for n in thin):
        raise NotUnderstood("the figure doesn't show which part is the path")
    return drawing.region(thin)._replace(names=("strip",))


def widths(problem: Reading, drawing: Drawing, strip: Piece) -> list[Expr]:
    """The distance across a strip, between each pair of its edges that face one another."""
    figure = drawing.figure
    loops = boundary(figure, [drawing.faces[n] for n in strip.faces])
    edges = [edge for loop in loops for edge in loop]
    circles = sorted({figure.circles[e.circle] for e in edges if e.circle}, key=lambda c: -c.radius)
    found = [
        subtract(radius(outer.name), radius(inner.name))
        for outer, inner in combinations(circles, 2)
        if outer.centre == inner.centre
    ]
    pairs = sorted(_facing(figure, strip, [edge for edge in edges if not edge.circle]))
    for gap, one, other in pairs:
        if gap < 1.5 * pairs[0][0]:
            problem.give(relation("parallel", one[:2], other[:2]), "assumed")
            for inner in _beyond(figure, one, other)[-1:]:
                problem.give(relation("same side", one.start, inner, other[:2]), "drawn")
            found.append(length(*unnamed.drop(problem, one.start, other[:2])))
    across = _labelled_across(problem, strip, pairs[0][0]) if pairs else []
    problem.rename(lambda size: found[-1] if size in across else size)
    if not found:
        raise NotUnderstood("the figure doesn't show the path's width")
    return found


def make_even(problem: Reading, drawing: Drawing, strip: Piece) -> None:
    """Give that a strip is as wide everywhere."""
    first, *others = widths(problem, drawing, strip)
    for other in others:
        problem.give(Equation(first, other))


def _labelled_across(problem: Reading, strip: Piece, gap: float) -> list[Quantity]:
    """The labelled segments that are drawn over a strip, about as long as it is wide."""
    found = []
    for size in quantities(*(eq.left for eq in problem.equations if constant(eq.right))):
        if size.kind == "length" and abs(problem.figure.distance(*size.names) / gap - 1) < 0.15:
            middle = sum(problem.figure.at[point] for point in size.names) / 2
            if strip.shape.buffer(-0.2 * gap).contains(shapely.Point(middle.real, middle.imag)):
                found.append(size)
    return found


def _beyond(figure: Figure, one: Edge, other: Edge) -> list[str]:
    """The points that are joined to an edge's ends, on the side of it where another edge lies."""
    ends = (point for end in other[:2] for point in figure.arms(end))
    aside = [p for p in ends if not figure.collinear(*other[:2], p) and p != one.start]
    return [point for point in aside if same_side(figure, other[:2], one.start, point)]


def is_surrounding(text: str) -> bool:
    """Whether a text puts a path round the outside of something."""
    has_path = re.search(rf"\b(?:{'|'.join(NOUNS)})s?\b", text)
    is_inside = re.search(r"\b(?:inside|within|inner|including)\b", text)
    return bool(has_path and not is_inside and re.search(r"\b(?:a?round|surround|outside)", text))


def _facing(figure: Figure, strip: Piece, edges: list[Edge]) -> Iterator[tuple[float, Edge, Edge]]:
    """Parallel edges with only the strip between them, the shorter first, and their gap."""
    for pair in combinations(edges, 2):
        one, other = sorted(pair, key=lambda edge: figure.distance(*edge[:2]))
        gap = figure.foot(one.start, *other[:2]) - figure.at[one.start]
        middle = (figure.at[one.start] + figure.at[one.end]) / 2
        spots = (middle + share * gap for share in (0.1, 0.5, 0.9))
        is_across = all(strip.shape.contains(shapely.Point(z.real, z.imag)) for z in spots)
        far = shapely.LineString([(figure.at[p].real, figure.at[p].imag) for p in other[:2]])
        is_opposite = far.distance(shapely.Point((middle + gap).real, (middle + gap).imag)) < 2
        if figure.slant(one[:2], other[:2]) < _SKEW and abs(gap) > 1 and is_across and is_opposite:
            yield abs(gap), one, other
