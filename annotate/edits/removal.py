"""Deleting an element, with everything that can't stand without it."""

from collections.abc import Collection
from functools import reduce
from itertools import pairwise

from annotate.edits.operation import find, operation
from gold_core.diagram.record import Diagram, Leader, Line, Link, Point, Target


@operation
def delete(diagram: Diagram, element: str) -> Diagram:
    """Delete an element and its relations.

    A line takes the links of the lengths and angles along it. A line or circle takes the points
    that nothing else speaks of. An angle outlives a point on its arm, if the arm has another.
    """
    found = find(diagram.elements, element)
    if isinstance(found, Point):
        diagram = diagram.replace(
            links=[_respelt(diagram, link, element) for link in diagram.links]
        )
    if isinstance(found, Line):
        diagram = unlinked(diagram, _along(diagram, found))
    own = {i.point for i in diagram.incidences if i.shape == element}
    diagram = without(diagram, element)
    own -= {i.point for i in diagram.incidences}
    own -= {point for link in diagram.links for point in link.target.points}
    return reduce(without, own, diagram)


def unlinked(diagram: Diagram, symbols: Collection[str]) -> Diagram:
    """The diagram without these symbols' links. One that has no box is nothing else, and goes."""
    for symbol in diagram.symbols:
        if symbol.id in symbols and symbol.box is None:
            diagram = without(diagram, symbol.id)
    return diagram.replace(links=[link for link in diagram.links if link.symbol not in symbols])


def without(diagram: Diagram, gone: str) -> Diagram:
    """The diagram with no mention of an id."""
    if orphans := [link.symbol for link in diagram.links if gone in link.target.elements]:
        diagram = unlinked(diagram, orphans)
    elements = {
        field: [element for element in getattr(diagram, field) if element.id != gone]
        for field in ("points", "lines", "circles", "shades", "symbols")
    }
    leaders = (_leader_without(leader, gone) for leader in diagram.leaders)
    return diagram.replace(
        **elements,
        incidences=[i for i in diagram.incidences if gone not in (i.point, i.shape)],
        links=[_link_without(link, gone) for link in diagram.links if link.symbol != gone],
        leaders=[leader for leader in leaders if leader.via and leader.symbol != gone],
    )


def _link_without(link: Link, gone: str) -> Link:
    candidates = tuple(c for c in link.candidates if gone not in c.target.elements)
    return link.model_copy(update={"candidates": candidates})


def _leader_without(leader: Leader, gone: str) -> Leader:
    return leader.model_copy(update={"via": tuple(via for via in leader.via if via != gone)})


def _along(diagram: Diagram, line: Line) -> list[str]:
    """The symbols linked to a segment of a line, or to an angle with an arm on it."""
    run = set(diagram.points_on(line))
    return [
        link.symbol
        for link in diagram.links
        if link.target.kind in ("segment", "angle")
        and any(set(pair) <= run for pair in pairwise(link.target.points))
    ]


def _respelt(diagram: Diagram, link: Link, gone: str) -> Link:
    """The link with its angle named by another point of the arm that `gone` lies on."""
    points = link.target.points
    if link.target.kind != "angle" or gone not in (points[0], points[2]):
        return link
    for run in map(diagram.points_on, diagram.lines):
        if gone in run and points[1] in run:
            ray = run if run.index(gone) > run.index(points[1]) else run[::-1]
            for other in ray[ray.index(points[1]) + 1 :]:
                if other not in points:
                    spelt = tuple(other if point == gone else point for point in points)
                    return link.model_copy(update={"target": Target(kind="angle", points=spelt)})
    return link
