"""Which parts of the figure a noun phrase names."""

from itertools import combinations, pairwise, product

from gold_core.algebra.expressions import Equation, Quantity, degrees
from gold_core.problem import polygons as poly
from gold_core.problem.facts import arc, length, relation
from gold_core.problem.figure import Figure, Names
from gold_core.problem.predicates import PREDICATES
from gold_core.problem.record import Referent
from gold_core.reading.plane import belonging, cevians, incidence, roles, shapes, unnamed
from gold_core.reading.plane.letters import side_lettered
from gold_core.reading.plane.placing import new_point, place
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Phrase, Thing
from gold_core.text.token import POINT_NAME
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
_KINDS = {"ray": "segment", "right angle": "angle", "semicircle": "arc", "inscribed angle": "angle"}
_KINDS |= dict.fromkeys(SETTINGS, "segment") | {"top": "point", "bottom": "point"}
_KINDS |= dict.fromkeys(("central angle", "interior angle", "exterior angle"), "angle")
_KINDS |= dict.fromkeys(("included angle", "base angle", "vertex angle", "straight angle"), "angle")
_KINDS |= dict.fromkeys(("remote angle", *ANGLE_PAIRS), "angle")
_KINDS |= dict.fromkeys(shapes.SHAPE_NOUNS, "polygon")
_KINDS |= dict.fromkeys(roles.POINT_ROLES, "point") | dict.fromkeys(roles.SEGMENT_ROLES, "segment")


def refer_all(problem: Reading, phrases: tuple[Phrase, ...], want: str = "") -> list[Referent]:
    """The parts that a list of phrases names. The last one's polygon may be that of all."""
    for owner in getattr(phrases[-1], "owners", ()) if phrases[1:] else ():
        if isinstance(owner, Thing) and owner.labels and owner.noun in shapes.SHAPE_NOUNS:
            refer(problem, owner)
    last = phrases[-1] if phrases else None
    if isinstance(last, Thing) and last.noun in cevians.NOUNS and not last.labels:
        bare = [Thing(noun) for noun in cevians.NOUNS]  # the altitude and the median from A
        phrases = tuple(last._replace(noun=p[0]) if p in bare else p for p in phrases)
    return [part for phrase in phrases for part in refer(problem, phrase, want)]


def refer(problem: Reading, phrase: Phrase, want: str = "") -> list[Referent]:
    """The parts that a phrase names, giving whatever its nouns say of them.

    `want` is the kind of part that a bare name stands for, where its length doesn't tell.
    """
    if isinstance(phrase, Quantity):
        return [_named(problem, phrase.names[0], want.replace("straight", "") or "line", ())]
    if isinstance(phrase, Thing) and set(phrase.modifiers) & set(REGION_WORDS):
        phrase = phrase._replace(noun="region" if phrase.noun in ("", "area") else phrase.noun)
    if not isinstance(phrase, Thing) or not (phrase.noun or phrase.labels):
        raise NotUnderstood
    if (
        phrase.noun in cevians.NOUNS
        and getattr(phrase.owners[-1:] and phrase.owners[-1], "noun", "") in cevians.NOUNS
    ):
        first = phrase._replace(owners=phrase.owners[:-1])  # the median from A and the one from B
        return refer(problem, first) + refer(problem, phrase.owners[-1])
    if phrase.noun == "quadrant":
        return _as_quadrants(problem, refer(problem, phrase._replace(noun="sector")))
    phrase = _with_its_polygon_named(problem, phrase)
    is_story = all(
        isinstance(o, Thing) and o.noun in SETTINGS and not o.labels for o in phrase.owners
    )
    owned = () if is_story and phrase.labels else phrase.owners  # the top A of the tower
    owners = refer_all(problem, owned, owner_kind(phrase.noun))
    if phrase.labels:
        if phrase.noun == "region" and len(POINT_NAME.findall(phrase.labels[0])) > 2:
            phrase = phrase._replace(noun="polygon")  # the shaded region BEDC
            _refuse_arcs(problem.figure)
        kind = _KINDS.get(phrase.noun, phrase.noun) or want
        if phrase.noun == "exterior angle" and len(POINT_NAME.findall(phrase.labels[0])) == 1:
            raise NotUnderstood("a corner has two exterior angles")
        if phrase.noun == "semicircle" and len(phrase.labels[0]) == 1:
            kind, phrase = "circle", phrase._replace(noun="circle")
        for letter in phrase.labels if phrase.noun == "line" and not problem.figure.strokes else ():
            _add_line(problem, letter)
        parts = [_named(problem, label, kind, phrase.modifiers) for label in phrase.labels]
        if "concentric" in phrase.modifiers and len(problem.figure.circles) == len(parts) == 1:
            parts.insert(0, _circle_inside(problem, parts[0]))
        describe(problem, parts, phrase, owners)
    else:
        if "another" in phrase.modifiers:  # it must not be taken for the one before
            raise NotUnderstood
        if set(phrase.modifiers) & set(unnamed.PICKS) and phrase.noun not in unnamed.OF_A_POLYGON:
            raise NotUnderstood("it doesn't say which one that is")
        parts = belonging.recalled(problem, phrase) or _unnamed(problem, phrase, owners)
        problem.called += [(phrase.noun, part) for part in parts if phrase.noun in cevians.NOUNS]
        _qualify(problem, parts, tuple(w for w in phrase.modifiers if w not in unnamed.PICKS))
        problem.sizes += [(part, *phrase.size) for part in parts] if phrase.size else []
    problem.mentioned += parts
    return parts


