"""Drawing again what was cut away, where a figure shows only what is left of a rectangle."""

from itertools import pairwise

from gold_core.problem.faces import find_faces
from gold_core.problem.figure import Figure, Stroke

_NEAR = 0.02  # of the figure's size


def restore_rectangle(figure: Figure) -> complex | None:
    """Add the missing corners and sides of an upright rectangle. A place in what was left of it."""
    faces = find_faces(figure.copy())
    if len(faces) != 1:
        return None
    left, top, right, bottom = faces[0].shape.bounds
    near, own = _NEAR * figure.extent()[1], {edge.start for edge in faces[0].edges}
    places = [complex(*xy) for xy in ((left, top), (right, top), (right, bottom), (left, bottom))]
    runs = [
        [
            p
            for p in own & figure.at.keys()
            if abs(((figure.at[p] - a) / (b - a)).imag * abs(b - a)) < near
        ]
        for a, b in pairwise([*places, places[0]])
    ]
    is_whole = faces[0].shape.area > 0.99 * (right - left) * (bottom - top)
    if (
        is_whole
        or not all(runs)
        or faces[0].shape.convex_hull.area < 0.5 * (right - left) * (bottom - top)
    ):
        return None
    corners = [_point_at(figure, place, 2 * near) for place in places]
    for run, ends in zip(runs, pairwise([*corners, corners[0]]), strict=True):
        points = figure.in_order({*run, *ends})
        drawn = [set(stroke.points) for stroke in figure.strokes]
        gaps = [pair for pair in pairwise(points) if not any(set(pair) <= one for one in drawn)]
        figure.strokes += tuple(Stroke(pair, dashed=True, element="") for pair in gaps)
        figure.join(*points)
    spot = faces[0].shape.representative_point()
    return complex(spot.x, spot.y)


def _point_at(figure: Figure, place: complex, near: float) -> str:
    name = min(figure.at, key=lambda point: abs(figure.at[point] - place))
    if abs(figure.at[name] - place) > near:
        name = figure.spare_name()
        figure.at[name] = place
        figure.unlabelled |= {name}
    return name
