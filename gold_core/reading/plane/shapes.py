"""What a shape's name says of a polygon, and which polygon "the trapezoid" means."""

from collections.abc import Callable, Iterable
from itertools import combinations, pairwise, product

from gold_core.algebra.expressions import Equation, Quantity, constant, degrees
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Fact, length, relation, say
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.problem.record import Referent
from gold_core.reading.plane.placing import new_polygon, place_polygon
from gold_core.reading.plane.regions import main_outlines
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood

SHAPE_NOUNS = (*POLYGON_SIDES, "polygon", "figure")
_ONE_FACT = {("right", 3), ("isosceles", 3), ("trapezoid", 4)}
SET_SQUARES = {"30 ° - 60 ° - 90 °": ("right",), "45 ° - 45 ° - 90 °": ("right", "isosceles")}
_NO_SQUARE = 0.25  # how irregular a drawn square may be
_DEFINITE = ("parallelogram", "rectangle", "rhombus", "square")


def named_polygon(problem: Reading, names: Names) -> Names:
    """A polygon that the question names, drawn if it is new."""
    figure = problem.figure
    if len(set(names)) < max(3, len(names)):
        raise NotUnderstood
    place_polygon(figure, names)
    if figure.unplaced.intersection(names):
        problem.give(relation("convex", poly.standard(names)), "drawn")
    elif not poly.is_simple(figure, names):
        drawn = (p for p in poly.polygons(figure, len(names)) if set(p) == set(names))
        names = next(drawn, names)
    for side in poly.sides(names):
        figure.join(*side)
    return names


def describe(problem: Reading, polygon: Names, noun: str, modifiers: Iterable[str]) -> None:
    """Give what a noun and its adjectives say of a polygon."""
    words = {noun, *modifiers}
    words |= {word for name in words & SET_SQUARES.keys() for word in SET_SQUARES[name]}
    if any(word.endswith(" sided") and word != f"{len(polygon)} sided" for word in words):
        raise NotUnderstood(f"{''.join(polygon)} has {len(polygon)} sides")
    if POLYGON_SIDES.get(noun, len(polygon)) != len(polygon):
        raise NotUnderstood(f"a {noun} has {POLYGON_SIDES[noun]} corners")
    if noun in _DEFINITE:
        problem.give(relation(noun, polygon))
    elif len(polygon) == 3 and words & {"regular", "equilateral", "equiangular"}:
        problem.give(relation("equilateral", polygon))
    elif "regular" in words:
        problem.give(relation("regular", polygon))
    elif words & {"equilateral", "equiangular"}:
        lengths = [length(*side) for side in poly.sides(polygon)]
        angles = [problem.figure.angle(*corner) for corner in poly.corners(polygon)]
        for pair in pairwise(lengths if "equilateral" in words else angles):
            problem.give(Equation(*pair))
    if "acute" in words and len(polygon) == 3:
        for corner in poly.corners(polygon):
            problem.give(relation("acute", corner))
    if "30 ° - 60 ° - 90 °" in words and problem.figure.unplaced.isdisjoint(polygon):
        sharpest = min(poly.corners(polygon), key=lambda corner: problem.figure.opening(*corner))
        problem.give(Equation(problem.figure.angle(*sharpest), degrees(30)))
    if "convex" in words:
        problem.give(relation("convex", poly.standard(polygon)))
    if "isosceles" in words and len(polygon) == 4:
        words = words - {"isosceles"} | {"trapezoid", "isosceles trapezoid"}
    problem.vague += [(word, polygon) for word in _READINGS if word in words]


