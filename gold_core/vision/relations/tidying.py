"""Taking back circles, incidences and names that the ink speaks against."""

import numpy as np

from gold_core.diagram import Diagram, Line, Target
from gold_core.vision.detection.maps import ZOOM, Detection
from gold_core.vision.detection.symbols import capitals_beside, figure_unit, middle_of
from gold_core.vision.image.ink import INKED, Floats, rim, sample
from gold_core.vision.image.plane import length, normal, off_segment, unit

_DOT_WIDTH = 1.35  # against the stroke's
_WIDEST_MARK = 2.0  # a radius, in label heights


def without_angle_rings(diagram: Diagram) -> Diagram:
    """The arcs that mark all the angles round a point close up, and are read as a small circle."""
    height, lines = (
        figure_unit(diagram),
        np.reshape([(n.start, n.end) for n in diagram.lines], (-1, 2, 2)),
    )
    for circle in diagram.circles:
        centre = np.array([circle.x, circle.y])
        arms = lines[off_segment(centre, lines[:, 0], lines[:, 1]) < 0.3 * circle.radius]
        is_passed = (
            len(arms) > 1 and (length(arms - centre).max(axis=1) > 2.5 * circle.radius).all()
        )
        has_mark = any(
            s.kind == "angle" and length(middle_of(s) - centre) < 1.2 * circle.radius
            for s in diagram.symbols
        )
        if circle.radius < _WIDEST_MARK * height and is_passed and has_mark:
            rest = diagram.replace(circles=[other for other in diagram.circles if other != circle])
            ends = {end for line in diagram.lines for end in (line.start, line.end)}
            points = [
                point
                for point in diagram.points
                if abs(length(centre - (point.x, point.y)) / circle.radius - 1) > 0.25
                or (point.x, point.y) in ends
            ]
            return without_angle_rings(rest.replace(points=points))
    return diagram


def without_chance_diameters(detection: Detection, diagram: Diagram) -> Diagram:
    """A chord that passes an unmarked centre is no diameter: figures are not to scale."""
    lines = {line.id: line for line in diagram.lines}
    incidences = list(diagram.incidences)
    for centre in filter(None, map(diagram.centre_of, diagram.circles)):
        through = [i for i in incidences if i.point == centre and i.shape in lines]
        if [i.kind for i in through] == ["online"]:
            at = np.array(diagram.positions[centre])
            if not _is_marked(detection, diagram, at, lines[through[0].shape]):
                incidences.remove(through[0])
    return diagram.replace(incidences=incidences)


def _is_marked(detection: Detection, diagram: Diagram, at: Floats, line: Line) -> bool:
    """Whether a position on a line has a dot, or a capital letter beside it."""
    if capitals_beside(at, diagram):
        return True
    ends = detection.frame.into(np.array([line.start, line.end]))
    way = unit(ends[1] - ends[0])
    across = np.linspace(-4, 4, 17)[:, None] * normal(way)
    near = detection.frame.into(at) + np.linspace(-2, 2, 5)[:, None] * way
    here, along = (
        sample(detection.ink, ZOOM * (path[:, None] + across)).sum(axis=1)
        for path in (near, np.linspace(ends[0], ends[1], 30))
    )
    return bool(here.max() > _DOT_WIDTH * np.median(along))


def undrawn_points(detection: Detection, diagram: Diagram) -> set[Target]:
    """The points on no ink, such as an unmarked centre. No label names one."""
    around = rim(0, 0, np.array([[0], [2], [4]]), np.arange(0.0, 360, 45))
    return {
        Target(kind="point", points=(point,))
        for point, at in diagram.positions.items()
        if sample(detection.ink, ZOOM * (detection.frame.into(np.array(at)) + around)).max()
        < INKED / 2
    }
