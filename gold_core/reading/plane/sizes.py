"""The size of one part, and which part a measure with no owner is of."""

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    add,
    apply,
    degrees,
    divide,
    multiply,
    square,
    subtract,
)
from gold_core.problem.facts import length, perimeter, radius
from gold_core.problem.figure import Names
from gold_core.problem.measures import MEASURES
from gold_core.problem.pieces import Drawing
from gold_core.problem.polygons import namings, standard
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, regions, shapes
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing

OF_A_CIRCLE = ("radius", "diameter", "circumference")


def trace(problem: Reading, path: Thing) -> Expr:
    """How far a point goes in the rotation that the question tells of."""
    points, pivot = refer_all(problem, path.owners), problem.everyday.get("pivot")
    if not pivot or [point.kind for point in points] != ["point"] or points[0] == pivot:
        raise NotUnderstood
    share = divide(problem.motions["rotation angle"], degrees(360))
    return multiply(share, 2, problem.figure.pi, length(*pivot.names, *points[0].names))


def ring_area(problem: Reading) -> Expr:
    """The area between the figure's only two circles, if they have one centre."""
    circles = sorted(problem.figure.circles.values(), key=lambda circle: -circle.radius)
    if len(circles) != 2 or circles[0].centre != circles[1].centre:
        raise NotUnderstood("the figure shows no ring")
    outer, inner = (Quantity("circle area", (circle.name,)) for circle in circles)
    if problem.figure.strokes or circles[0].element:
        return subtract(outer, inner)
    return apply("max", subtract(outer, inner), subtract(inner, outer))


def in_focus(problem: Reading) -> list[Referent]:
    """What `the length` alone belongs to: what was just named, or else a rectangle."""
    if problem.in_focus and problem.in_focus[0].kind != "polygon":
        return problem.in_focus
    rectangles = [set(fact.parts[0]) for fact in problem.relations("rectangle", "square")]
    found = [part for part in problem.mentioned if set(part.names) in rectangles]
    if not found:
        raise NotUnderstood
    return found[-1:]


def bare_kind(problem: Reading, noun: str, owner: Thing) -> str:
    """What a bare name stands for after a measure's noun: `mAB` is an arc, if it can be."""
    label = owner.labels[0] if owner.labels else ""
    if noun in OF_A_CIRCLE or (noun in ("area", "perimeter") and label in problem.figure.circles):
        return "circle"
    if noun == "arc length" or (noun == "m" and any(problem.figure.circles_through(*label))):
        return "arc"
    return "angle" if noun in ("m", "measure") and len(label) in (1, 3) else ""


def unsaid_owner(problem: Reading, noun: str) -> Referent:
    """What a measure with no owner is a measure of."""
    if noun in OF_A_CIRCLE and (problem.figure.circles or not problem.mentioned):
        return Referent("circle", (incidence.the_circle(problem).name,))
    kinds = ("polygon", "circle", "sector", "region", "square on")
    mentioned = [part for part in reversed(problem.mentioned) if part.kind in kinds]
    if noun in ("area", "perimeter"):
        mentioned.sort(key=lambda part: part.kind == "circle")
        if _are_components(problem, list(dict.fromkeys(mentioned))):
            raise NotUnderstood("it doesn't say of which shape")
    elif not mentioned:
        raise NotUnderstood
    return mentioned[0] if mentioned else Referent("region", ())


def _are_components(problem: Reading, parts: list[Referent]) -> bool:
    """Whether several shapes without letters were named, and none is all of the drawing."""
    figure = problem.figure
    corners = {name for part in parts if part.kind == "polygon" for name in part.names}
    if not (parts[1:] and figure.strokes and corners and corners <= figure.unlabelled):
        return False
    drawing = Drawing(figure)
    return parts[0].kind != "region" and not any(
        len(drawing.polygon(part.names).faces) == len(drawing.faces)
        if part.kind == "polygon"
        else part.kind == "circle" and part not in problem.halves
        for part in parts
    )


def size_of(problem: Reading, part: Referent, noun: str) -> Expr:
    """A part's measure, length, area, perimeter, radius, diameter or circumference."""
    names = part.names
    match part.kind, "measure" if noun == "m" else noun:
        case ("segment" | "line", "measure" | "length"):
            return length(*names)
        case ("arc" | "sector", "arc length"):
            return Quantity("arc length", names)
        case ("polygon", "length") if len(names) == 4:
            return length(*shapes.length_and_width(problem, names)[0])
        case ("circle" | "sector" | "arc", "radius" | "diameter"):
            return radius(names[0]) if noun == "radius" else multiply(2, radius(names[0]))
        case ("square on", "area" | "perimeter" as word):
            return square(length(*names)) if word == "area" else multiply(4, length(*names))
        case ("circle", "perimeter"):
            return Quantity("circumference", names)
        case ("polygon", "circumference"):
            return perimeter(names)
        case ("sector", "perimeter"):
            return add(Quantity("arc length", names), multiply(2, radius(names[0])))
        case ("region", "area" | "perimeter" | "circumference"):
            return regions.measure(problem, names, "area" if noun == "area" else "perimeter")
        case (of, word):
            for kind, entry in MEASURES.items():
                if word == entry.noun and of in entry.of:
                    named = standard(names) if of == "polygon" else names
                    return problem.figure.canonical(Quantity(kind, named))
    raise NotUnderstood


def size_as_called(problem: Reading, part: Referent, noun: str) -> Expr:
    """A measure of a part, or of half of a circle that was called a semicircle."""
    if part not in problem.halves or noun in ("radius", "diameter"):
        return size_of(problem, part, noun)
    half = divide(size_of(problem, part, "area" if noun == "area" else "circumference"), 2)
    return add(half, size_of(problem, part, "diameter")) if noun == "perimeter" else half


def scale_factor(problem: Reading, thing: Thing) -> Expr:
    """The ratio of a side of the first figure to the matching side of the second."""
    owners = [_polygon_of(problem, part) for part in refer_all(problem, thing.owners)]
    pairs = [fact.parts for fact in problem.relations("similar", "congruent")]
    if len(owners) == 2:
        pairs += [pair[::-1] for pair in pairs]
        pairs = [p for p in pairs if [set(names) for names in p] == [set(o) for o in owners]]
        if not pairs:  # only similar figures have one
            shapes.give_alike(problem, "similar", *(Referent("polygon", names) for names in owners))
            pairs = [(owners[0], owners[1])]
    if not pairs:
        pairs = [shapes.matching_pair(problem, "polygon")]
    first, second = pairs[0]
    labelled = {equation.left for equation in problem.equations}
    options = [
        (length(*one[:2]), length(*other[:2]))
        for one, other in zip(namings(first), namings(second), strict=False)
    ]
    return divide(*max(options, key=lambda pair: len(labelled.intersection(pair))))


def _polygon_of(problem: Reading, part: Referent) -> Names:
    if part.kind == "region":
        return regions.coloured_polygon(problem, part.names)
    if part.kind != "polygon":
        raise NotUnderstood
    return part.names
