"""Taking back incidences and names that the ink speaks against."""

import numpy as np

from gold_core.diagram import Diagram, Line, Target
from gold_core.vision.detection.maps import ZOOM, Detection
from gold_core.vision.detection.symbols import capitals_beside
from gold_core.vision.image.ink import INKED, Floats, rim, sample
from gold_core.vision.image.plane import normal, unit

_DOT_WIDTH = 1.35  # against the stroke's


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
