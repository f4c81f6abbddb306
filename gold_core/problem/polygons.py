"""The polygons that a figure's lines form, and their shape as drawn."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from gold_core.problem.figure import Figure, Names
from gold_core.problem.vectors import cross, on_same_side

POLYGON_SIDES = {
    "triangle": 3,
    "quadrilateral": 4,
    "parallelogram": 4,
    "rectangle": 4,
    "rhombus": 4,
    "square": 4,
    "kite": 4,
    "trapezoid": 4,
    "pentagon": 5,
    "hexagon": 6,
    "heptagon": 7,
    "octagon": 8,
    "nonagon": 9,
    "decagon": 10,
    "dodecagon": 12,
}
_MAX_PATHS = 20_000


def sides(polygon: Sequence[str]) -> list[tuple[str, str]]:
    """A polygon's sides, in order."""
    return list(zip(polygon, (*polygon[1:], polygon[0]), strict=True))


def corners(polygon: Sequence[str]) -> list[tuple[str, str, str]]:
    """Each vertex between its neighbours, in order."""
    return [(polygon[n - 1], v, polygon[n + 1 - len(polygon)]) for n, v in enumerate(polygon)]


def rotations(polygon: Names) -> list[Names]:
    """A polygon named from each of its vertices."""
    return [polygon[n:] + polygon[:n] for n in range(len(polygon))]


def namings(polygon: Names) -> list[Names]:
    """A polygon named from each of its vertices, in both directions."""
    return rotations(polygon) + rotations(polygon[::-1])


def standard(polygon: Names) -> Names:
    """The one name of a polygon that its quantities use."""
    return min(namings(polygon))


def drawn_area(figure: Figure, polygon: Names) -> float:
    """A polygon's area as drawn: positive if it is named clockwise."""
    return sum(cross(figure.at[a], figure.at[b]) for a, b in sides(polygon)) / 2


def drawn_angles(figure: Figure, polygon: Names) -> list[float]:
    """A polygon's interior angles as drawn; a reflex one is over 180°."""
    clockwise = drawn_area(figure, polygon) > 0
    return [
        figure.sweep(b, vertex, a) if clockwise else figure.sweep(a, vertex, b)
        for a, vertex, b in corners(polygon)
    ]


def is_convex(figure: Figure, polygon: Names) -> bool:
    """Whether a polygon is simple and has no reflex angle."""
    return max(drawn_angles(figure, polygon)) < 180 and is_simple(figure, polygon)


def is_simple(figure: Figure, polygon: Names) -> bool:
    """Whether a polygon's sides neither cross nor touch."""
    for (a, b), (c, d) in combinations(sides(polygon), 2):
        if len({a, b, c, d}) < 4:
            continue
        if {a, b, *figure.inner_points(a, b)} & {c, d, *figure.inner_points(c, d)}:
            return False
        if _separates(figure, a, b, c, d) and _separates(figure, c, d, a, b):
            return False
    return True


def same_side(figure: Figure, line: Names, p: str, q: str) -> bool:
    """Whether `p` and `q` are on the same side of the line through two or more points."""
    return on_same_side(*(figure.at[point] for point in (*line[:2], p, q)))


def _separates(figure: Figure, a: str, b: str, p: str, q: str) -> bool:
    on_line = figure.collinear(a, b, p) or figure.collinear(a, b, q)
    return not on_line and not same_side(figure, (a, b), p, q)


def polygons(figure: Figure, size: int) -> list[Names]:
    """The simple polygons with `size` corners whose sides are lines of the figure."""
    paths = (path for start in sorted(figure.rays) for path in _paths(figure, (start,), size))
    return [
        path
        for path in islice(paths, _MAX_PATHS)
        if len(path) == size
        and path[1] < path[-1]
        and figure.line_through(path[-1], path[0])
        and not figure.collinear(path[-2], path[-1], path[0])
        and not figure.collinear(path[-1], *path[:2])
        and is_simple(figure, path)
    ]


def _paths(figure: Figure, path: Names, size: int) -> Iterator[Names]:
    yield path
    if len(path) < size:
        behind = figure.line_through(*path[-2:]) if len(path) > 1 else ()
        for point in figure.rays[path[-1]]:
            if point > path[0] and point not in path and point not in behind:
                yield from _paths(figure, (*path, point), size)


def equiangular_polygons(figure: Figure, size: int) -> list[Names]:
    """The convex polygons with `size` corners that are drawn with about equal angles."""
    interior = 180 - 360 / size
    found: list[Names] = []
    for start in sorted(figure.rays):
        paths: list[Names] = [(start, point) for point in figure.rays[start] if point > start]
        for _ in range(size - 1):
            paths = [
                (*path, point)
                for path in paths[:_MAX_PATHS]
                for point in figure.rays[path[-1]]
                if point >= start and abs(figure.sweep(point, *path[:-3:-1]) - interior) < 8
            ]
        found += [path[:-1] for path in paths if path[-1] == start and len(set(path)) == size]
    return found


def irregularity(figure: Figure, polygon: Names) -> float:
    """How far a polygon is drawn from regular, as a share of a side or of an angle."""
    lengths = [figure.distance(*side) for side in sides(polygon)]
    angles = drawn_angles(figure, polygon)
    return max(1 - min(lengths) / (max(lengths) or 1), 1 - min(angles) / (max(angles) or 1))


def unlikeness(figure: Figure, first: Names, second: Names) -> float:
    """How far two polygons are drawn from similar, vertex for vertex, in degrees."""
    angles = zip(drawn_angles(figure, first), drawn_angles(figure, second), strict=True)
    shares = [
        [figure.distance(*side) / (_perimeter(figure, p) or 1) for side in sides(p)]
        for p in (first, second)
    ]
    gaps = [abs(a - b) for a, b in angles] + [
        180 * abs(a - b) for a, b in zip(*shares, strict=True)
    ]
    return sum(gaps) / len(gaps)


def _perimeter(figure: Figure, polygon: Names) -> float:
    return sum(figure.distance(*side) for side in sides(polygon))


def without_straight_corners(figure: Figure, polygon: Names) -> Names:
    """A polygon without the vertices that lie on a side."""
    return tuple(v for a, v, b in corners(polygon) if not figure.collinear(a, v, b))


def dissections(figure: Figure, polygon: Names) -> Iterator[list[Names]]:
    """The ways in which the figure's lines cut a polygon in two, or into a fan of triangles."""
    rim = tuple(p for a, b in sides(polygon) for p in (a, *figure.inner_points(a, b)))
    options = [
        [rim[i : j + 1], rim[j:] + rim[: i + 1]]
        for i, j in combinations(range(len(rim)), 2)
        if figure.line_through(rim[i], rim[j])
    ]
    options += [
        [(centre, *side) for side in sides(polygon)]
        for centre in figure.at
        if centre not in rim and all(figure.line_through(centre, vertex) for vertex in polygon)
    ]
    whole = drawn_area(figure, polygon)
    for option in options:
        pieces = [without_straight_corners(figure, piece) for piece in option if len(piece) > 2]
        is_cut = len(pieces) == len(option) and all(len(piece) > 2 for piece in pieces)
        if is_cut and all(
            drawn_area(figure, p) * whole > 1e-6 and is_simple(figure, p) for p in pieces
        ):
            yield pieces
