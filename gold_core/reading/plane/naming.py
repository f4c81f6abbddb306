"""The part that some letters name, which is drawn if it is new."""

from itertools import combinations, pairwise

from gold_core.problem import polygons as poly
from gold_core.problem.facts import relation
from gold_core.problem.figure import Figure, Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, shapes
from gold_core.reading.plane.letters import angle_lettered, side_lettered
from gold_core.reading.plane.placing import new_point, place
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.token import POINT_NAME


def add_line(problem: Reading, letter: str) -> None:
    """A line that is known by a small letter, through two points of its own."""
    figure = problem.figure
    if (
        letter.islower()
        and letter not in figure.line_names
        and "parallels" not in problem.conventions
    ):
        ends = new_point(figure, None, "UV"), new_point(figure, None, "UV")
        figure.join(*ends)
        figure.line_names = figure.line_names | {letter: ends}


def circle_inside(problem: Reading, circle: Referent) -> Referent:
    """A second circle about the same centre."""
    if problem.figure.strokes:
        raise NotUnderstood("the figure shows only one circle")
    outer = problem.figure.circles[circle.names[0]]
    return Referent("circle", (problem.figure.add_circle(outer.centre, 0.6 * outer.radius).name,))


def arc_spoken_of(problem: Reading, modifiers: Names) -> Referent:
    """`The major arc`, between the ends of the only chord or the only two points of contact."""
    pairs = [part.names for noun, part in problem.called if noun == "chord"]
    pairs += [tuple(fact.parts[2][0] for fact in problem.relations("tangent"))]
    pairs += [
        p.names[::2]
        for p in problem.mentioned
        if p.kind == "angle" and p.names[1] in problem.figure.circles
    ]
    ends = {tuple(sorted(pair)) for pair in pairs if len(pair) == 2}
    if len(ends) != 1:
        raise NotUnderstood("it doesn't say between which points")
    return _of_points(problem, ends.pop(), "arc", modifiers)


def named(problem: Reading, label: str, kind: str, modifiers: Names) -> Referent:
    """The part with a label. `kind` is what it should be, where its letters don't tell."""
    figure, label = problem.figure, label.removesuffix(".0")
    if kind == "angle" and label in figure.angle_numbers:
        return Referent("angle", figure.angle_numbers[label])
    if kind == "angle" and (corner := angle_lettered(problem, label)):
        return Referent("angle", corner)
    is_unknown = label.upper() not in figure.at and (len(label) == 1 or label.isdigit())
    if kind == "angle" and is_unknown and not figure.strokes:
        return Referent("angle", _free_angle(problem, label))
    is_missed = label in ("1", "2", "3") and figure.is_seen and label not in problem.printed
    if kind == "angle" and is_missed and len(problem.arced) == 1:
        angle = problem.arced.pop()
        figure.angle_numbers = figure.angle_numbers | {label: angle}
        problem.doubts.append(
            f"No {label} was read, so ∠{label} is taken to be the angle with an arc."
        )
        return Referent("angle", angle)
    if (
        kind in ("line", "segment")
        and label.lower() in figure.line_names
        and not label[1:].isalpha()
    ):
        return Referent("line", figure.line_names[label.lower()])
    if kind == "segment" and (side := side_lettered(problem, label)):
        return Referent("segment", side)
    if kind in ("angle", "circle", "point") and label.upper() in figure.at:
        if (
            kind == "angle"
            and label.islower()
            and figure.is_seen
            and figure.arms(label.upper())[2:]
        ):
            problem.doubts.append(f"The letter {label} was read as the name of a point.")
        label = label.upper()
    names = tuple(POINT_NAME.findall(label))
    if "".join(names) != label:
        raise NotUnderstood(f"the figure has no {kind or 'line'} {label}")
    if kind in ("circle", "incircle", "circumcircle") and len(names) == 1:
        return Referent("circle", (incidence.named_circle(problem, label).name,))
    if kind == "circle" and len(set(names)) == len(names) > 2:  # by points of its rim, in order
        circle = Referent("circle", (incidence.the_circle(problem, *names).name,))
        incidence.inscribe(
            problem, Referent("polygon", shapes.named_polygon(problem, names)), circle
        )
        return circle
    if len(set(names)) < len(names):
        raise NotUnderstood
    is_a_triangle = any(
        set(p.names) == set(names) for p in problem.mentioned if p.kind == "polygon"
    )
    if kind == "straight":
        kind = "segment" if len(names) > 2 and not is_a_triangle else ""
    if len(names) == 3 and not kind and figure.between(*names):
        kind = "segment"
    if len(names) > 2 and kind in ("", "polygon"):
        return Referent("polygon", shapes.named_polygon(problem, names))
    for name in names:
        place(figure, name)
    return _of_points(problem, names, kind, modifiers)


def _free_angle(problem: Reading, label: str) -> Names:
    """An angle that no figure has, as in `∠1 and ∠2 are complementary`."""
    figure = problem.figure
    if not problem.improvises:
        raise NotUnderstood(f"the figure has no angle {label}")
    a, vertex, b = (new_point(figure, None) for _ in range(3))
    figure.join(a, vertex)
    figure.join(vertex, b)
    figure.angle_numbers = figure.angle_numbers | {label: (a, vertex, b)}
    return a, vertex, b


