"""What a noun, its adjectives and its owners say of the parts that they name."""

from itertools import pairwise, product

from gold_core.algebra.expressions import Equation, degrees
from gold_core.problem import polygons as poly
from gold_core.problem.facts import arc, length, relation
from gold_core.problem.figure import Figure, Names
from gold_core.problem.predicates import PREDICATES
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, roles, shapes, unnamed
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing
from gold_core.text.vocabulary import COLOURS, SETTINGS

REGION_WORDS = ("shaded", "unshaded", *COLOURS)
ANGLE_PAIRS = ("corresponding angle", "alternate angle", "co interior angle")
_SIZES = ("larger", "smaller")
_COMPARED = ("side", "leg", "diagonal", "base")
_OF_ANY_POLYGON: Names = (
    "regular",
    "equilateral",
    "equiangular",
    "isosceles",
    "right",
    "scalene",
    "acute",
)
_OF_ANY_POLYGON += tuple(shapes.SET_SQUARES)
_OF_ANY_POLYGON += ("obtuse", "convex", "cyclic", "inscribed", "circumscribed", "composite")
# The adjectives that mean something of each kind of part. Any other leaves its clause unread.
_ADJECTIVES = {
    "point": ("moving", "external", "third", "internal", "common"),
    "segment": (
        "parallel",
        "congruent",
        "opposite",
        "upper",
        "lower",
        "adjacent",
        "common",
        "third",
        "non parallel",
        "corresponding",
        "internal",
    ),
    "line": ("parallel", "third"),
    "angle": ("opposite", "adjacent", "right", "inscribed", "congruent", "third", "internal"),
    "polygon": (*_OF_ANY_POLYGON, "similar", "congruent", "adjacent", *_SIZES, *REGION_WORDS),
    "circle": ("concentric", "congruent", *_SIZES),
    "arc": ("minor", "major", "same", "rest of"),
    "sector": ("minor", "major", *REGION_WORDS),
    "region": ("composite", *REGION_WORDS, *_OF_ANY_POLYGON),
}
KINDS = {"ray": "segment", "right angle": "angle", "semicircle": "arc", "inscribed angle": "angle"}
KINDS |= dict.fromkeys(SETTINGS, "segment") | {"top": "point", "bottom": "point"}
KINDS |= dict.fromkeys(("central angle", "interior angle", "exterior angle"), "angle")
KINDS |= dict.fromkeys(("included angle", "base angle", "vertex angle", "straight angle"), "angle")
KINDS |= dict.fromkeys(("remote angle", *ANGLE_PAIRS), "angle")
KINDS |= dict.fromkeys(shapes.SHAPE_NOUNS, "polygon")
KINDS |= dict.fromkeys(roles.POINT_ROLES, "point") | dict.fromkeys(roles.SEGMENT_ROLES, "segment")


def as_quadrants(problem: Reading, parts: list[Referent]) -> list[Referent]:
    """Give that some sectors are quarters of their circles."""
    for part in parts:
        if part.kind != "sector":
            raise NotUnderstood
        problem.give(Equation(arc(part.names), degrees(90)))
    return parts


