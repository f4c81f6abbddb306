"""The circles, chords and sectors that a noun names with no letters."""

from itertools import combinations, pairwise

from gold_core.algebra.expressions import Equation, constant, quantities
from gold_core.problem.facts import radius, relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, shapes
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing


def the_circles(problem: Reading, thing: Thing) -> list[Referent]:
    """The circles that a noun and its adjectives pick, which are drawn if they are new."""
    figure = problem.figure
    if thing.plural and not (figure.circles or figure.strokes) and problem.circle_names[1:]:
        return [
            Referent("circle", (incidence.named_circle(problem, name).name,))
            for name in problem.circle_names
        ]
    if thing.plural and thing.noun == "circle" and not (figure.circles or figure.strokes):
        first = incidence.the_circle(problem)
        centre = first.centre if "concentric" in thing.modifiers else new_point(figure, 150, "P")
        figure.add_circle(centre, 0.6 * first.radius)
        if "3" in thing.modifiers and "concentric" not in thing.modifiers:
            figure.add_circle(new_point(figure, 75 + 130j, "Q"), 0.7 * first.radius)
    stated = {eq.left: constant(eq.right) for eq in problem.equations}
    circles = sorted(problem.figure.circles.values(), key=lambda circle: circle.radius)
    if not problem.figure.strokes and all(stated.get(radius(c.name)) for c in circles):
        circles.sort(key=lambda circle: stated[radius(circle.name)] or 0)
    if thing.plural and "congruent" in thing.modifiers:
        if len(circles) < 2 or circles[-1].radius > 1.1 * circles[0].radius:
            raise NotUnderstood("the figure doesn't show which circles are alike")
        for one, other in pairwise(circles):
            problem.give(Equation(radius(one.name), radius(other.name)))
    if thing.plural and circles and (sizes := {"smaller", "larger"} & set(thing.modifiers)):
        extreme = circles[-("larger" in sizes)].radius
        circles = [circle for circle in circles if abs(circle.radius / extreme - 1) < 0.1]
    elif not (thing.plural and circles):
        sized = {"smaller": circles[:1], "larger": circles[-1:]}
        picked = [circle for word in thing.modifiers for circle in sized.get(word, [])]
        if not circles[1:] and "smaller" in thing.modifiers:
            raise NotUnderstood("there is only one circle")
        circles = picked or [incidence.the_circle(problem)]
    return [Referent("circle", (circle.name,)) for circle in circles]


def last_chord(problem: Reading, is_common: bool) -> Referent:
    """The chord that two circles share, or else the one that was last spoken of."""
    rims = [circle.rim for circle in problem.figure.circles.values()]
    if is_common and len(rims) == 2:
        problem.figure.join(*(ends := crossings(problem)))
        return Referent("segment", ends)
    for part in reversed(problem.mentioned):
        if part.kind == "segment" and any(problem.figure.circles_through(*part.names)):
            return part
    if problem.figure.strokes or "chord" not in problem.indefinite:
        raise NotUnderstood("no chord is named")
    circle = Referent("circle", (incidence.the_circle(problem).name,))
    problem.figure.join(*(ends := tuple(new_point_on(problem, circle) for _ in range(2))))
    return Referent("segment", ends)


def new_point_on(problem: Reading, *curves: Referent) -> str:
    """A point that the question speaks of with no letter."""
    if problem.figure.strokes:
        raise NotUnderstood("it doesn't say which point that is")
    point = new_point(problem.figure, None)
    for curve in curves:
        incidence.put_on(problem, point, curve)
    return point


def crossings(problem: Reading) -> Names:
    """The two points that the figure's two circles share."""
    if len(problem.figure.circles) != 2:
        raise NotUnderstood
    one, other = problem.figure.circles.values()
    if shared := tuple(point for point in one.rim if point in other.rim):
        if len(shared) != 2:
            raise NotUnderstood
        return shared
    both = [Referent("circle", (circle.name,)) for circle in (one, other)]
    ends = new_point_on(problem, *both), new_point_on(problem, *both)
    problem.give(relation("opposite sides", *ends, (one.centre, other.centre)), "drawn")
    return ends


def circle_of(problem: Reading, noun: str, owners: list[Referent]) -> Referent:
    """A polygon's incircle or circumcircle."""
    figure = problem.figure
    polygon = (
        owners[0] if owners else Referent("polygon", shapes.the_polygons(problem, "polygon")[0])
    )
    pairs = [pair if noun == "incircle" else pair[::-1] for pair in problem.nested]
    known = [c for c, p in pairs if c.kind == "circle" and set(p.names) == set(polygon.names)]
    taken = {part.names[0] for pair in problem.nested for part in pair if part.kind == "circle"}
    if known:
        return known[0]
    if not figure.circles or (taken >= figure.circles.keys() and not figure.strokes):
        name = figure.add_circle(new_point(figure, None, "OI"), figure.extent()[1]).name
    else:
        name = incidence.the_circle(problem, *polygon.names).name
    circle = Referent("circle", (name,))
    incidence.inscribe(problem, *((circle, polygon) if noun == "incircle" else (polygon, circle)))
    return circle


def touching_line(problem: Reading) -> Names:
    """The line that looks most like a tangent."""
    figure = problem.figure
    options = [
        (figure.slant((circle.centre, point), line), (line[0], line[-1]))
        for circle in figure.circles.values()
        for line in figure.lines
        for point in line
        if point in circle.rim
    ]
    if not options:
        raise NotUnderstood("no line of the figure touches a circle")
    return max(options)[1]


def sector(problem: Reading, is_major: bool) -> Referent:
    """The sector whose angle or arc has a label, or the one between the only two radii."""
    figure, circle = problem.figure, incidence.the_circle(problem)
    labelled = [q for equation in problem.equations for q in quantities(*equation)]
    arcs = [q.names for q in labelled if q.kind in ("arc", "arc length")] + [
        figure.minor_arc(circle, *ends)
        for ends in combinations(circle.rim, 2)
        if figure.angle(ends[0], circle.centre, ends[1]) in labelled
    ]
    if not arcs and len(circle.rim) == 2:
        arcs = [figure.minor_arc(circle, *circle.rim)]
    if not arcs and not circle.rim and circle.centre in figure.unplaced:
        ends = [new_point_on(problem, Referent("circle", (circle.name,))) for _ in range(2)]
        arcs = [figure.minor_arc(circle, *ends)]
    if not arcs:
        raise NotUnderstood("the figure has no sector")
    name, start, end = arcs[0]
    is_by_its_angle = not any(q.kind in ("arc", "arc length") for q in labelled)
    if is_by_its_angle and figure.unlabelled.isdisjoint((start, end)) and start in figure.unplaced:
        problem.give(relation("minor", name, (start, end)), "drawn")
    return Referent("sector", (name, end, start) if is_major else arcs[0])
