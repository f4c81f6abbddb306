"""The parts that a noun names with no letters: "the hypotenuse", "the diagonals", "the sector"."""

from collections.abc import Callable

from gold_core.algebra.expressions import Equation, Quantity, constant, is_algebraic, quantities
from gold_core.problem import polygons as poly
from gold_core.problem.facts import length, relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import circular, incidence, roles, shapes
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.regions import main_outlines
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing

PICKS = ("third", "upper", "lower")  # adjectives that pick one of a polygon's like parts


def find(problem: Reading, thing: Thing, owners: list[Referent]) -> list[Referent]:
    """The parts that a noun names, within its owners or else in the shape last spoken of."""
    if thing.noun in ("circle", "semicircle", "circumference"):
        circles = circular.the_circles(problem, thing)
        problem.halves += circles if thing.noun == "semicircle" else []
        return circles
    if thing.noun in ("incircle", "circumcircle"):
        return [circular.circle_of(problem, thing.noun, owners)]
    if thing.noun in ("segment", "line", "tangent") and not owners:
        return [Referent("segment", circular.touching_line(problem))]
    if thing.noun in ("altitude", "height") and [o.kind for o in owners][1:] in (
        ["segment"],
        ["line"],
    ):
        top = owners[0].names[len(owners[0].names) // 2]
        return [Referent("segment", altitude(problem, top, owners[1].names))]
    if thing.noun == "arc" and [owner.kind for owner in owners] == ["sector"]:
        return [Referent("arc", owners[0].names)]
    polygons = [part for part in problem.mentioned + owners if part.kind == "polygon"]
    has_no_circle = not (problem.figure.circles or problem.circle_names or problem.figure.strokes)
    if thing.noun == "center" and polygons and has_no_circle:
        return [Referent("point", (_centre(problem, polygons[-1].names),))]
    if thing.noun == "center" and thing.plural and {o.kind for o in owners} <= {"circle"}:
        drawn = [part.names[0] for part in owners] or list(problem.figure.circles)
        return [Referent("point", (problem.figure.circles[name].centre,)) for name in drawn]
    if thing.noun == "center" and all(owner.kind == "circle" for owner in owners):
        return [Referent("point", (incidence.the_circle(problem).centre,))]
    if thing.noun == "chord" and not thing.plural:
        return [circular.last_chord(problem, "common" in thing.modifiers)]
    last = next(
        (part for part in reversed(problem.mentioned) if part.kind not in ("circle", "point")), None
    )
    if thing.noun in ("central angle", "angle") and last and last.kind == "sector":
        return [Referent("arc", last.names)]
    if thing.noun == "angle" and thing.plural and not owners and (both := _labelled_pair(problem)):
        return both
    if not (owners or thing.plural) and (angle := _marked_on_a_circle(problem, thing.noun)):
        return [Referent("angle", angle)]
    is_of_the_shape = owners == [Referent("region", ())] and not problem.figure.circles
    if is_of_the_shape and len(outlines := main_outlines(problem)) == 1:
        owners = [Referent("polygon", outlines[0])]
    if thing.noun not in OF_A_POLYGON or any(owner.kind != "polygon" for owner in owners):
        raise NotUnderstood
    if not owners and thing.plural and [p.kind for p in problem.in_focus] == ["polygon"] * 2:
        one = thing._replace(plural=False)  # a square and a hexagon have equal sides
        return [part for shape in problem.in_focus for part in find(problem, one, [shape])]
    noun = "triangle" if thing.noun == "hypotenuse" else "polygon"
    polygon = owners[0].names if owners else shapes.the_polygons(problem, noun)[0]
    found = OF_A_POLYGON[part := _noun_for(problem, thing, polygon)](problem, polygon)
    if "acute" in thing.modifiers and thing.noun == "angle" and ("right", polygon) in problem.vague:
        found = [*poly.corners(shapes.right_corner(problem, polygon))[1:]]
    elif "acute" in thing.modifiers and thing.noun == "angle" and len(polygon) == 3:
        found = [corner for corner in found if not shapes.is_right_angle(problem, *corner)]
    if "opposite" in thing.modifiers and thing.plural and found[2:]:
        raise NotUnderstood("they are more than one pair")
    if not found:
        raise NotUnderstood(f"{''.join(polygon)} has no {thing.noun}")
    if thing.noun in ("side", "angle") and "adjacent" in thing.modifiers and thing.plural:
        kinds = problem.relations("parallelogram", "rectangle", "rhombus", "square")
        if not any(set(fact.parts[0]) == set(polygon) for fact in kinds):
            raise NotUnderstood(f"it doesn't say which {thing.noun}s those are")
        found = found[:2]
    if thing.modifiers == ("2",) and len(found) == 3 and _is_untouched(problem, polygon):
        found = found[:2]
    if not thing.plural or "third" in thing.modifiers:
        found = _picked(problem, found, thing)
    if not thing.plural and len(found) > 1 and not _is_uniform(problem, polygon, part):
        raise NotUnderstood(f"{''.join(polygon)} has more than one {thing.noun}")
    for names in found:
        for pair in zip(names, names[1:], strict=False):
            problem.figure.join(*pair)
    kind = "angle" if "angle" in thing.noun else "segment"
    return [Referent(kind, names) for names in (found if thing.plural else found[:1])]


def unknowns(problem: Reading) -> list[Quantity]:
    """The measures that a letter marks, or else the angles that have only a number for a name."""
    labels = (eq for eq in problem.equations if quantities(eq.right) and is_algebraic(eq.right))
    known = [equation.left for equation in problem.equations]
    numbered = [problem.figure.angle(*names) for names in problem.figure.angle_numbers.values()]
    lettered = [eq.left for eq in labels if isinstance(eq.left, Quantity)]
    return lettered or [angle for angle in numbered if angle not in known]


def _marked_on_a_circle(problem: Reading, noun: str) -> Names:
    """The only unknown angle that is drawn at the centre, or at the circumference."""
    figure = problem.figure
    found = [
        angle.names
        for angle in (unknowns(problem) if figure.strokes else ())
        if angle.kind == "angle"
        for circle in figure.circles_through(*angle.names[::2])
        if angle.names[1]
        in {"inscribed angle": circle.rim, "central angle": (circle.centre,)}.get(noun, ())
    ]
    return found[0] if len(found) == 1 else ()


def _is_untouched(problem: Reading, triangle: Names) -> bool:
    """Whether nothing tells its corners apart yet, so that any two of its parts will do."""
    is_said = problem.vague or any(given.source != "drawn" for given in problem.givens)
    return problem.figure.unlabelled.issuperset(triangle) and not (
        is_said or problem.figure.strokes
    )


def _labelled_pair(problem: Reading) -> list[Referent]:
    """The only two angles with labels, in a drawing that has no polygon."""
    figure = problem.figure
    facts = [given.fact for given in problem.givens if given.source == "figure"]
    angles = [
        fact.left.names
        for fact in facts
        if isinstance(fact, Equation) and isinstance(fact.left, Quantity)
        if fact.left.kind == "angle" and constant(fact.right) != 90
    ]
    is_open = len(angles) == 2 and not any(poly.polygons(figure, size) for size in (3, 4, 5, 6))
    return [Referent("angle", names) for names in angles] if is_open else []


def _noun_for(problem: Reading, thing: Thing, polygon: Names) -> str:
    """`The equal sides` of an isosceles shape are its legs, and `the parallel sides` its bases."""
    words = {word for word, names in problem.vague if names == polygon} | set(thing.modifiers)
    is_isosceles = not words.isdisjoint(("isosceles", "isosceles trapezoid"))
    if thing.noun == "side" and (
        ("congruent" in words and is_isosceles) or {"trapezoid", "non parallel"} <= words
    ):
        return "leg"
    return "base" if thing.noun == "side" and {"trapezoid", "parallel"} <= words else thing.noun


def _picked(problem: Reading, found: list[Names], thing: Thing) -> list[Names]:
    """`The upper base` as it is drawn, and `the third side` as the one that has no number."""
    figure = problem.figure
    if heights := [word for word in thing.modifiers if word in ("upper", "lower")]:
        if figure.unplaced or len(found) != 2:
            raise NotUnderstood
        found = sorted(found, key=lambda names: sum(figure.at[point].imag for point in names))
        return [found[heights[0] == "lower"]]
    known = {eq.left for eq in problem.equations if constant(eq.right) is not None}
    sizes = [figure.angle(*names) if names[2:] else length(*names) for names in found]
    others = [names for names, size in zip(found, sizes, strict=True) if size not in known]
    is_asked = problem.improvises and thing.noun == "leg"
    named = {
        figure.angle(*p.names) if p.names[2:] else length(*p.names)
        for n, p in problem.called
        if n == thing.noun and p.kind in ("segment", "angle")
    }
    if "third" in thing.modifiers and len(others) > 1 and not thing.plural:
        others = [
            names for names, size in zip(found, sizes, strict=True) if size not in named | known
        ]
    if "third" in thing.modifiers and thing.plural and others == found:
        spoken = [part.names for part in problem.mentioned if part.kind in ("segment", "angle")]
        known = {figure.angle(*names) if names[2:] else length(*names) for names in spoken}
        others = [names for names, size in zip(found, sizes, strict=True) if size not in known]
    if thing.plural and 0 < len(others) < len(found):
        return others
    if len(others) == 1 and ("third" in thing.modifiers or is_asked):
        return others
    if "third" in thing.modifiers:
        raise NotUnderstood(f"more than one {thing.noun} has no number")
    return found


def altitude(problem: Reading, top: str, side: Names) -> Names:
    """The perpendicular from a point to a line: one that is given, or else a new one."""
    if top in problem.figure.line_through(*side):
        raise NotUnderstood
    feet = [
        f
        for f in problem.figure.line_through(*side)
        if shapes.is_right_angle(problem, top, f, side[side[0] == f])
    ]
    return (top, feet[0]) if feet else drop(problem, top, side)


def _is_uniform(problem: Reading, polygon: Names, noun: str) -> bool:
    """Whether all of a polygon's parts of one kind are equal, so that any will do."""
    is_isosceles = any("isosceles" in word and names == polygon for word, names in problem.vague)
    if noun == "base angle" or (noun == "leg" and is_isosceles):
        return True
    kinds = ["regular", "equilateral", "square"]
    kinds += {"side": ["rhombus"], "diagonal": ["rectangle"]}.get(noun, [])
    return any(set(fact.parts[0]) == set(polygon) for fact in problem.relations(*kinds))


def _heights(problem: Reading, polygon: Names) -> list[tuple[Names, Names]]:
    """The drawn heights of a polygon, each with its base."""
    figure = problem.figure
    return [
        ((top, foot), side)
        for side in poly.sides(polygon)
        for foot in figure.line_through(*side)
        for top in figure.rays[foot]
        if not figure.collinear(*side, top)
        and (top in polygon or any(figure.between(a, top, b) for a, b in poly.sides(polygon)))
        and shapes.is_right_angle(problem, top, foot, side[side[0] == foot])
    ]


def _height_and_base(problem: Reading, polygon: Names) -> tuple[Names, Names]:
    """A polygon's height, which is drawn if the figure has none, and the base that it stands on."""
    figure, labelled = problem.figure, [equation.left for equation in problem.equations]
    if drawn := _heights(problem, polygon):
        return max(drawn, key=lambda pair: sum(length(*part) in labelled for part in pair))
    is_open = polygon not in problem.chosen and ("trapezoid", polygon) not in problem.vague
    is_open &= len(polygon) == 3 or bool(problem.relations("parallelogram"))
    if len(polygon) == 4:
        polygon = shapes.bases(problem, polygon)
    level = poly.sides(polygon)[:: 2 if len(polygon) == 4 else 1]
    if figure.unplaced.issuperset(polygon):
        base = _base_as_lettered(problem, polygon) if is_open else level[0]
    else:
        base = max(level, key=lambda s: (length(*s) in labelled, sum(figure.at[p].imag for p in s)))
    top = next(point for point in polygon if point not in base)
    return drop(problem, top, base), base


def _base_as_lettered(problem: Reading, polygon: Names) -> Names:
    """The odd side of an isosceles triangle. Any other base is a guess, if the goal needs it."""
    if len(polygon) == 3 and (
        ("isosceles", polygon) in problem.vague or shapes.has_an_apex(problem, polygon)
    ):
        return shapes.apex(problem, polygon)[1:]
    is_lettered = problem.figure.unlabelled.isdisjoint(polygon)
    if problem.improvises and is_lettered and not _is_uniform(problem, polygon, "side"):
        problem.doubts.append(f"The question names no base, so {''.join(polygon[:2])} was taken.")
    problem.chosen.append(polygon)
    return polygon[:2]


def drop(problem: Reading, top: str, base: Names) -> Names:
    """Draw a perpendicular from a point to a line."""
    figure = problem.figure
    for drawn in figure.line_through(*base) if figure.is_seen and not figure.unplaced else ():
        if figure.line_through(top, drawn) and figure.slant((top, drawn), base) > 88.5:
            problem.give(relation("perpendicular", (top, drawn), base), "assumed")
            return top, drawn
    foot = new_point(figure, figure.foot(top, *base), "H")
    figure.join(*base, foot)
    figure.join(top, foot)
    problem.give(relation("perpendicular", (top, foot), base), "drawn")
    return top, foot


def altitude_to(problem: Reading, side: Names) -> Names:
    """The height of a parallelogram or a triangle on one of its sides."""
    for fact in problem.relations("parallelogram", "rhombus"):
        if set(side) in map(set, poly.sides(fact.parts[0])):
            return altitude(problem, next(p for p in fact.parts[0] if p not in side), side)
    triangles = [t for t in poly.polygons(problem.figure, 3) if set(side) < set(t)]
    if not triangles:
        raise NotUnderstood
    triangle = max(triangles, key=lambda t: abs(poly.drawn_area(problem.figure, t)))
    drawn = [height for height, base in _heights(problem, triangle) if set(base) == set(side)]
    (top,) = set(triangle) - set(side)
    return drawn[0] if drawn else drop(problem, top, side)


def _legs(problem: Reading, polygon: Names) -> list[Names]:
    if len(polygon) == 4:
        return list(poly.sides(shapes.bases(problem, polygon))[1::2])
    is_isosceles = ("isosceles", polygon) in problem.vague
    a, b, c = (shapes.apex if is_isosceles else shapes.right_corner)(problem, polygon)[:3]
    return [(a, b), (a, c)]


def _bases(problem: Reading, polygon: Names) -> list[Names]:
    if ("trapezoid", polygon) in problem.vague:
        return list(poly.sides(shapes.bases(problem, polygon))[::2])
    is_isosceles = (
        len(polygon) == 3 and not problem.figure.strokes and shapes.has_an_apex(problem, polygon)
    )
    if is_isosceles or ("isosceles", polygon) in problem.vague:
        return [shapes.apex(problem, polygon)[1:]]
    return [_height_and_base(problem, polygon)[1]]


def _isosceles_angles(problem: Reading, polygon: Names) -> list[Names]:
    """The angles of an isosceles triangle, the one at its apex first."""
    is_said = len(polygon) == 3 and shapes.has_an_apex(problem, polygon)
    if not is_said and ("isosceles", polygon) not in problem.vague:
        return []
    return list(poly.corners(shapes.apex(problem, polygon)))


def _median(problem: Reading, polygon: Names) -> list[Names]:
    if len(polygon) != 4:
        return []
    figure = problem.figure
    stated = {fact.parts[0][0] for fact in problem.relations("midpoint")}
    ends = [
        [p for p in figure.inner_points(*leg) if p in stated or p not in figure.unplaced]
        for leg in _legs(problem, polygon)
    ]
    segment = tuple(end[0] if end else new_point(figure, None, "MN") for end in ends)
    roles.midsegment(problem, segment, Referent("polygon", polygon))
    return [segment]


def _centre(problem: Reading, polygon: Names) -> str:
    for fact in problem.relations("circumcenter"):
        if set(fact.parts[1]) == set(polygon):
            return fact.parts[0][0]
    for circle in problem.figure.circles_through(*polygon):
        return circle.centre
    centre = new_point(problem.figure, None, "O")
    roles.POINT_ROLES["center"](problem, (centre,), Referent("polygon", polygon))
    return centre


def _apothem(problem: Reading, polygon: Names) -> list[Names]:
    return [drop(problem, _centre(problem, polygon), polygon[:2])]


def _exterior_angles(problem: Reading, polygon: Names) -> list[Names]:
    """One at each vertex, beyond the side that leads to it; in a regular polygon, the same one."""
    found: list[Names] = []
    is_uniform = _is_uniform(problem, polygon, "angle")
    for a, b, c in poly.corners(polygon)[: 1 if is_uniform else None]:
        drawn = problem.figure.ray(a, b)
        beyond = drawn[-1] if drawn[-1] != b else new_point(problem.figure, None)
        incidence.put_on(problem, beyond, Referent("extension", (a, b)))
        found.append((beyond, b, c))
    return found * (len(polygon) if is_uniform else 1)


def _right_angle(problem: Reading, polygon: Names) -> list[Names]:
    return [poly.corners(shapes.right_corner(problem, polygon))[0]] if len(polygon) == 3 else []


def _remote_angles(problem: Reading, polygon: Names) -> list[Names]:
    """The angles of a triangle that are not beside the exterior angle last spoken of."""
    vertices = [part.names[1] for noun, part in problem.called if noun == "exterior angle"]
    is_known = len(polygon) == 3 and bool(vertices) and vertices[-1] in polygon
    return [c for c in poly.corners(polygon) if is_known and c[1] != vertices[-1]]


OF_A_POLYGON: dict[str, Callable[[Reading, Names], list[Names]]] = {
    "side": lambda _, p: list(poly.sides(p)),
    "diagonal": lambda _, p: [p[::2], p[1::2]] if len(p) == 4 else [],
    "hypotenuse": lambda problem, p: [shapes.right_corner(problem, p)[1:]] * (len(p) == 3),
    "leg": _legs,
    "right angle": _right_angle,
    "remote angle": _remote_angles,
    "base": _bases,
    "height": lambda problem, p: [_height_and_base(problem, p)[0]],
    "altitude": lambda problem, p: [_height_and_base(problem, p)[0]],
    "base angle": lambda problem, p: _isosceles_angles(problem, p)[1:],
    "vertex angle": lambda problem, p: _isosceles_angles(problem, p)[:1],
    "width": lambda problem, p: [shapes.length_and_width(problem, p)[1]] * (len(p) == 4),
    "median": _median,
    "midsegment": _median,
    "apothem": _apothem,
    "angle": lambda _, p: list(poly.corners(p)),
    "interior angle": lambda _, p: list(poly.corners(p)),
    "exterior angle": _exterior_angles,
    "central angle": lambda problem, p: [(a, _centre(problem, p), b) for a, b in poly.sides(p)],
}