def the_polygons(problem: Reading, noun: str, modifiers: Names = (), count: int = 1) -> list[Names]:
    """The polygons that an unnamed shape means: the last mentioned, or the best in the figure."""
    figure, size = problem.figure, POLYGON_SIDES.get(noun)
    mentioned = [part.names for part in reversed(problem.mentioned) if part.kind == "polygon"]
    mentioned = list(dict.fromkeys(p for p in mentioned if size in (None, len(p))))
    if noun in ("trapezoid", "kite"):  # neither is ever a word for a parallelogram
        others = [set(fact.parts[0]) for fact in problem.relations(*_DEFINITE)]
        mentioned = [polygon for polygon in mentioned if set(polygon) not in others]
    elif noun in _DEFINITE and figure.is_seen:  # `the rectangle` is not `the parallelogram`
        own = [set(fact.parts[0]) for fact in problem.relations(noun)]
        others = [
            set(f.parts[0]) for f in problem.relations(*_DEFINITE) if set(f.parts[0]) not in own
        ]
        mentioned = [polygon for polygon in mentioned if set(polygon) not in others]
    else:
        others = []
    sizes = [word for word in modifiers if word in ("larger", "smaller")]
    if len(mentioned) >= count and not sizes:
        return mentioned[:count][::-1]
    if sizes:
        return [_by_size(problem, noun, modifiers, sizes[0])]
    outlines = [p for p in main_outlines(problem) if size in (None, len(p))]
    found = outlines or [p for n in ([size] if size else (4, 3)) for p in poly.polygons(figure, n)]
    if len(found) < count and size:
        found = poly.polygons(figure, size)
    found = [polygon for polygon in found if set(polygon) not in others]
    later = [names for names in problem.polygon_names if size in (None, len(names))]
    if not found and later and count == 1 and not figure.strokes:
        return [named_polygon(problem, later[0])]
    if not found and size and count == 1 and not figure.strokes:
        return [named_polygon(problem, new_polygon(figure, size))]
    if len(found) < count:
        raise NotUnderstood(f"the figure has no such {noun}")
    found.sort(
        key=lambda p: (_misfit(figure, p, noun, modifiers), -abs(poly.drawn_area(figure, p)))
    )
    if noun == "square" and figure.is_seen and poly.irregularity(figure, found[0]) > _NO_SQUARE:
        raise NotUnderstood("the figure shows no square")
    found = [poly.standard(polygon) for polygon in found[:count]]
    if size == 3 and count == 1 and len(poly.polygons(figure, 3)) > 1 and not figure.shades:
        problem.assume(f"“The triangle” means △{''.join(found[0])}.")
    return found


def all_that_look(problem: Reading, noun: str, modifiers: Names) -> list[Names]:
    """The drawn polygons that `the squares` means; none for a noun that any polygon would fit."""
    figure = problem.figure
    is_regular = noun == "square" or not {"regular", "equilateral"}.isdisjoint(modifiers)
    if not is_regular or noun not in POLYGON_SIDES or figure.unplaced:
        return []
    found = [
        p
        for p in poly.polygons(figure, POLYGON_SIDES[noun])
        if not _misfit(figure, p, noun, modifiers)
    ]
    return [poly.standard(polygon) for polygon in found] if found[1:] else []


def _by_size(problem: Reading, noun: str, modifiers: Names, word: str) -> Names:
    """`The larger square`: the one that is plainly drawn so, among those that look the part."""
    figure = problem.figure
    found = poly.polygons(figure, POLYGON_SIDES.get(noun, 0)) if not figure.unplaced else []
    found = [polygon for polygon in found if not _misfit(figure, polygon, noun, modifiers)]
    found.sort(key=lambda polygon: abs(poly.drawn_area(figure, polygon)), reverse=word == "larger")
    areas = sorted(abs(poly.drawn_area(figure, polygon)) for polygon in found[:2])
    if word == "larger" and len(areas) == 1:
        return poly.standard(found[0])
    if len(areas) < 2 or areas[1] < 1.2 * areas[0]:
        raise NotUnderstood(f"the figure shows no {word} {noun}")
    return poly.standard(found[0])


def _misfit(figure: Figure, polygon: Names, noun: str, modifiers: Names) -> int:
    """How unlike its noun a polygon is drawn, in coarse steps so that size breaks the ties."""
    if noun == "square" or {"regular", "equilateral"} & set(modifiers):
        return round(5 * poly.irregularity(figure, polygon))
    if len(polygon) != 4 or noun not in (*_DEFINITE, "trapezoid"):
        return 0
    a, b, c, d = polygon
    slants = figure.slant((a, b), (c, d)), figure.slant((b, c), (a, d))
    return round((min(slants) if noun == "trapezoid" else max(slants)) / 10)


def matching_pair(problem: Reading, noun: str) -> tuple[Names, Names]:
    """The two polygons that "the triangles" means, named so that like vertices correspond."""
    figure, size = problem.figure, POLYGON_SIDES.get(noun)
    found = [p for p in main_outlines(problem) if size in (None, len(p))]
    if len(found) != 2 or len(found[0]) != len(found[1]):
        found = [p for n in ([size] if size else (3, 4)) for p in poly.polygons(figure, n)][:24]
    pairs = [
        (first, naming)
        for first, second in combinations(found, 2)
        if len(first) == len(second)
        for naming in poly.namings(second)
    ]
    if not pairs:
        raise NotUnderstood(f"the figure has no pair of {noun}s")
    first, second = min(pairs, key=lambda pair: _mismatch(problem, *pair))
    problem.assume(f"{''.join(first)} corresponds to {''.join(second)}, as drawn.")
    return first, second


