"""What a person said of a solid, as the links that the networks learn."""

import math

from gold_core.diagram import Diagram, Dimension, Link, Symbol, Target
from gold_core.diagram.record import Position
from gold_core.vision.image.ink import Pixels
from gold_core.vision.solids.drawing import Drawing
from gold_core.vision.solids.fits import off_segment
from gold_core.vision.solids.reading import fitted

_NEAR = 0.03  # of the picture's size, between a measure's end and its point


def with_solid_links(pixels: Pixels, diagram: Diagram) -> tuple[Diagram, bool]:
    """The diagram with each label on a solid linked to the segment that it measures.

    The editor hides a solid's plane links, so they are the parser's own guesses. A label whose
    segment can't be found loses its link, and then the second value, for completeness, is false.
    """
    claims = (*diagram.solids, *diagram.dimensions)
    if not diagram.shows_solid and all(claim.origin == "model" for claim in claims):
        return diagram, True
    symbols = {symbol.id: symbol for symbol in diagram.symbols}
    links, is_complete = {link.symbol: link for link in diagram.links}, True
    for dimension in diagram.dimensions:
        symbol, old = symbols[dimension.symbol], links.get(dimension.symbol)
        if symbol.kind != "text" or symbol.role == "degree" or (old and old.origin == "person"):
            continue
        links.pop(symbol.id, None)
        if target := _segment(diagram, dimension.span or _span(pixels, diagram, dimension, symbol)):
            symbols[symbol.id] = symbol.model_copy(update={"role": "len"})
            links[symbol.id] = Link(symbol=symbol.id, target=target, origin=dimension.origin)
        else:
            is_complete = False
    return diagram.replace(symbols=list(symbols.values()), links=list(links.values())), is_complete


def _span(
    pixels: Pixels, diagram: Diagram, dimension: Dimension, symbol: Symbol
) -> tuple[Position, Position] | None:
    """Where the measure runs nearest to its label, on a fitted solid of the stated kind."""
    if not symbol.box:
        return None
    kind = next(solid.kind for solid in diagram.solids if solid.id == dimension.solid)
    drawing = Drawing(pixels, diagram)
    label = sum(drawing.box(symbol.box)) / 2
    extents = [extent for fit in fitted(drawing) if fit.kind == kind for extent in fit.extents]
    own = [extent for extent in extents if extent.measure == dimension.measure]
    nearest = min(own, key=lambda one: off_segment(label, one.start, one.end), default=None)
    return (drawing.back(nearest.start), drawing.back(nearest.end)) if nearest else None


def _segment(diagram: Diagram, span: tuple[Position, Position] | None) -> Target | None:
    """The segment between the points at a span's ends, if both have one."""
    if not span or not diagram.points:
        return None
    nearest = [min((math.dist(at, end), p) for p, at in diagram.positions.items()) for end in span]
    offs, points = zip(*nearest, strict=True)
    is_found = max(offs) < _NEAR * max(diagram.width, diagram.height) and points[0] != points[1]
    return Target(kind="segment", points=points) if is_found else None
