"""The figures of a picture that stand apart from each other."""

import shapely

from gold_core.diagram.record import Diagram

_NEAR = 3.0  # pixels between strokes that belong to one figure


def separate_figures(diagram: Diagram) -> list[set[str]]:
    """The ids of each figure's points, strokes, shades and symbols, from left to right."""
    shapes = {line.id: shapely.LineString((line.start, line.end)) for line in diagram.lines}
    shapes |= {c.id: shapely.Point(c.x, c.y).buffer(c.radius) for c in diagram.circles}
    blobs = shapely.get_parts(shapely.union_all([s.buffer(_NEAR) for s in shapes.values()]))
    hulls = list(shapely.get_parts(shapely.union_all([blob.convex_hull for blob in blobs])))
    if not hulls:
        return []
    hulls.sort(key=lambda hull: hull.bounds[0])
    shapes |= {point.id: shapely.Point(point.x, point.y) for point in diagram.points}
    shapes |= {shade.id: shapely.Point(shade.x, shade.y) for shade in diagram.shades}
    shapes |= {s.id: shapely.box(*s.box).centroid for s in diagram.symbols if s.box}
    shapes |= {k.symbol: shapes[k.target.points[0]] for k in diagram.links if k.target.points}
    figures: list[set[str]] = [set() for _ in hulls]
    for element, shape in shapes.items():
        gaps = [hull.distance(shape) for hull in hulls]
        figures[gaps.index(min(gaps))].add(element)
    return figures


def only(diagram: Diagram, ids: set[str]) -> Diagram:
    """The plane reading of some of a diagram's figures."""
    links = [
        link.model_copy(update={"candidates": ()})
        for link in diagram.links
        if ids >= {link.symbol, *link.target.elements}
    ]
    return diagram.replace(
        **{
            name: [one for one in getattr(diagram, name) if one.id in ids]
            for name in ("points", "lines", "circles", "shades", "symbols")
        },
        incidences=[one for one in diagram.incidences if ids >= {one.point, one.shape}],
        links=links,
        leaders=[one for one in diagram.leaders if ids >= {one.symbol, *one.via}],
        solids=(),
        dimensions=(),
    )