def give_alike(problem: Reading, word: str, one: Referent, other: Referent) -> None:
    """Give that two polygons are similar or congruent, vertex for vertex."""
    if (one.kind, len(one.names)) != ("polygon", len(other.names)) or other.kind != "polygon":
        raise NotUnderstood
    problem.give(relation(word, one.names, other.names))


def _mismatch(problem: Reading, first: Names, second: Names) -> float:
    """How unlike two polygons are drawn, less a reward for each agreeing mark or label."""
    figure = problem.figure
    values = {eq.left: eq.right for eq in problem.equations}
    marked = {frozenset(eq) for eq in problem.equations}
    score = poly.unlikeness(figure, first, second)
    for one, other in zip(poly.corners(first), poly.corners(second), strict=True):
        a, b = figure.angle(*one), figure.angle(*other)
        score -= 6 * (frozenset((a, b)) in marked) + 0.5 * (a in values and b in values)
    ratios = []
    for one_side, other_side in zip(poly.sides(first), poly.sides(second), strict=True):
        if length(*one_side) in values and length(*other_side) in values:
            score -= 1
            top, bottom = (constant(values[length(*side)]) for side in (one_side, other_side))
            ratios += [top / bottom] if top and bottom else []
    return score + 20 * (bool(ratios) and max(ratios) > 1.03 * min(ratios))


def length_and_width(problem: Reading, polygon: Names) -> tuple[Names, Names]:
    """Two neighbouring sides of a rectangle: as lettered, or the longer drawn one first."""
    figure, first, second = problem.figure, polygon[:2], polygon[1:3]
    if figure.unplaced.isdisjoint(polygon) and figure.distance(*first) < figure.distance(*second):
        return second, first
    stated = {equation.left: constant(equation.right) for equation in problem.equations}
    one, other = (stated.get(length(*side)) for side in (first, second))
    return (second, first) if one and other and one < other else (first, second)


def bases(problem: Reading, polygon: Names) -> Names:
    """A trapezoid named so that its first and third sides are the parallel ones."""
    problem.chosen.append(polygon)
    return _choose(problem, "trapezoid", polygon)[0]


def right_corner(problem: Reading, triangle: Names) -> Names:
    """A right triangle named from its right angle."""
    problem.chosen.append(triangle)
    return _choose(problem, "right", triangle)[0]


def apex(problem: Reading, triangle: Names) -> Names:
    """An isosceles triangle named from its apex."""
    problem.chosen.append(triangle)
    return _choose(problem, "isosceles", triangle)[0]


def has_an_apex(problem: Reading, triangle: Names) -> bool:
    """Whether the givens say that two of its sides or angles are equal."""
    return _choose(problem, "isosceles", triangle)[1]


def settle_vague_shapes(problem: Reading, *, repeat: bool = False) -> None:
    """Decide which sides are equal or parallel: by the other givens, or else by the drawing.

    With `repeat`, that is given even where the other givens imply it.
    """
    figure = problem.figure
    for word, polygon in dict.fromkeys(problem.vague):
        (a, b, c, *rest), is_stated = _choose(problem, word, polygon)
        is_open = figure.unlabelled.isdisjoint(polygon) and polygon not in problem.chosen
        is_open &= bool(figure.unplaced.intersection(polygon)) and not repeat
        if word in ("kite", "isosceles trapezoid"):
            namings = poly.rotations((a, b, c, *rest))[: 1 + (is_open and not is_stated)]
            options = [(relation(word, naming),) for naming in namings]
            if options[1:]:
                problem.give_either(*options, is_customary=word != "kite")
            else:
                problem.give(*options[0])
        elif word == "trapezoid" and ("isosceles trapezoid", polygon) in problem.vague and is_open:
            continue  # its cases say which sides are parallel
        elif (repeat or not is_stated) and (word != "right" or not rest):
            namings = poly.rotations((a, b, c, *rest))[: 2 if rest else 3]
            fact, *others = (_fact_of(figure, word, naming) for naming in namings)
            if is_open:
                cases = [(each,) for each in (fact, *others)]
                problem.give_either(*cases, is_customary=word != "isosceles")
            else:
                problem.give(fact)
            how = "as lettered" if figure.unplaced.intersection(polygon) else "as drawn"
            problem.assume(f"In {''.join(polygon)}, {say(fact, figure)}, {how}.")
    problem.vague.clear()


