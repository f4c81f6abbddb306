"""Taking back primitives and incidences that the rest of the figure speaks against."""

import numpy as np

from gold_core.diagram import Diagram, Line, Target
from gold_core.vision.ink import INKED, Floats, rim, sample
from gold_core.vision.plane import cross, dot, length, normal, off_segment, unit
from gold_core.vision.sight import ZOOM, Sight
from gold_core.vision.symbols import figure_unit, middle_of

_DOT_WIDTH = 1.35  # against the stroke's


def without_dimension_strokes(diagram: Diagram) -> Diagram:
    """Leave out dimension lines and their end bars, which the detector may take for lines."""
    symbols, height = {symbol.id: symbol for symbol in diagram.symbols}, figure_unit(diagram)
    spans = [
        np.array([middle_of(symbols[head]) for head in leader.via])
        for leader in diagram.leaders
        if symbols[leader.via[0]].kind == "head_len"
    ]
    strays = [ln for ln in diagram.lines if any(_belongs(ln, span, height) for span in spans)]
    lines = [line for line in diagram.lines if line not in strays]
    if not strays or not (lines or diagram.circles):
        return diagram

    def is_stray(x: float, y: float) -> bool:
        def on(line: Line) -> bool:
            return bool(off_segment(*map(np.array, ((x, y), line.start, line.end))) < height / 5)

        on_rim = (abs(np.hypot(x - c.x, y - c.y) - c.radius) < height / 5 for c in diagram.circles)
        return any(map(on, strays)) and not any(map(on, lines)) and not any(on_rim)

    return diagram.replace(
        lines=lines, points=[p for p in diagram.points if not is_stray(p.x, p.y)]
    )


def _belongs(line: Line, heads: Floats, height: float) -> bool:
    """Whether a line runs between a dimension's heads, or is a short bar across one of them."""
    ends, way = np.array([line.start, line.end]), unit(heads[1] - heads[0])
    if off_segment(ends, heads[0], heads[1]).max() < 0.7 * height:
        return bool(abs(cross(way, ends - heads[0])).max() < 0.2 * height)
    is_across = abs(dot(way, unit(ends[1] - ends[0]))) < 0.25
    at_head = off_segment(heads, ends[0], ends[1]).min() < 0.6 * height
    return bool(is_across and at_head and length(ends[1] - ends[0]) < 3.5 * height)


def without_chance_diameters(sight: Sight, diagram: Diagram) -> Diagram:
    """A chord that passes an unmarked centre is no diameter: figures are not to scale."""
    lines = {line.id: line for line in diagram.lines}
    incidences = list(diagram.incidences)
    for centre in filter(None, map(diagram.centre_of, diagram.circles)):
        through = [i for i in incidences if i.point == centre and i.shape in lines]
        if [i.kind for i in through] == ["online"]:
            at = np.array(diagram.positions[centre])
            if not _is_marked(sight, diagram, at, lines[through[0].shape]):
                incidences.remove(through[0])
    return diagram.replace(incidences=incidences)


def _is_marked(sight: Sight, diagram: Diagram, at: Floats, line: Line) -> bool:
    """Whether a position on a line has a dot, or a capital letter beside it."""
    names = [middle_of(symbol) for symbol in diagram.symbols if symbol.text[:1].isupper()]
    if any(length(name - at) < 1.3 * figure_unit(diagram) for name in names):
        return True
    ends = sight.frame.into(np.array([line.start, line.end]))
    way = unit(ends[1] - ends[0])
    across = np.linspace(-4, 4, 17)[:, None] * normal(way)
    near = sight.frame.into(at) + np.linspace(-2, 2, 5)[:, None] * way
    here, along = (
        sample(sight.ink, ZOOM * (path[:, None] + across)).sum(axis=1)
        for path in (near, np.linspace(ends[0], ends[1], 30))
    )
    return bool(here.max() > _DOT_WIDTH * np.median(along))


def undrawn_points(sight: Sight, diagram: Diagram) -> set[Target]:
    """The points on no ink, such as an unmarked centre. No label names one."""
    around = rim(0, 0, np.array([[0], [2], [4]]), np.arange(0.0, 360, 45))
    return {
        Target(kind="point", points=(point,))
        for point, at in diagram.positions.items()
        if sample(sight.ink, ZOOM * (sight.frame.into(np.array(at)) + around)).max() < INKED / 2
    }
