"""What each linking word but `is` states of its subjects and objects, at some points."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise, product

from gold_core.algebra.expressions import Equation, add, degrees, number
from gold_core.problem.facts import is_angular, length, relation
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import sides
from gold_core.problem.predicates import PREDICATES
from gold_core.problem.record import Referent
from gold_core.reading.plane import (
    compass,
    dividing,
    images,
    incidence,
    ordering,
    positions,
    roles,
    shapes,
)
from gold_core.reading.plane.amounts import amounts, size_of
from gold_core.reading.plane.equalities import equate, in_ratio
from gold_core.reading.plane.positions import LINES, Phrases, is_guessed, letters_of, pairs_of
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Phrase, Thing
from gold_core.text.vocabulary import COMPASS, SETTINGS

_CENTRES = {"median": "centroid", "altitude": "orthocenter", "height": "orthocenter"}
_CENTRES |= {"bisector": "incenter", "perpendicular bisector": "circumcenter"}


def _line(part: Referent) -> Names:
    if part.kind not in LINES:
        raise NotUnderstood
    return part.names


def _parallel(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    letters = [letter for phrase in subjects + objects for letter in letters_of(phrase) or [""]]
    if all(letters) and not problem.figure.strokes and "parallels" not in problem.conventions:
        refer_all(problem, (Thing("line", tuple(letters)),))
    elif all(letters) and not problem.figure.line_names.keys() >= set(letters):
        _name_parallels(problem, letters)
    for first, second in pairs_of(problem, subjects, objects, "straight"):
        roles.parallel(problem, _line(first), _line(second))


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
            incidence.crossing(problem, _line(first), _line(second), feet[n])
            for chord in (
                (first, second)
                if getattr(subjects[0], "noun", "") == "chord" and not objects
                else ()
            ):
                incidence.put_on(problem, feet[n], chord)
        roles.perpendicular(problem, _line(first), _line(second))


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
            roles.bisector(problem, _line(one), other)


def _cross_at(problem: Reading, one: Referent, other: Referent, at: Phrases) -> None:
    for point in refer_all(problem, at, "point"):
        incidence.crossing(problem, _line(one), _line(other), point.names[0])


def _bisects_externally(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    for line, angle in pairs_of(problem, subjects, objects):
        for point in _line(line):
            if point != angle.names[len(angle.names) // 2]:
                roles.external_bisector(problem, point, angle)


def _bisects_squarely(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    for one, other in pairs_of(problem, subjects, objects):
        _cross_at(problem, one, other, at)
        roles.perpendicular_bisector(problem, _line(one), other)


def _intersects(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    if not objects and (centre := _centre_where(subjects)):
        for point in refer_all(problem, at, "point"):
            roles.POINT_ROLES[centre[0]](
                problem, point.names, *(refer_all(problem, centre[1]) or [None])
            )
        return
    pairs = pairs_of(problem, subjects, objects, "straight" * (not problem.figure.circles))
    if len(at) == 1 and isinstance(at[0], Thing) and at[0].noun == "midpoint" and not at[0].owners:
        at = (at[0]._replace(owners=subjects + objects),)  # at their common midpoint
    points = [point.names[0] for point in refer_all(problem, at, "point")]
    if not objects and len(points) == len(pairs) > 1:  # EF and AB, CD meet at G, H
        pairs = [(pairs[0][0], other) for _, other in pairs]
    if len(points) == len(pairs):
        meetings = list(zip(pairs, points, strict=True))
    else:
        meetings = list(product(pairs, points))
    for (one, other), point in meetings:
        if is_guessed(problem, one) or is_guessed(problem, other):
            continue
        if one.kind in LINES and other.kind in LINES:
            incidence.crossing(problem, one.names, other.names, point)
        is_new = point in problem.figure.unplaced
        if is_new and all(_stands_alone(problem.figure, line, point) for line in (one, other)):
            for ends, line in ((one.names, other.names), (other.names, one.names)):
                problem.give(relation("opposite sides", *ends, line), "drawn")
        nouns = [getattr(phrases[0], "noun", "") for phrases in (subjects, objects or subjects)]
        are_chords = nouns[0] == "chord" and "extension" not in (one.kind, other.kind)
        _give_near_side(problem, one, other, point, len(points))
        is_bare = not problem.figure.circles and all(p.kind != "polygon" for p in problem.mentioned)
        are_chords |= is_bare and set(nouns) <= {"", "segment"} and not objects
        for part, noun in zip((one, other), nouns, strict=True):
            is_within = are_chords or (
                part is other and bool(objects) and (noun == "side" or one.kind == "circle")
            )
            is_free = is_new and part.kind == "segment" and not is_within
            is_free |= (
                is_new and one.kind == other.kind == "extension" and _are_sides(problem, one, other)
            )
            incidence.put_on(problem, point, Referent("line", part.names) if is_free else part)


def _are_sides(problem: Reading, one: Referent, other: Referent) -> bool:
    """Whether two lines are sides of one polygon, so that they can meet only beyond their ends."""
    polygons = (part.names for part in problem.mentioned if part.kind == "polygon")
    wanted = {frozenset(one.names), frozenset(other.names)}
    return any(wanted <= set(map(frozenset, sides(polygon))) for polygon in polygons)


def _give_near_side(
    problem: Reading, line: Referent, circle: Referent, point: str, count: int
) -> None:
    """`PO cuts the circle at B` only once, between P and the centre."""
    figure = problem.figure
    if (line.kind, circle.kind, count) == ("segment", "circle", 1) and point in figure.unplaced:
        centre, rim = figure.circles[circle.names[0]].centre, figure.circles[circle.names[0]].rim
        ends = [end for end in line.names if end != centre]
        if len(ends) == 1 and ends[0] not in (*rim, point):
            problem.give(relation("acute", (ends[0], centre, point)), "drawn")


def _centre_where(lines: Phrases) -> tuple[str, Phrases] | None:
    """The centre at which `the medians of △ABC` meet, and their triangle if it is named."""
    match lines:
        case (Thing(noun, (), (() | ("3",)), (() | (Thing("triangle"),)) as owners, True),) if (
            noun in _CENTRES
        ):
            return _CENTRES[noun], owners
    return None


def _cut_by(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    if at:
        _intersects(problem, objects, subjects, at)
    else:
        positions.cut_by(problem, subjects, objects, at)


def _stands_alone(figure: Figure, line: Referent, crossing: str) -> bool:
    """Whether a line's ends only name it, so that what it crosses comes between them."""
    ends = line.names if line.kind in ("segment", "line") and crossing not in line.names else ()
    on_one_line = (sum(end in other for other in figure.lines) == 1 for end in ends)
    return bool(ends) and all(on_one_line) and not any(figure.circles_through(ends[0]))


