"""What each linking word but `is` states of its subjects and objects, at some points."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise, product

from gold_core.algebra.expressions import Equation, Expr, add, degrees, number, subtract
from gold_core.problem.facts import is_angular, length, relation
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.problem.predicates import PREDICATES
from gold_core.problem.record import Referent
from gold_core.reading.plane import (
    compass,
    distances,
    dividing,
    images,
    incidence,
    ordering,
    positions,
    roles,
    shapes,
)
from gold_core.reading.plane.amounts import amounts
from gold_core.reading.plane.describing import check_correspondence
from gold_core.reading.plane.equalities import equate, in_ratio
from gold_core.reading.plane.meeting import cut_by, intersects
from gold_core.reading.plane.positions import (
    Phrases,
    letters_of,
    line_of,
    pairs_of,
)
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.sizes import size_of
from gold_core.reading.plane.state import Reading
from gold_core.reading.plane.touching import (
    in_one_segment,
    inscribed,
    stands_on,
    subtends,
    touch_circles,
    touches,
)
from gold_core.text.grammar import NotUnderstood, Thing
from gold_core.text.vocabulary import COMPASS


def _parallel(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    letters = [letter for phrase in subjects + objects for letter in letters_of(phrase) or [""]]
    if all(letters) and not problem.figure.strokes and "parallels" not in problem.conventions:
        refer_all(problem, (Thing("line", tuple(letters)),))
    elif all(letters) and not problem.figure.line_names.keys() >= set(letters):
        _name_parallels(problem, letters)
    for first, second in (pairs := pairs_of(problem, subjects, objects, "straight")):
        if pairs[1:] and problem.figure.strokes and problem.figure.meet(first.names, second.names):
            raise NotUnderstood("those lines are drawn to meet")  # so the list ends sooner
        roles.parallel(problem, line_of(first), line_of(second))


def _name_parallels(problem: Reading, letters: list[str]) -> None:
    """Give the names that the figure lacks to the lines that are drawn most nearly parallel."""
    figure = problem.figure
    names = figure.line_names = dict(figure.line_names)
    for first, second in pairwise(letters):
        taken = {figure.line_through(*ends) for ends in names.values()}
        known = [names[letter] for letter in (first, second) if letter in names]
        options = list(product(known, figure.lines) if known else combinations(figure.lines, 2))
        options = [pair for pair in options if _could_be_parallel(figure, *pair)]
        if len(known) == 2:
            continue
        if not options:
            raise NotUnderstood(f"the figure has no lines {first} and {second}")
        best = min(
            options,
            key=lambda p: (
                len(taken.intersection(p)),
                round(figure.slant(*p) / 4),
                -len(p[0] + p[1]),
            ),
        )
        missing = [letter for letter in (first, second) if letter not in names]
        for letter, line in zip(missing, best[len(known) :], strict=True):
            names[letter] = line[0], line[-1]
            problem.guessed_lines.append(names[letter])
            problem.assume(f"No line is named {letter}, so it is taken to be {line[0]}{line[-1]}.")


def _could_be_parallel(figure: Figure, first: Names, second: Names) -> bool:
    return not set(first) & set(second) and figure.slant(first, second) < 12


def _perpendicular(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    pairs = pairs_of(problem, subjects, objects, "straight")
    feet = [point.names[0] for point in refer_all(problem, at, "point")]
    for n, (first, second) in enumerate(pairs):
        if n < len(feet):
            incidence.crossing(problem, line_of(first), line_of(second), feet[n])
            for chord in (
                (first, second)
                if getattr(subjects[0], "noun", "") == "chord" and not objects
                else ()
            ):
                incidence.put_on(problem, feet[n], chord)
        roles.perpendicular(problem, line_of(first), line_of(second))


def _alike(word: str, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Congruent or similar."""
    first = subjects[0]
    is_unnamed = isinstance(first, Thing) and first.noun in shapes.SHAPE_NOUNS and not first.labels
    if is_unnamed and isinstance(first, Thing) and not objects:
        pair = shapes.matching_pair(problem, first.noun)
        problem.give(relation(word, *pair))
        problem.mentioned += [Referent("polygon", names) for names in pair]
        return
    for one, other in pairs_of(problem, subjects, objects):
        if word == "congruent" and one.kind == other.kind != "polygon":
            noun = "radius" if one.kind == "circle" else "measure"
            problem.give(Equation(size_of(problem, one, noun), size_of(problem, other, noun)))
        else:
            shapes.give_alike(problem, word, one, other)


