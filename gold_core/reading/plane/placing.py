"""First positions for the points that a question introduces and the figure lacks."""

import cmath
import math
import random

from gold_core.problem.figure import Figure, Names
from gold_core.reading.limits import MAX_POINTS
from gold_core.text.grammar import NotUnderstood


def place(figure: Figure, name: str, position: complex | None = None) -> None:
    """Add a point if it is new, at a guess that the construction will correct."""
    if name in figure.at:
        return
    if len(figure.at) >= MAX_POINTS:
        raise NotUnderstood(f"a problem may have at most {MAX_POINTS} points")
    middle, size = figure.extent()
    scatter = random.Random(len(figure.at))
    if position is None:
        position = middle + cmath.rect(size * scatter.uniform(0.5, 1), 2.4 * len(figure.at))
    figure.at[name] = position + cmath.rect(size / 500, scatter.uniform(0, math.tau))
    figure.unplaced |= {name}


def guess(figure: Figure, name: str, position: complex | None) -> None:
    """Better the guess at a new point. A point of the drawing stays where it is."""
    place(figure, name, position)
    if name in figure.unplaced and position is not None:
        figure.at[name] = position


def place_polygon(figure: Figure, polygon: Names) -> None:
    """Add a polygon's new vertices, so that it is convex and lies outside what is there."""
    known = [n for n, name in enumerate(polygon) if name in figure.at]
    middle, size = figure.extent()
    step = math.tau / len(polygon)
    if len(known) < 2:
        turn = cmath.rect(size, 0.3 + len(figure.at))
        anchor = figure.at[polygon[known[0]]] if known else middle + 3 * size * bool(figure.at)
        layouts = [(anchor - turn * cmath.rect(1, step * sum(known)), turn, step)]
    else:
        layouts = [_layout(figure, polygon, known[:2], sign * step) for sign in (1, -1)]
    if len(known) > 2:
        third = figure.at[polygon[known[2]]]
        layouts.sort(key=lambda at: abs(at[0] + at[1] * cmath.rect(1, at[2] * known[2]) - third))
    else:
        layouts.sort(key=lambda at: -abs(at[0] - middle))
    centre, turn, step = layouts[0]
    for n, name in enumerate(polygon):
        place(figure, name, centre + turn * cmath.rect(1 + 0.07 * (n % 3), step * n))


def _layout(
    figure: Figure, polygon: Names, known: list[int], step: float
) -> tuple[complex, complex, float]:
    """The centre, first radius and step of the regular polygon through two known vertices."""
    first, second = (figure.at[polygon[n]] for n in known)
    turn = (second - first) / (cmath.rect(1, step * known[1]) - cmath.rect(1, step * known[0]))
    return first - turn * cmath.rect(1, step * known[0]), turn, step


def new_polygon(figure: Figure, size: int) -> Names:
    """A polygon of new points, for a question that names none."""
    names: Names = ()
    scratch = figure.copy()
    for _ in range(size):
        names += (scratch.spare_name(),)
        scratch.at[names[-1]] = 0j
    place_polygon(figure, names)
    figure.unlabelled |= set(names)
    return names


def new_point(figure: Figure, position: complex | None, preferred: str = "") -> str:
    """A point that the question speaks of without naming it."""
    name = figure.spare_name(preferred)
    place(figure, name, position)
    figure.unlabelled |= {name}
    return name
