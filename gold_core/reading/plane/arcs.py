"""Where an arc has its centre and its ends, which a fit to its ink may miss."""

import cmath
import math
from itertools import combinations

from gold_core.diagram import Circle
from gold_core.problem.figure import Figure, Names

_NEAR = 0.2  # of the radius: how far the fitted centre may be from the true one
_EVEN, _EVEN_WITH_RADII = 0.07, 0.11  # by which share the distances to the arc may differ
_PAST_THE_END, _ALONG_THE_RIM = 20.0, 12.0  # degrees
_RUN_ON, _GRAZING = 0.4, 0.03  # of the radius


def corner_at_centre(figure: Figure, circle: Circle, rim: Names) -> str:
    """The point of the lines from which an arc was drawn; none if no point fits."""
    if not circle.arcs or sum(sweep for _, sweep in circle.arcs) > 270:
        return ""
    fitted = complex(circle.x, circle.y)
    middles = [
        fitted + cmath.rect(circle.radius, math.radians(start + share * sweep))
        for start, sweep in circle.arcs
        for share in (0.15, 0.5, 0.85)
    ]
    near = [p for p in figure.rays if abs(figure.at[p] - fitted) < _NEAR * circle.radius]
    for point in sorted(near, key=lambda point: abs(figure.at[point] - fitted)):
        radii = [abs(z - figure.at[point]) for z in (*middles, *map(figure.at.__getitem__, rim))]
        has_radii = sum(end in figure.rays[point] for end in rim) > 1
        if max(radii) - min(radii) < (_EVEN_WITH_RADII if has_radii else _EVEN) * max(radii):
            return point
    return ""


def is_on_drawn_part(circle: Circle, position: complex) -> bool:
    """Whether a position on a circle is on its ink, and not where the rest of it would run."""
    bearing = math.degrees(cmath.phase(position - complex(circle.x, circle.y))) + _PAST_THE_END
    parts = circle.arcs or [(0, 360)]
    return any((bearing - start) % 360 <= sweep + 2 * _PAST_THE_END for start, sweep in parts)


def move_smooth_joins(figure: Figure) -> None:
    """Nothing shows where a side runs on into an arc: it is where the side touches the circle."""
    for circle in figure.circles.values():
        for point in circle.rim if circle.drawn else ():
            if len(arms := figure.arms(point)) != 1 or len([*figure.circles_through(point)]) > 1:
                continue
            contact = figure.foot(circle.centre, point, arms[0])
            depth = abs(contact - figure.at[circle.centre]) / circle.radius
            is_near = abs(contact - figure.at[point]) < _RUN_ON * circle.radius
            if is_near and abs(depth - 1) < _GRAZING:
                figure.at[point] = contact


def keep_one_contact(figure: Figure) -> None:
    """A tangent's ink runs with its rim for a while, and may seem to have two points on it."""
    for circle in list(figure.circles.values()):
        for a, b in combinations(circle.rim, 2):
            is_close = figure.distance(a, b) < _RUN_ON * circle.radius and figure.line_through(a, b)
            if is_close and figure.slant((a, b), (circle.centre, a)) > 90 - _ALONG_THE_RIM:
                spare = [p for p in (a, b) if p in figure.unlabelled and _only_on_a_line(figure, p)]
                rim = tuple(p for p in figure.circles[circle.name].rim if p not in spare[:1])
                figure.circles[circle.name] = circle._replace(rim=rim)


def drop_overshoots(figure: Figure, measured: set[str]) -> None:
    """An arc that seems to run on past the line where it ends has no points out there."""
    for point in sorted(figure.unlabelled - measured - figure.circles.keys()):
        circles = [circle for circle in figure.circles_through(point) if circle.drawn]
        is_past = circles and all(
            any(
                figure.arms(end) and figure.opening(point, circle.centre, end) < _PAST_THE_END
                for end in circle.rim
            )
            for circle in circles
        )
        for circle in circles if is_past and not figure.arms(point) else ():
            rim = tuple(other for other in circle.rim if other != point)
            figure.circles[circle.name] = circle._replace(rim=rim)


def _only_on_a_line(figure: Figure, point: str) -> bool:
    arms = figure.arms(point)
    return len(arms) == 2 and figure.collinear(arms[0], point, arms[1])