def _bisects(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    pairs = pairs_of(problem, subjects, objects)
    for one, other in pairs if objects else [*pairs, *(pair[::-1] for pair in pairs)]:
        if one.kind == "point":
            roles.midpoint(problem, one.names, other)
        else:
            _cross_at(problem, one, other, at)
            roles.bisector(problem, line_of(one), other)


def _cross_at(problem: Reading, one: Referent, other: Referent, at: Phrases) -> None:
    for point in refer_all(problem, at, "point"):
        incidence.crossing(problem, line_of(one), line_of(other), point.names[0])


def _bisects_externally(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    for line, angle in pairs_of(problem, subjects, objects):
        for point in line_of(line):
            if point != angle.names[len(angle.names) // 2]:
                roles.external_bisector(problem, point, angle)


def _bisects_squarely(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    for one, other in pairs_of(problem, subjects, objects):
        _cross_at(problem, one, other, at)
        roles.perpendicular_bisector(problem, line_of(one), other)


def _vertically_opposite(
    problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases
) -> None:
    angles = amounts(problem, subjects + objects, "angle")
    if len(angles) != 2:
        raise NotUnderstood
    problem.give(Equation(*angles))


def _differ(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two amounts differ by so much, whichever is the larger."""
    pair, sizes = amounts(problem, subjects), amounts(problem, objects)
    if len(pair) != 2 or len(sizes) != 1:
        raise NotUnderstood
    problem.give_either(*((Equation(subtract(*order), sizes[0]),) for order in (pair, pair[::-1])))


def _share(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Shapes have a side or a vertex in common, as their names say already."""
    wholes = refer_all(problem, subjects)
    if problem.figure.strokes and objects in (
        (Thing("side"),),
        (Thing("point"),),
        (Thing("side", modifiers=("common",)),),
    ):
        return
    bare = tuple(
        Thing(labels=o.labels) if isinstance(o, Thing) and o.labels else o for o in objects
    )
    shared = {point for part in refer_all(problem, bare) for point in part.names}
    if len(wholes) < 2 or not shared or not all(shared <= set(whole.names) for whole in wholes):
        raise NotUnderstood


def _made_of(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """The wire that a shape is made of is as long as its perimeter."""
    are_shapes = all(getattr(phrase, "noun", "") in POLYGON_SIDES for phrase in objects)
    if objects and are_shapes and subjects == (Thing("figure"),):
        positions.as_drawn(problem, subjects, objects, at)
        return
    parts = refer_all(problem, subjects)
    if len(parts) != 1 or objects != (Thing("material"),):
        raise NotUnderstood
    problem.everyday = problem.everyday | {"material": parts[0]}


def _sum(total: int, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    angles = amounts(problem, subjects + objects, "angle")
    if len(angles) != 2:
        raise NotUnderstood
    problem.give(Equation(add(*angles), degrees(total)))


def _round_a_point(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    if len(angles := amounts(problem, subjects, "angle")) < 3 or objects:
        raise NotUnderstood
    problem.give(Equation(add(*angles), degrees(360)))


def _form(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Angles form a linear pair, points a polygon, or some parts a shape that has a name."""
    whole = objects[0] if len(objects) == 1 and isinstance(objects[0], Thing) else Thing()
    if whole.noun == "linear pair":
        _sum(180, problem, subjects, (), ())
    elif whole.noun in ("angle", "right angle", "straight angle", "line") and not whole.owners:
        angles = amounts(problem, subjects, "angle")
        if len(angles) < 2 or not is_angular(*angles):
            raise NotUnderstood
        total = {"right angle": 90, "straight angle": 180, "line": 180}.get(whole.noun, 0)
        is_named = bool(whole.labels) and whole.noun != "line"
        (size,) = amounts(problem, objects, "angle") if is_named or not total else [degrees(total)]
        problem.give(Equation(add(*angles), size))
    elif whole.noun in shapes.SHAPE_NOUNS and whole.labels and problem.figure.strokes:
        refer_all(problem, subjects + objects)
    elif whole.noun in shapes.SHAPE_NOUNS and not whole.labels:
        corners = refer_all(problem, subjects)
        if len(corners) < 3 or any(corner.kind != "point" for corner in corners):
            raise NotUnderstood
        refer_all(problem, (whole._replace(labels=("".join(c.names[0] for c in corners),)),))
    else:
        raise NotUnderstood


def _equidistant(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Chords from the centre, or a point from other points."""
    parts = refer_all(problem, subjects)
    if all(part.kind == "segment" for part in parts) and len(parts) > 1:
        if not all(any(problem.figure.circles_through(*part.names)) for part in parts):
            raise NotUnderstood
        lengths: list[Expr] = [length(*part.names) for part in parts]
    else:
        ends = refer_all(problem, objects)
        if len(parts) != 1 or parts[0].kind != "point" or len(ends) < 2:
            raise NotUnderstood
        corners = tuple(dict.fromkeys(point for end in ends for point in end.names))
        if [end.kind for end in ends] == ["segment"] * len(corners) == ["segment"] * 3:
            roles.POINT_ROLES["incenter"](problem, parts[0].names, Referent("polygon", corners))
            return
        lengths = [distances.distance(problem, [parts[0], end]) for end in ends]
    for first, second in pairwise(lengths):
        problem.give(Equation(first, second))


def _lands(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """A point is folded onto another. An image may also just come to lie on a line."""
    pairs = pairs_of(problem, subjects, objects)
    places = refer_all(problem, at, "point")
    if (
        "fold" not in problem.conventions
        and not problem.motions
        and problem.relations("similar", "congruent")
    ):
        for part, match in pairs:  # L and M correspond to P and Q
            check_correspondence(problem, part.names, match.names)
        return
    for n, (point, place) in enumerate(pairs):
        image = places[n] if n < len(places) else place
        if (point.kind, place.kind) == ("segment", "segment") and not places:
            images.fold_along(problem, point.names, place.names)
            continue
        if point.kind != "point":
            raise NotUnderstood
        if problem.motions and {*point.names, *image.names} in map(set, problem.folded):
            pass  # it only repeats where a turn or a shift takes the point
        elif image.kind == "point":
            images.fold_onto(problem, point.names[0], image.names[0])
        elif not problem.motions and point.names[0] not in {p for _, p in problem.folded}:
            raise NotUnderstood(f"where {point.names[0]} lands has no name")
        if place.kind != "point":
            incidence.put_on(problem, (image if places else point).names[0], place)


def _shifted(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    for segment, image in pairs_of(problem, subjects, objects):
        images.shifted(problem, line_of(segment), line_of(image))


def _relation(name: str, problem: Reading, subjects: Phrases, objects: Phrases, _: Phrases) -> None:
    """Any predicate that has words, said of parts of the kinds that it takes."""
    kinds = PREDICATES[name].arguments
    parts = refer_all(problem, subjects + objects, kinds[0] * (len(set(kinds)) == 1))
    if tuple(part.kind for part in parts) != kinds:
        raise NotUnderstood
    problem.give(relation(name, *(part.names for part in parts)))


LINKS: dict[str, Callable[[Reading, Phrases, Phrases, Phrases], None]] = {
    **{name: partial(_relation, name) for name, entry in PREDICATES.items() if entry.words},
    **{point: partial(compass.lies, point) for point in COMPASS},
    "alike": lambda problem, subjects, objects, _: equate(problem, subjects, objects),
    "makes angle": lambda problem, lines, size, _: equate(
        problem, (Thing("angle", owners=lines),), size
    ),
    "concyclic": lambda problem, points, *_: positions.on(problem, points, (Thing("circle"),), ()),
    "clear": positions.clear,
    "joined along": positions.joined,
    "alternate segment": ordering.in_alternate_segment,
    "is not": ordering.unlike,
    "off": ordering.off,
    "nearer": ordering.nearer,
    "same end": ordering.same_end,
    "longer": ordering.exceeds,
    "<": lambda problem, subjects, objects, at: ordering.exceeds(problem, objects, subjects, at),
    "stands on": stands_on,
    "same segment": in_one_segment,
    "differ by": _differ,
    "share": _share,
    "as far from": lambda problem, points, ends, _: dividing.as_far(
        problem, points, (number(1),), ends
    ),
    "same side": partial(positions.sides_of, "same side"),
    "opposite sides": partial(positions.sides_of, "opposite sides"),
    "trisects": dividing.trisect,
    "halfway between": dividing.halfway,
    "built on": partial(positions.built, ""),
    "built outside": partial(positions.built, "opposite sides"),
    "touches inside": partial(touch_circles, "inside"),
    "touches outside": partial(touch_circles, "outside"),
    "giving": _form,
    "=": lambda problem, subjects, objects, _: equate(problem, subjects, objects),
    "in ratio": lambda problem, subjects, objects, _: in_ratio(problem, subjects, objects),
    "parallel": _parallel,
    "perpendicular": _perpendicular,
    "congruent": partial(_alike, "congruent"),
    "similar": partial(_alike, "similar"),
    "bisects": _bisects,
    "bisected by": lambda problem, whole, cutter, at: _bisects(problem, cutter, whole, at),
    "bisected at": lambda problem, whole, middle, at: _bisects(problem, middle, whole, at),
    "round a point": _round_a_point,
    "bisects externally": _bisects_externally,
    "perpendicularly bisects": _bisects_squarely,
    "intersects": intersects,
    "touches": touches,
    "inscribed in": inscribed,
    "circumscribed about": lambda problem, outer, inner, at: inscribed(problem, inner, outer, at),
    "on": positions.on,
    "through": lambda problem, shape, points, at: positions.on(problem, points, shape, at),
    "between": positions.between,
    "inside": partial(positions.placed, "same side"),
    "outside": partial(positions.placed, "opposite sides"),
    "consists of": positions.as_drawn,
    "arranged": positions.as_drawn,
    "made of": _made_of,
    "vertically opposite": _vertically_opposite,
    "beside": positions.as_drawn,
    "collinear": positions.collinear,
    "complementary": partial(_sum, 90),
    "supplementary": partial(_sum, 180),
    "form": _form,
    "moves on": positions.on,
    "lands": _lands,
    "shifted to": _shifted,
    "subtends": subtends,
    "subtends centrally": lambda problem, chord, size, _: subtends(
        problem, chord, size, (Thing("center"),)
    ),
    "cut by": cut_by,
    "apart from": positions.as_drawn,
    "equidistant from": _equidistant,
}
