"""Deleting an element, with everything that can't stand without it."""

from collections.abc import Collection
from itertools import pairwise

from annotate.edits.operation import find, operation
from gold_core.diagram.record import Diagram, Element, Leader, Line, Link


@operation
def delete(diagram: Diagram, element: str) -> Diagram:
    """Delete an element and its relations. A line takes the links of its lengths and angles too."""
    found: Element = find(diagram, element)
    if isinstance(found, Line):
        run = set(diagram.points_on(found))
        along = [
            link.symbol
            for link in diagram.links
            if link.target.kind in ("segment", "angle")
            and any(set(pair) <= run for pair in pairwise(link.target.points))
        ]
        diagram = unlinked(diagram, along)
    return without(diagram, element)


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