def _add_line(problem: Reading, letter: str) -> None:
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


def _circle_inside(problem: Reading, circle: Referent) -> Referent:
    """A second circle about the same centre."""
    if problem.figure.strokes:
        raise NotUnderstood("the figure shows only one circle")
    outer = problem.figure.circles[circle.names[0]]
    return Referent("circle", (problem.figure.add_circle(outer.centre, 0.6 * outer.radius).name,))


def _as_quadrants(problem: Reading, parts: list[Referent]) -> list[Referent]:
    for part in parts:
        if part.kind != "sector":
            raise NotUnderstood
        problem.give(Equation(arc(part.names), degrees(90)))
    return parts


def _refuse_arcs(figure: Figure) -> None:
    if figure.circles:
        raise NotUnderstood("its edges may be arcs")


def owner_kind(noun: str) -> str:
    """What a bare name after `noun of` stands for."""
    return "circle" if noun in ("center", "radius", "diameter", "chord", "tangent") else ""


def describe(problem: Reading, parts: list[Referent], thing: Thing, owners: list[Referent]) -> None:
    """Give what a noun, its adjectives and its owners say of some parts."""
    if thing.noun == "quadrant":
        parts, thing = _as_quadrants(problem, parts), thing._replace(noun="sector")
    adjectives = [word for word in thing.modifiers if word != "another"]
    if thing.noun in _COMPARED and len(parts) == 1 and (sizes := set(adjectives) & set(_SIZES)):
        adjectives.remove(size := sizes.pop())
        _give_longest(problem, parts[0], thing.noun, size)
    _qualify(problem, parts, tuple(adjectives))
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
        _check_correspondence(problem, parts[0].names, owners[0].names)
    role = roles.POINT_ROLES.get(thing.noun) or roles.SEGMENT_ROLES.get(thing.noun)
    if role:
        if thing.noun in roles.SEGMENT_ROLES:  # `from C` adds nothing to `the altitude CD`
            ends = [Referent("point", (end,)) for part in parts for end in part.names]
            owners = [owner for owner in owners if owner not in ends]
        for part, owner in pair_up(problem.figure, parts, owners):
            if part.kind.replace("line", "segment") != _KINDS[thing.noun]:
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
        elif thing.noun and _KINDS.get(thing.noun, thing.noun) not in (part.kind, "line"):
            raise NotUnderstood


def _give_sides_of_transversal(problem: Reading, noun: str, one: Names, other: Names) -> None:
    """Alternate angles are on opposite sides of the line through their vertices; others are not."""
    line = problem.figure.line_through(one[1], other[1])
    ends = [point for point in (*one, *other) if point not in line]
    if line and len(ends) == 2:
        word = "opposite sides" if noun == "alternate angle" else "same side"
        problem.give(relation(word, *ends, (one[1], other[1])), "drawn")