def _touches(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    figure = problem.figure
    points = [point.names[0] for point in refer_all(problem, at, "point")]
    is_common = "common" in getattr(subjects[0], "modifiers", ()) or objects == (Thing("them"),)
    if len(points) == 2 and is_common:
        _common_tangent(problem, subjects[0], refer_all(problem, objects), points)
        return
    refer_all(problem, subjects, "straight" * bool(at))
    subjects = tuple(s for s in subjects if getattr(s, "noun", "") != "secant")  # they only cross
    if not subjects:
        refer_all(problem, objects, "circle")
        return
    parts = refer_all(problem, subjects)
    sides_of = objects[0] if len(objects) == 1 and isinstance(objects[0], Thing) else Thing()
    if sides_of[:2] == ("side", ()) and sides_of.plural and not at and not figure.strokes:
        _inscribed(problem, subjects, sides_of.owners or (Thing("polygon"),), ())
        return
    has_circle = bool(at) or any(part.kind == "circle" for part in parts)
    has_circle |= any(getattr(phrase, "noun", "") == "circle" for phrase in objects)
    parts += refer_all(problem, objects, "circle" * (not has_circle))
    shared = set.intersection(*(set(p.names) for p in parts if p.kind in LINES), {*figure.at})
    outside = shared if sum(part.kind in LINES for part in parts) > 1 else set()  # tangents from P
    points += [p.names[0] for p in parts if p.kind == "point" and p.names[0] not in outside]
    parts = [part for part in parts if part.kind != "point"]
    for n, part in enumerate(parts):
        if part.kind == "arc" and len(points) == 1:
            incidence.put_on(problem, points[0], part)
            parts[n] = Referent("circle", part.names[:1])
    if any(part.kind == "polygon" for part in parts) and figure.strokes:
        problem.conventions |= {"tangent"}  # the drawing shows which sides
        return
    lines = [part.names for part in parts if part.kind != "circle" and _line(part)]
    circles = [figure.circles[part.names[0]] for part in parts if part.kind == "circle"]
    if not lines and len(circles) < 2:
        raise NotUnderstood
    if not lines and len(circles) == 2:
        incidence.touch_circles(problem, *circles)
    circles = circles or [incidence.the_circle(problem, *sum(lines, ()))]
    if lines and len(points) > len(lines) * len(circles):
        raise NotUnderstood
    is_inside = bool(problem.incircles) or incidence.set_among(problem, circles[0], lines)
    for n, (line, circle) in enumerate(product(lines, circles)):
        if n < len(points) and is_inside:
            incidence.put_on(problem, points[n], Referent("segment", line))
        incidence.touch(
            problem, line, figure.circles[circle.name], points[n] if n < len(points) else None
        )


def _common_tangent(
    problem: Reading, line: Phrase, parts: list[Referent], contacts: list[str]
) -> None:
    """An external one has both centres on one side."""
    assert isinstance(line, Thing)
    if [part.kind for part in parts] != ["circle"] * 2 or line.noun not in ("tangent", "line"):
        raise NotUnderstood
    circles, segment = [problem.figure.circles[part.names[0]] for part in parts], tuple(contacts)
    problem.figure.join(*segment)
    for circle, contact in zip(circles, contacts, strict=True):
        incidence.touch(problem, segment, circle, contact)
    for word in set(line.modifiers) - {"common"}:
        side = "same side" if word == "external" else "opposite sides"
        problem.give(relation(side, circles[0].centre, circles[1].centre, segment), "drawn")


def _touch_circles(
    side: str, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases
) -> None:
    """Two circles touch, so that their radii add up to the distance of their centres, or don't."""
    pairs = pairs_of(problem, subjects, objects, "circle")
    for pair in pairs if objects else combinations(dict.fromkeys(sum(pairs, ())), 2):
        if {part.kind for part in pair} != {"circle"}:
            raise NotUnderstood
        one, other = (problem.figure.circles[part.names[0]] for part in pair)
        contacts = [point.names[0] for point in refer_all(problem, at, "point")]
        for contact, part in product(contacts, pair):
            incidence.put_on(problem, contact, part)
        contact = incidence.touch_circles(problem, one, other)
        if problem.figure.unplaced:
            word = "obtuse" if side == "outside" else "acute"  # as the three are in line
            problem.give(relation(word, (one.centre, contact, other.centre)), "drawn")


def _inscribed(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    for inner, outer in pairs_of(problem, subjects, objects):
        incidence.inscribe(problem, inner, outer)


def _vertically_opposite(
    problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases
) -> None:
    angles = amounts(problem, subjects + objects, "angle")
    if len(angles) != 2:
        raise NotUnderstood
    problem.give(Equation(*angles))


def _share(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Shapes have a side or a vertex in common, as their names say already."""
    wholes = refer_all(problem, subjects)
    bare = tuple(
        Thing(labels=o.labels) if isinstance(o, Thing) and o.labels else o for o in objects
    )
    shared = {point for part in refer_all(problem, bare) for point in part.names}
    if len(wholes) < 2 or not shared or not all(shared <= set(whole.names) for whole in wholes):
        raise NotUnderstood


def _made_of(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """The wire that a shape is made of is as long as its perimeter."""
    parts = refer_all(problem, subjects)
    if len(parts) != 1 or objects != (Thing("material"),):
        raise NotUnderstood
    problem.everyday = problem.everyday | {"material": parts[0]}


def _sum(total: int, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    angles = amounts(problem, subjects + objects, "angle")
    if len(angles) != 2:
        raise NotUnderstood
    problem.give(Equation(add(*angles), degrees(total)))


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
        lengths = [length(*part.names) for part in parts]
    else:
        ends = refer_all(problem, objects, "point")
        lengths = [length(parts[0].names[0], end.names[0]) for end in ends]
    for first, second in pairwise(lengths):
        problem.give(Equation(first, second))


def _lands(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """A point is folded onto another. An image may also just come to lie on a line."""
    pairs = pairs_of(problem, subjects, objects)
    places = refer_all(problem, at, "point")
    for n, (point, place) in enumerate(pairs):
        image = places[n] if n < len(places) else place
        if (point.kind, place.kind) == ("segment", "segment") and not places:
            images.fold_along(problem, point.names, place.names)
            continue
        if point.kind != "point":
            raise NotUnderstood
        if problem.motions and (*point.names, *image.names) in problem.folded:
            pass  # it only repeats where a turn or a shift takes the point
        elif image.kind == "point":
            images.fold_onto(problem, point.names[0], image.names[0])
        elif not problem.motions and point.names[0] not in {p for _, p in problem.folded}:
            raise NotUnderstood(f"where {point.names[0]} lands has no name")
        if place.kind != "point":
            incidence.put_on(problem, (image if places else point).names[0], place)


def _shifted(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    for segment, image in pairs_of(problem, subjects, objects):
        images.shifted(problem, _line(segment), _line(image))


def _subtends(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """`AB subtends 60° at the center`."""
    chords, points = refer_all(problem, subjects), refer_all(problem, at, "point")
    if len(chords) != 1 or len(points) != 1 or chords[0].kind not in ("segment", "arc"):
        raise NotUnderstood
    a, b = chords[0].names[-2:]
    equate(problem, (Thing("angle", (a + points[0].names[0] + b,)),), objects)


def _stands_on(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Angles are subtended by an arc, at the centre or on the rest of the circle."""
    if getattr(subjects[0], "noun", "") in ("ray", "segment", "line", "", *SETTINGS):
        positions.on(problem, subjects, objects, at)
        return
    if isinstance(unnamed := objects[0] if objects else None, Thing) and unnamed[:2] == ("arc", ()):
        objects = (unnamed._replace(owners=subjects),)
    for angle, arc in product(refer_all(problem, subjects, "angle"), refer_all(problem, objects)):
        if (angle.kind, arc.kind) != ("angle", "arc") or set(angle.names[::2]) != set(
            arc.names[1:]
        ):
            raise NotUnderstood
        circle, start, end = arc.names
        if angle.names[1] != problem.figure.circles[circle].centre:
            incidence.put_on(problem, angle.names[1], Referent("arc", (circle, end, start)))


def _in_one_segment(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two angles stand on one chord, on one side of it."""
    angles = [part.names for part in refer_all(problem, subjects, "angle") if part.kind == "angle"]
    if len(angles) != 2 or objects or set(angles[0][::2]) != set(angles[1][::2]):
        raise NotUnderstood
    circle = Referent("circle", (incidence.the_circle(problem, *angles[0]).name,))
    for point in (*angles[0], angles[1][1]):
        incidence.put_on(problem, point, circle)
    problem.give(relation("same side", angles[0][1], angles[1][1], angles[0][::2]), "drawn")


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
    "joined along": positions.joined,
    "alternate segment": ordering.in_alternate_segment,
    "is not": ordering.unlike,
    "off": ordering.off,
    "nearer": ordering.nearer,
    "same end": ordering.same_end,
    "longer": ordering.exceeds,
    "<": lambda problem, subjects, objects, at: ordering.exceeds(problem, objects, subjects, at),
    "stands on": _stands_on,
    "same segment": _in_one_segment,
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
    "touches inside": partial(_touch_circles, "inside"),
    "touches outside": partial(_touch_circles, "outside"),
    "giving": _form,
    "=": lambda problem, subjects, objects, _: equate(problem, subjects, objects),
    "in ratio": lambda problem, subjects, objects, _: in_ratio(problem, subjects, objects),
    "parallel": _parallel,
    "perpendicular": _perpendicular,
    "congruent": partial(_alike, "congruent"),
    "similar": partial(_alike, "similar"),
    "bisects": _bisects,
    "bisects externally": _bisects_externally,
    "perpendicularly bisects": _bisects_squarely,
    "intersects": _intersects,
    "touches": _touches,
    "inscribed in": _inscribed,
    "circumscribed about": lambda problem, outer, inner, at: _inscribed(problem, inner, outer, at),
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
    "subtends": _subtends,
    "cut by": _cut_by,
    "apart from": positions.as_drawn,
    "equidistant from": _equidistant,
}