def describe(problem: Reading, parts: list[Referent], thing: Thing, owners: list[Referent]) -> None:
    """Give what a noun, its adjectives and its owners say of some parts."""
    if thing.noun == "quadrant":
        parts, thing = as_quadrants(problem, parts), thing._replace(noun="sector")
    adjectives = [word for word in thing.modifiers if word != "another"]
    if thing.noun in _COMPARED and len(parts) == 1 and (sizes := set(adjectives) & set(_SIZES)):
        adjectives.remove(size := sizes.pop())
        _give_longest(problem, parts[0], thing.noun, size)
    qualify(problem, parts, tuple(adjectives))
    problem.called += [(thing.noun, part) for part in parts if thing.noun]
    if thing.noun == "chord" and "common" in thing.modifiers and not owners:
        owners = [Referent("circle", (name,)) for name in problem.figure.circles]
    problem.sizes += [(part, *thing.size) for part in parts] if thing.size else []
    if thing.noun in SETTINGS and len(parts) == 1:
        problem.everyday = problem.everyday | {thing.noun: parts[0]}
    for one, other in pairwise(parts) if "parallel" in thing.modifiers else ():
        roles.parallel(problem, one.names, other.names)
    if "adjacent" in thing.modifiers and [part.kind for part in parts] == ["angle"] * 2:
        _give_adjacent(problem, parts[0].names, parts[1].names)
    if thing.noun in ANGLE_PAIRS and len(parts) == 2 and problem.figure.unplaced:
        _give_sides_of_transversal(problem, thing.noun, parts[0].names, parts[1].names)
    for one, other in pairwise(parts) if "congruent" in thing.modifiers else ():
        if one.kind == other.kind == "segment":
            problem.give(Equation(length(*one.names), length(*other.names)))
    if not thing.noun and {part.kind for part in parts + owners} == {"segment"} and owners:
        check_correspondence(problem, parts[0].names, owners[0].names)
    role = roles.POINT_ROLES.get(thing.noun) or roles.SEGMENT_ROLES.get(thing.noun)
    if role:
        if thing.noun in roles.SEGMENT_ROLES:  # `from C` adds nothing to `the altitude CD`
            ends = [Referent("point", (end,)) for part in parts for end in part.names]
            owners = [owner for owner in owners if owner not in ends]
        for part, owner in pair_up(problem.figure, parts, owners):
            if part.kind.replace("line", "segment") != KINDS[thing.noun]:
                raise NotUnderstood
            role(problem, part.names, owner)
        if thing.noun == "leg" and len(parts) == 2:
            _legs(problem, parts)
        return
    for word in {"similar", "congruent"}.intersection(thing.modifiers):
        for one, other in pairwise(parts):
            shapes.give_alike(problem, word, one, other)
    for part in parts:
        if part.kind == "region" and thing.noun in ("sector", "circle", *shapes.SHAPE_NOUNS):
            continue  # the drawing shows what shape a shaded region has
        if part.kind == "polygon" and thing.noun in ("", *shapes.SHAPE_NOUNS):
            shapes.describe(problem, part.names, thing.noun, thing.modifiers)
            if "cyclic" in thing.modifiers or "inscribed" in thing.modifiers:
                _inscribe(problem, part, owners)
            elif "circumscribed" in thing.modifiers:
                circle = Referent("circle", (incidence.the_circle(problem).name,))
                incidence.inscribe(problem, owners[0] if owners else circle, part)
        elif part.kind == "angle" and thing.noun == "straight angle":
            incidence.put_on(problem, part.names[1], Referent("segment", part.names[::2]))
        elif part.kind == "angle" and thing.noun == "exterior angle" and problem.figure.unplaced:
            _extend_a_side(problem, part.names, owners)
        elif part.kind == "angle" and thing.noun == "central angle" and _is_of_a_circle(problem):
            circle = Referent("circle", (incidence.named_circle(problem, part.names[1]).name,))
            for end in part.names[::2]:
                incidence.put_on(problem, end, circle)
        elif part.kind == "angle" and "inscribed" in (*thing.modifiers, *thing.noun.split()):
            for point in part.names if problem.figure.unplaced else ():
                incidence.put_on(
                    problem, point, Referent("circle", (incidence.the_circle(problem).name,))
                )
        elif part.kind == "angle" and ("right" in thing.modifiers or thing.noun == "right angle"):
            problem.give(Equation(problem.figure.angle(*part.names), degrees(90)))
        elif part.kind == "circle" and thing.noun in ("incircle", "circumcircle") and owners:
            pair = (part, owners[0]) if thing.noun == "incircle" else (owners[0], part)
            incidence.inscribe(problem, *pair)
        elif thing.noun and KINDS.get(thing.noun, thing.noun) not in (part.kind, "line"):
            raise NotUnderstood


def _is_of_a_circle(problem: Reading) -> bool:
    """Whether a central angle is a circle's that no picture shows, and not a regular polygon's."""
    return not problem.figure.strokes and not problem.relations("circumcenter")


def _give_sides_of_transversal(problem: Reading, noun: str, one: Names, other: Names) -> None:
    """Alternate angles are on opposite sides of the line through their vertices; others are not."""
    line = problem.figure.line_through(one[1], other[1])
    ends = [point for point in (*one, *other) if point not in line]
    if line and len(ends) == 2:
        word = "opposite sides" if noun == "alternate angle" else "same side"
        problem.give(relation(word, *ends, (one[1], other[1])), "drawn")


def check_correspondence(problem: Reading, side: Names, other: Names) -> None:
    """`AB corresponding to PQ` must be as the names of the similar shapes have it."""
    pairs = [fact.parts for fact in problem.relations("similar", "congruent")]
    matches = (dict(zip(*pair[::step], strict=True)) for pair in pairs for step in (1, -1))
    if pairs and not any({match.get(point) for point in side} == set(other) for match in matches):
        raise NotUnderstood("the shapes are not named in that order")


