"""Taking back the ink of dimension lines, which gets read as lines, points and signs."""

import re

import numpy as np

from gold_core.diagram import Diagram, Line, Point, Symbol
from gold_core.vision.detection.symbols import capitals_beside, figure_unit, middle_of, naming_reach
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import cross, dot, length, off_segment, unit
from gold_core.vision.labels.reader import Reading

# In label heights.
_ON = 0.2
_AT_HEAD = 0.6
_PAST_HEAD = 1.3  # how far an end bar runs on beyond its head
_SHORT_BAR = 3.5

_STRAY_SIGNS = re.compile(r"^[-+]+(?!.*\+.)|[-+]+$")  # a minus can lead a length only in a sum


def without_dimension_signs(
    readings: dict[str, list[Reading]], diagram: Diagram
) -> dict[str, list[Reading]]:
    """The readings, less a dimension line's strokes on either side of its label."""
    return readings | {
        label: [(_STRAY_SIGNS.sub("", text) or text, chance) for text, chance in readings[label]]
        for label in heads_by_label(diagram)
    }


def without_dimension_strokes(diagram: Diagram) -> Diagram:
    """Leave out dimension lines, their end bars, and the points where they cross a circle."""
    spans, height = list(heads_by_label(diagram).values()), figure_unit(diagram)
    across = [ln for ln in diagram.lines if not any(_runs_between(ln, s, height) for s in spans)]
    lines = [ln for ln in across if not any(_is_bar(ln, span, across, height) for span in spans)]
    for span in spans:
        lines = _without_adrift(lines, span, height)
        figure = diagram.replace(lines=lines)
        lines = [kept for line in lines if (kept := _without_bar(line, span, figure))]
    if not spans or not (lines or diagram.circles):
        return diagram
    figure = diagram.replace(lines=lines)

    def is_stray(point: Point) -> bool:
        at = np.array([point.x, point.y])
        if _lines_through(at, figure):
            return False
        is_at_head = any(length(span - at).min() < _AT_HEAD * height / 2 for span in spans)
        if _lines_through(at, diagram) or (is_at_head and not _is_centre(at, figure)):
            return not _rims_through(at, figure)
        is_crossed = any(off_segment(at, *span) < _ON * height for span in spans)
        return is_crossed and _rims_through(at, figure) == 1 and not _is_named(at, figure)

    def is_head(mark: Symbol) -> bool:
        is_near = (length(span - middle_of(mark)).min() < _AT_HEAD * height for span in spans)
        return mark.kind in ("bar", "parallel") and any(is_near)

    return figure.replace(
        points=[point for point in diagram.points if not is_stray(point)],
        symbols=[symbol for symbol in diagram.symbols if not is_head(symbol)],
    )


def without_stroke(diagram: Diagram, heads: Floats) -> Diagram:
    """The primitives that would be left if the stroke between two heads were a dimension line."""
    height = figure_unit(diagram)
    across = [line for line in diagram.lines if not _runs_between(line, heads, height)]
    lines = _without_adrift(across, heads, height)
    return diagram.replace(
        lines=[line for line in lines if not _is_bar(line, heads, lines, height)],
        points=[
            point
            for point in diagram.points
            if off_segment(np.array([point.x, point.y]), *heads) > _AT_HEAD * height / 2
        ],
        incidences=(),
        links=(),
    )


def heads_by_label(diagram: Diagram) -> dict[str, Floats]:
    """The two ends of each dimension line, by the id of its label."""
    symbols = {symbol.id: symbol for symbol in diagram.symbols}
    return {
        leader.symbol: np.array([middle_of(symbols[head]) for head in leader.via])
        for leader in diagram.leaders
        if symbols[leader.via[0]].kind == "head_len"
    }


def _runs_between(line: Line, heads: Floats, height: float) -> bool:
    """Whether a line is a part of the stroke between a dimension's heads."""
    ends, way = np.array([line.start, line.end]), unit(heads[1] - heads[0])
    is_near = off_segment(ends, heads[0], heads[1]).max() < 0.7 * height
    return bool(is_near and abs(cross(way, ends - heads[0])).max() < _ON * height)