def _check_correspondence(problem: Reading, side: Names, other: Names) -> None:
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


def _with_its_polygon_named(problem: Reading, phrase: Thing) -> Thing:
    """`The diagonals AC and BD of a rhombus` have all the letters of the rhombus."""
    owner = phrase.owners[0] if len(phrase.owners) == 1 else None
    if not isinstance(owner, Thing) or owner.labels or problem.figure.strokes:
        return phrase
    letters = sorted({name for label in phrase.labels for name in POINT_NAME.findall(label)})
    is_new = all(part.kind != "polygon" for part in problem.mentioned)
    if not is_new or poly.POLYGON_SIDES.get(owner.noun) != len(letters):
        return phrase
    return phrase._replace(owners=(owner._replace(labels=("".join(letters),)),))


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


def _qualify(problem: Reading, parts: list[Referent], adjectives: Names) -> None:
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


def _unnamed(problem: Reading, thing: Thing, owners: list[Referent]) -> list[Referent]:
    noun, modifiers = thing.noun, thing.modifiers
    if noun in problem.everyday and not (noun == "image" and owners):
        return [problem.everyday[noun]]
    picks = tuple(word for word in modifiers if word in REGION_WORDS)
    if noun == "material" and "material" not in problem.everyday:
        raise NotUnderstood
    if noun == "sector" and not picks:
        return [unnamed.sector(problem, "major" in modifiers)]
    if noun in ("region", "sector") or picks or (noun == "figure" and not thing.plural):
        return [Referent("region", picks)]
    if noun in shapes.SHAPE_NOUNS and thing.plural and {"similar", "congruent"} & set(modifiers):
        parts = [Referent("polygon", names) for names in shapes.matching_pair(problem, noun)]
        describe(problem, parts, thing, owners)
        return parts
    if noun in shapes.SHAPE_NOUNS:
        every = shapes.all_that_look(problem, noun, modifiers) if thing.plural else []
        found = every or shapes.the_polygons(problem, noun, modifiers, 1 + thing.plural)
        parts = [Referent("polygon", names) for names in found]
        describe(problem, parts, thing._replace(size=None), owners)
        return parts
    if noun == "square on" and [owner.kind for owner in owners] == ["segment"]:
        return [Referent(noun, owners[0].names)]
    if noun == "side" and [owner.kind for owner in owners] == ["segment"]:
        return owners  # the side of BC
    if noun == "arc" and not owners and modifiers in (("major",), ("minor",)):
        return [_arc_spoken_of(problem, modifiers)]
    if noun == "extension" and {owner.kind for owner in owners} == {"segment"}:
        return [Referent("extension", owner.names) for owner in owners]
    if noun == "arc" and not (owners or modifiers) and problem.is_drawing_an_arc:
        return [Referent("circle", (incidence.the_circle(problem).name,))]
    if noun == "reverse extension" and {owner.kind for owner in owners} == {"segment"}:
        return [Referent("extension", owner.names[::-1]) for owner in owners]
    return belonging.find(problem, thing, owners) or unnamed.find(problem, thing, owners)


def _arc_spoken_of(problem: Reading, modifiers: Names) -> Referent:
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


def _named(problem: Reading, label: str, kind: str, modifiers: Names) -> Referent:
    figure, label = problem.figure, label.removesuffix(".0")
    if kind == "angle" and label in figure.angle_numbers:
        return Referent("angle", figure.angle_numbers[label])
    is_unknown = label.upper() not in figure.at and (len(label) == 1 or label.isdigit())
    if kind == "angle" and is_unknown and not figure.strokes:
        return Referent("angle", _free_angle(problem, label))
    if (
        kind in ("line", "segment")
        and label.lower() in figure.line_names
        and not label[1:].isalpha()
    ):
        return Referent("line", figure.line_names[label.lower()])
    if kind == "segment" and (side := side_lettered(problem, label)):
        return Referent("segment", side)
    if kind in ("angle", "circle", "point") and label.upper() in figure.at:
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
            (circle.name, *stated[0]) if stated else figure.arc_through(circle, *ends[:2], ends[-1])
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