def _of_points(problem: Reading, names: Names, kind: str, modifiers: Names) -> Referent:
    figure = problem.figure
    if kind == "angle" and len(names) in (1, 3):
        figure.angle_names += (names,) * (len(names) == 3)
        names = _angle_at(problem, names[0]) if len(names) == 1 else names
        figure.join(*names[:2])
        figure.join(*names[1:])
        return Referent("angle", names)
    if kind in ("arc", "sector") and len(names) > 1:
        circle, *ends = _arc(problem, names, "major" in modifiers, kind == "sector")
        return Referent(kind, (circle, *(ends[::-1] if "rest of" in modifiers else ends)))
    if len(names) == 1 and kind in ("", "point", "polygon"):
        return Referent("point", names)
    if len(names) == 2 and kind not in ("angle", "polygon") or kind in ("line", "segment"):
        if len(names) < 2:
            raise NotUnderstood
        for before, middle in pairwise(names[:-1]):
            incidence.put_on(problem, middle, Referent("segment", (before, names[-1])))
        figure.join(*names)
        return Referent("line" if kind == "line" else "segment", (names[0], names[-1]))
    raise NotUnderstood


def _arc(problem: Reading, names: Names, is_major: bool, is_sector: bool) -> Names:
    """The arc that two or three points name. One of three may be the centre."""
    figure = problem.figure
    if len(names) == 3 and is_sector and not figure.circles and not figure.strokes:
        incidence.named_circle(problem, "O" if "O" in names else names[1])
    if len(names) == 3 and is_sector and figure.strokes and figure.unplaced.isdisjoint(names):
        _draw_a_sector(figure, names)
    circle = incidence.the_circle(problem, *names)
    ends = [name for name in names if name != circle.centre]
    if len(ends) < 2:
        raise NotUnderstood
    for end in ends:
        is_off = abs(figure.distance(circle.centre, end) - circle.radius) > 0.1 * circle.radius
        if is_off and end not in circle.rim and end not in figure.unplaced:
            raise NotUnderstood(f"{end} is not on the circle")
        incidence.put_on(problem, end, Referent("circle", (circle.name,)))
    if len(ends) > 2:
        stated = [f.parts[1] for f in problem.relations("on arc") if f.parts[0] == (ends[1],)]
        stated = [pair for pair in stated if set(pair) == {ends[0], ends[-1]}]
        through = (
            (circle.name, *stated[0])
            if stated
            else figure.arc_through(circle, ends[0], ends[1], ends[-1])
        )
        if figure.unplaced.intersection(ends):
            problem.give(relation("on arc", ends[1], through[1:]), "drawn")
        return through
    name, start, end = figure.minor_arc(circle, *ends)
    if (name, (end, start)) in [(f.parts[0][0], f.parts[1]) for f in problem.relations("minor")]:
        start, end = end, start
    if figure.unplaced.intersection(ends):
        problem.give(relation("minor", name, (start, end)), "drawn")
    return (name, end, start) if is_major else (name, start, end)


def _draw_a_sector(figure: Figure, names: Names) -> None:
    """Add a sector's circle if no arc was read: its centre has two drawn radii that look alike."""
    centres = [
        (centre, figure.distance(centre, a))
        for a, centre, b in poly.corners(names)
        if figure.line_through(centre, a) and figure.line_through(centre, b)
        if abs(figure.distance(centre, a) - figure.distance(centre, b))
        < 0.06 * figure.distance(centre, a)
    ]
    if len(centres) == 1 and figure.circles.keys().isdisjoint(names):
        figure.put_on_circle(
            figure.add_circle(*centres[0]).name, *(p for p in names if p != centres[0][0])
        )


def _angle_at(problem: Reading, vertex: str) -> Names:
    """The angle that one letter names: the only one, a mentioned polygon's, or the widest."""
    figure = problem.figure
    arms = figure.arms(vertex)
    pairs = [(a, vertex, b) for a, b in combinations(arms, 2) if not figure.collinear(a, vertex, b)]
    if len(pairs) == 1:
        return pairs[0]
    for part in problem.mentioned:
        if part.kind == "polygon" and vertex in part.names:
            return poly.corners(part.names)[part.names.index(vertex)]
    rims = [circle.rim for circle in figure.circles_through(vertex) if not figure.strokes]
    if not pairs and [len(rim) for rim in rims] == [3] and problem.improvises:
        a, b = (point for point in rims[0] if point != vertex)
        pairs = [(a, vertex, b)]
    if not pairs:
        raise NotUnderstood(f"the figure has no angle at {vertex}")
    enclosed = {
        figure.angle(*corner)
        for size in (3, 4)
        for polygon in poly.polygons(figure, size)
        for corner in poly.corners(polygon)
    }
    widest = max(pairs, key=lambda pair: (figure.angle(*pair) in enclosed, figure.opening(*pair)))
    problem.assume(f"∠{vertex} means ∠{''.join(widest)}.")
    return widest