def _is_bar(line: Line, heads: Floats, lines: list[Line], height: float) -> bool:
    """Whether a short line crosses a dimension's head, and is no side between two other lines."""
    ends = np.array([line.start, line.end])
    at_head = off_segment(heads, ends[0], ends[1]).min() < _AT_HEAD * height
    is_short = length(ends[1] - ends[0]) < _SHORT_BAR * height
    others = np.reshape([(o.start, o.end) for o in lines if o is not line], (-1, 2, 2))
    gaps = off_segment(ends[:, None], others[:, 0], others[:, 1]).min(axis=1, initial=np.inf)
    return bool(_is_across(ends, heads) and at_head and is_short and gaps.max() > _ON * height)


def _without_adrift(lines: list[Line], heads: Floats, height: float) -> list[Line]:
    """Leave out the pieces of a brace: lines beside its span that no line from elsewhere meets."""
    ends = np.reshape([(line.start, line.end) for line in lines], (-1, 2, 2))
    is_beside = off_segment(ends, *heads).max(axis=1) < _PAST_HEAD * height
    is_beside &= length(ends[:, 1] - ends[:, 0]) < 0.6 * length(heads[1] - heads[0])
    others = ends[~is_beside]
    gaps = off_segment(ends[:, :, None], others[:, 0], others[:, 1]).min((1, 2), initial=np.inf)
    is_adrift = is_beside & (gaps > _ON * height)
    return [line for line, leaves in zip(lines, is_adrift, strict=True) if not leaves]


def _without_bar(line: Line, heads: Floats, figure: Diagram) -> Line | None:
    """A line that runs on to a loose end by a dimension's head, cut back to its last junction."""
    height, ends = figure_unit(figure), np.array([line.start, line.end])
    near = int(length(ends - heads.mean(axis=0)).argmin())
    tip, way = ends[near], unit(ends[near] - ends[1 - near])
    head = heads[abs(cross(way, heads - tip)).argmin()]
    if not _is_across(ends, heads) or abs(cross(way, head - tip)) > _AT_HEAD * height:
        return line
    if dot(way, tip - head) > _PAST_HEAD * height or _is_held(tip, figure):
        return line
    held = [
        at
        for at in map(np.array, figure.positions.values())
        if off_segment(at, *ends) < _ON * height and _is_held(at, figure)
    ]
    if not held:
        return line if length(ends[1] - ends[0]) > _SHORT_BAR * height else None
    last = min(held, key=lambda at: float(length(at - tip)))
    if length(last - ends[1 - near]) < _ON * height:
        return None
    return line.model_copy(update={("start", "end")[near]: tuple(last.tolist())})


def _is_across(ends: Floats, heads: Floats) -> bool:
    return bool(abs(dot(unit(heads[1] - heads[0]), unit(ends[1] - ends[0]))) < 0.25)


def _is_held(at: Floats, figure: Diagram) -> bool:
    """Whether a point of a line is the figure's: something else meets it, or it has a name."""
    return _lines_through(at, figure) + _rims_through(at, figure) > 1 or _is_named(at, figure)


def _lines_through(at: Floats, figure: Diagram) -> int:
    reach = _ON * figure_unit(figure)
    return sum(bool(off_segment(at, *np.array([ln.start, ln.end])) < reach) for ln in figure.lines)


def _rims_through(at: Floats, figure: Diagram) -> int:
    reach = _ON * figure_unit(figure)
    return sum(bool(abs(length(at - (c.x, c.y)) - c.radius) < reach) for c in figure.circles)


def _is_centre(at: Floats, figure: Diagram) -> bool:
    return any(length(at - (c.x, c.y)) < _AT_HEAD * figure_unit(figure) for c in figure.circles)


def _is_named(at: Floats, figure: Diagram) -> bool:
    """Whether a capital letter stands beside a point, and beside no other."""
    points, reach = np.array(list(figure.positions.values())), naming_reach(figure)
    return any((length(points - name) < reach).sum() == 1 for name in capitals_beside(at, figure))