def variants(figure: Figure, vague: list[tuple[str, Names]]) -> tuple[tuple[Fact, ...], ...]:
    """Each way in which some polygons can be right-angled, isosceles or trapezoids."""
    if not vague or any((word, len(polygon)) not in _ONE_FACT for word, polygon in vague):
        return ()
    ways = ([_fact_of(figure, word, one) for one in poly.rotations(p)] for word, p in vague)
    return tuple(product(*ways))


def _fact_of(figure: Figure, word: str, polygon: Names) -> Fact:
    """What a word says of a polygon that is named from its apex, right angle or base."""
    a, b, c, *rest = polygon
    if word == "right":
        return Equation(figure.angle(b, a, c), degrees(90))
    if word == "isosceles":
        return Equation(length(a, b), length(a, c))
    return relation("parallel", (a, b), (c, *rest))


def _choose(problem: Reading, word: str, polygon: Names) -> tuple[Names, bool]:
    """The naming of a polygon that fits a word, and whether the givens say so."""
    is_stated, misfit = _READINGS[word]
    options = poly.rotations(polygon)
    stated = [option for option in options if is_stated(problem, option)]
    if len(polygon) == 3 and not stated:  # an isosceles triangle's right angle is at its apex
        other = {"right": "isosceles", "isosceles": "right"}.get(word, "")
        if other and (other == "right" or (other, polygon) in problem.vague):
            options = [o for o in options if _READINGS[other][0](problem, o)] or options
    if not stated and problem.figure.unplaced.intersection(polygon):  # a later clause may say it
        told = [set(names) for names in problem.foreseen]
        parts = {"right": slice(1), "trapezoid": slice(2), "isosceles trapezoid": slice(2)}
        parts["isosceles"] = slice(1, 3)
        options = [o for o in options if word in parts and set(o[parts[word]]) in told] or options
    if stated or problem.figure.unplaced.intersection(polygon):
        return (stated or (options[-1:] if word == "right" else options))[0], bool(stated)
    return min(options, key=lambda option: round(misfit(problem.figure, option), 6)), False


def _are_equal(problem: Reading, *pair: Quantity) -> bool:
    values = {eq.left: eq.right for eq in problem.equations}
    same_label = all(q in values for q in pair) and len({values[q] for q in pair}) == 1
    return same_label or any(set(eq) == set(pair) for eq in problem.equations)


def _has_apex(problem: Reading, polygon: Names) -> bool:
    a, b, c, angle = polygon[0], polygon[1], polygon[-1], problem.figure.angle
    equal_sides = _are_equal(problem, length(a, b), length(a, c))
    if len(polygon) == 4:
        return equal_sides
    is_wide = any(
        eq.left == angle(b, a, c) and (constant(eq.right) or 0) >= 90 for eq in problem.equations
    )
    return equal_sides or (not is_wide and _are_equal(problem, angle(a, b, c), angle(a, c, b)))


def _has_bases(problem: Reading, polygon: Names) -> bool:
    figure = problem.figure
    lines = {figure.line_through(*polygon[:2]), figure.line_through(*polygon[2:4])}
    parallels = problem.relations("parallel")
    return any({figure.line_through(*part) for part in fact.parts} == lines for fact in parallels)


def is_right_angle(problem: Reading, a: str, vertex: str, b: str) -> bool:
    """Whether a given says that the lines of an angle's arms are perpendicular."""
    through = problem.figure.line_through
    pairs = [fact.parts for fact in problem.relations("perpendicular")] + [
        (eq.left.names[:2], eq.left.names[1:])
        for eq in problem.equations
        if isinstance(eq.left, Quantity) and eq.left.kind == "angle" and constant(eq.right) == 90
    ]
    arms = {through(a, vertex), through(vertex, b)}
    return () not in arms and any({through(*part) for part in pair} == arms for pair in pairs)


def _lopsidedness(figure: Figure, polygon: Names) -> float:
    a, b, c = polygon[0], polygon[1], polygon[-1]
    return abs(figure.distance(a, b) - figure.distance(a, c)) / (figure.distance(b, c) or 1)


_BY_BASES = (_has_bases, lambda figure, p: figure.slant(p[:2], p[2:]))
# For a word that leaves a choice of naming: whether the givens make it, and how ill it is drawn.
_READINGS: dict[str, tuple[Callable[[Reading, Names], bool], Callable[[Figure, Names], float]]] = {
    "right": (
        lambda problem, p: is_right_angle(problem, p[1], p[0], p[-1]),
        lambda figure, p: abs(figure.opening(p[1], p[0], p[-1]) - 90),
    ),
    "isosceles": (_has_apex, _lopsidedness),
    "kite": (_has_apex, _lopsidedness),
    "trapezoid": _BY_BASES,
    "isosceles trapezoid": _BY_BASES,
}
