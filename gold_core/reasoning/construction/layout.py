"""What the drawing itself gives: incidence, order and side, but no measure."""

from itertools import pairwise

import numpy as np

from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import corners, polygons
from gold_core.problem.predicates import MARGIN
from gold_core.problem.ruler import Array, Ruler, Unknowns

_CLEAR_TURN = (3.0, 165.0)  # degrees; an angle drawn outside these may turn out either way


class Layout:
    """The residuals of a figure's incidences, and of its order where that is broken."""

    def __init__(self, unknowns: Unknowns) -> None:
        figure = unknowns.figure

        def indices(triples: list[Names]) -> np.ndarray:
            rows = [[unknowns.points[name] for name in triple] for triple in triples]
            return np.array(rows, dtype=int).reshape(-1, 3).T

        placed = [[p for p in line if p not in figure.unplaced] for line in figure.lines]
        self._straight = indices([(a, p, b) for a, *inner, b in figure.lines for p in inner])
        self._ordered = indices([t for line in placed for t in zip(line, line[1:], line[2:])])  # noqa: B905
        self._clockwise = indices([t for t in _turns(figure) if figure.unplaced.isdisjoint(t)])
        rims = [(c, point) for c in figure.circles.values() for point in c.rim]
        self._rim = indices([(point, c.centre, point) for c, point in rims])[:2]
        self._radii = np.array([unknowns.radii[c.name] for c, _ in rims], dtype=int)

    def incidences(self, ruler: Ruler) -> list[Array]:
        """Zero where each point is on its lines and circles."""
        a, middle, b = ruler.positions[self._straight]
        point, centre = ruler.positions[self._rim]
        on_circle = np.log(np.abs(point - centre)) - ruler.states[self._radii]
        return [((middle - a) / (b - a)).imag, on_circle]

    def disorder(self, ruler: Ruler, margin: float = MARGIN) -> list[Array]:
        """Zero where points keep their order and their sides."""
        a, middle, b = ruler.positions[self._ordered]
        share = ((middle - a) / (b - a)).real
        a, vertex, b = ruler.positions[self._clockwise]
        turn = (b - vertex) / (a - vertex)
        return [
            np.maximum(0, np.abs(share - 0.5) - 0.5 + margin),
            np.maximum(0, margin - turn.imag / np.abs(turn)),
        ]


def _turns(figure: Figure) -> list[Names]:
    """The angles whose second arm is clockwise of the first, and must stay so."""
    angles = {corner for triangle in polygons(figure, 3) for corner in corners(triangle)}
    for vertex in figure.at:
        if len(arms := figure.arms(vertex)) > 1:
            angles |= {(a, vertex, b) for a, b in pairwise([*arms, arms[0]])}
    for circle in figure.circles.values():
        angles = {t for t in angles if not _is_wide_at_centre(figure, circle.name, t)}
    turns = {
        angle if figure.sweep(*angle) < 180 else angle[::-1]
        for angle in angles
        if _CLEAR_TURN[0] < figure.opening(*angle) < _CLEAR_TURN[1] and not figure.collinear(*angle)
    }
    for circle in figure.circles.values():
        if len(rim := [p for p in figure.around(circle) if p not in figure.unplaced]) > 2:
            turns |= {(b, vertex, a) for a, vertex, b in corners(rim)}
    return sorted(turns)


def _is_wide_at_centre(figure: Figure, name: str, angle: Names) -> bool:
    """A wide central angle may be drawn on the wrong side of a straight one."""
    circle = figure.circles[name]
    return angle[1] == circle.centre and figure.opening(*angle) > 140