def _give_adjacent(problem: Reading, one: Names, other: Names) -> None:
    """Two new angles lie on either side of the arm that they share."""
    arm = tuple(point for point in one if point in other)
    if one[1] == other[1] and len(arm) == 2 and problem.figure.unplaced:
        problem.give(relation("opposite sides", *sorted(set(one) ^ set(other)), arm), "drawn")


def _give_longest(problem: Reading, part: Referent, noun: str, word: str) -> None:
    """`The longer base AD` is longer than the other, and a `shorter side` than its neighbours."""
    polygon = shapes.the_polygons(problem, "polygon")[0]
    others = [o for o in unnamed.OF_A_POLYGON[noun](problem, polygon) if set(o) != set(part.names)]
    is_clear = (
        noun != "side" or len(polygon) == 3 or problem.relations("parallelogram", "rectangle")
    )
    for other in others if is_clear and problem.figure.unplaced and noun != "base" else ():
        if noun != "side" or set(other) & set(part.names):
            pair = (part.names, other) if word == "larger" else (other, part.names)
            problem.give(relation("longer", *pair), "drawn")


def qualify(problem: Reading, parts: list[Referent], adjectives: Names) -> None:
    """Give each adjective that is a predicate, and refuse those that mean nothing of a part."""
    if any(word.isdigit() and int(word) != len(parts) for word in adjectives):
        raise NotUnderstood("it doesn't say which ones")
    for part, word in product(parts, (word for word in adjectives if not word.isdigit())):
        if (
            word in PREDICATES
            and PREDICATES[word].words
            and PREDICATES[word].arguments == (part.kind,)
        ):
            problem.give(relation(word, part.names))
        elif word not in _ADJECTIVES.get(part.kind, ()) and not (
            part.kind == "polygon" and word.endswith(" sided")
        ):
            raise NotUnderstood


def _inscribe(problem: Reading, polygon: Referent, owners: list[Referent]) -> None:
    figure = problem.figure
    if owners and owners[0].kind == "circle":
        incidence.inscribe(problem, polygon, owners[0])
    elif not any(figure.circles_through(*polygon.names)):
        circle = figure.add_circle(new_point(figure, None, "O"), figure.extent()[1])
        incidence.inscribe(problem, polygon, Referent("circle", (circle.name,)))


def _extend_a_side(problem: Reading, angle: Names, owners: list[Referent]) -> None:
    """An exterior angle has one arm along a side of its polygon, and the other beyond the next."""
    polygon = owners[0].names if owners else shapes.the_polygons(problem, "polygon")[0]
    for before, vertex, after in poly.corners(polygon):
        beyond, behind = set(angle) - set(polygon), {before, after} - set(angle)
        if vertex == angle[1] and len(beyond) == len(behind) == 1:
            incidence.put_on(problem, beyond.pop(), Referent("extension", (behind.pop(), vertex)))


def _legs(problem: Reading, legs: list[Referent]) -> None:
    """Two named legs tell which corner of their triangle is the right angle, or the apex."""
    shared = set(legs[0].names) & set(legs[1].names)
    if len(shared) == 1:
        a, b = sorted(set(legs[0].names) ^ set(legs[1].names))
        words = [word for word, triangle in problem.vague if set(triangle) == {a, b, *shared}]
        if "right" in words:
            problem.give(Equation(problem.figure.angle(a, shared.pop(), b), degrees(90)))
        elif "isosceles" in words:
            problem.give(Equation(length(*legs[0].names), length(*legs[1].names)))


def pair_up(
    figure: Figure, parts: list[Referent], owners: list[Referent]
) -> list[tuple[Referent, Referent | None]]:
    """Each subject with its owner: `D and E are the midpoints of AB and AC`."""
    if len(owners) > 1 and len(parts) > 1:
        if len(parts) != len(owners):
            raise NotUnderstood
        drawn = [[o for o in owners if _lies_in(figure, part, o)] for part in parts]
        is_plain = all(len(found) == 1 for found in drawn)
        return list(zip(parts, [found[0] for found in drawn] if is_plain else owners, strict=True))
    return list(product(parts, owners)) if owners else [(part, None) for part in parts]


def _lies_in(figure: Figure, point: Referent, segment: Referent) -> bool:
    is_fit = (point.kind, segment.kind) == ("point", "segment")
    return is_fit and point.names[0] in figure.inner_points(*segment.names)
