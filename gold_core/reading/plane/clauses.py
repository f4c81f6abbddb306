"""The facts that a clause states, and above all what `is` says."""

from functools import partial

from gold_core.algebra.expressions import Equation, Quantity, add, degrees
from gold_core.problem.predicates import PREDICATES
from gold_core.problem.record import Referent
from gold_core.reading.plane import (
    cevians,
    chains,
    dividing,
    drawing,
    images,
    incidence,
    motions,
    roles,
    shapes,
)
from gold_core.reading.plane.amounts import AMOUNTS, amount, size_of
from gold_core.reading.plane.equalities import equate, give_sizes, mention
from gold_core.reading.plane.links import LINKS
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.references import (
    ANGLE_PAIRS,
    REGION_WORDS,
    describe,
    owner_kind,
    refer_all,
)
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, Link, NotUnderstood, Phrase, Thing
from gold_core.text.token import POINT_NAME
from gold_core.text.vocabulary import SETTINGS

Phrases = tuple[Phrase, ...]
ACTIONS = ("draw", "through", "extend", *motions.MOTIONS)  # links that can open a sentence
_TAKE_A_POINT: tuple[str, ...] = (
    "is",
    "intersects",
    "touches",
    "perpendicular",
    "lands",
    "subtends",
)
_TAKE_A_POINT += (
    "cut by",
    "bisects",
    "perpendicularly bisects",
    "touches inside",
    "touches outside",
)
_AT_AN_EXTREME: dict[Phrase, str] = {
    Thing(modifiers=("minimal",)): "minimum",
    Thing(modifiers=("maximal",)): "maximum",
}
_ATTRIBUTES = ("base", "leg", "hypotenuse")
_OF_A_WHOLE = ("intersects", "touches", "inscribed in", "circumscribed about", "similar")
_SAID_OF_A_PART = ("is", "as", "on", "touches", "bisects", *motions.MOTIONS)


def state(problem: Reading, clause: Clause) -> None:
    """Add to the problem what a clause says. One with no subject goes on about the last."""
    problem.clause_start = len(problem.mentioned)
    clause = _extended_as_said(clause)
    clause = clause if problem.is_interposed else _without_its_size(problem, clause)
    words = [link.word for link in clause.links]
    if verb := next((word for word in words if word in motions.MOTIONS), None):
        motions.state_motion(problem, verb, clause)
        give_sizes(problem)
        return
    if problem.is_interposed and _is_an_attribute(clause):
        _mention_all(problem, clause.subjects)
        clause = Clause((), clause.links)
    if words[:1] == ["divides"]:
        clause = _by_a_point(problem, clause)
    if _interrupts(problem, clause):
        topic = problem.topic
        state(problem, clause._replace(links=clause.links[:1]))
        problem.topic, clause, words = topic, Clause((), clause.links[1:]), words[1:]
    if words == ["at"] and clause.subjects and problem.verb in ("intersects", "touches"):
        if all(isinstance(s, Thing) and s.labels for s in clause.subjects):
            clause = Clause((), (Link(problem.verb, clause.subjects), *clause.links))
    elif words in (["away from"], ["of the way from"]) and all(
        not isinstance(s, Thing) for s in clause.subjects
    ):
        clause = Clause((), (Link("is", clause.subjects), *clause.links))  # P, 13 cm from O
    if (
        words == ["at", "makes angle"]
        and getattr(clause.subjects[:1] and clause.subjects[0], "noun", "") == "tangent"
    ):
        clause = _where_tangents_meet(problem, clause)
    problem.verb = next((link.word for link in clause.links[::-1] if link.word != "at"), "")
    problem.is_drawing_an_arc = "intersects" in words
    clause = drawing.with_tangents_named(problem, drawing.with_subject(problem, clause))
    if drawing.is_of_a_new_line(clause):
        for named in drawing.with_line_named(problem, clause):
            _state_links(problem, named)
    else:
        _state_links(problem, drawing.with_circle_drawn(problem, clause))
    give_sizes(problem)
    is_a_description = [link.word for link in clause.links] == ["is"] and _is_description(
        clause.links[0].objects
    )
    problem.in_focus = [] if clause.links and not is_a_description else problem.in_focus


def _is_an_attribute(clause: Clause) -> bool:
    """Whether the subject only describes an earlier one: `… with bases AB and CD meet at O`."""
    is_a_role = getattr(clause.subjects[0], "noun", "") in _ATTRIBUTES if clause.subjects else False
    return is_a_role and bool(clause.links) and clause.links[0].word in _OF_A_WHOLE


def _by_a_point(problem: Reading, clause: Clause) -> Clause:
    """A line divides a segment where it meets it: as was just said, or as the parts' names show."""
    whole, into = clause.links[0].objects, clause.links[:2][-1].objects
    if not clause.subjects and problem.verb == "intersects":
        last = {part.kind: Thing(labels=("".join(part.names),)) for part in problem.mentioned}
        crossed = [
            p
            for p in problem.mentioned
            if p.kind == "segment" and problem.figure.inner_points(*p.names)
        ]
        if whole == (Thing("it"),) and crossed:
            whole = (Thing(labels=("".join(crossed[-1].names),)),)
        return (
            Clause((last["point"],), (Link("divides", whole), *clause.links[1:]))
            if "point" in last
            else clause
        )
    ends = [
        set(POINT_NAME.findall(label)) for part in into for label in getattr(part, "labels", ())
    ]
    is_a_line = [getattr(subject, "noun", "") in cevians.NOUNS for subject in clause.subjects] == [
        True
    ]
    if (
        is_a_line
        and [len(pair) for pair in ends] == [2, 2]
        and len(shared := ends[0] & ends[1]) == 1
    ):
        point = (Thing(labels=tuple(shared)),)
        if getattr(clause.subjects[0], "labels", ()):  # the foot's side tells which altitude it is
            refer_all(problem, getattr(clause.subjects[0], "owners", ()))
            LINKS["on"](problem, point, whole, ())
        state(problem, Clause(clause.subjects, (Link("intersects", whole), Link("at", point))))
        return clause._replace(subjects=point)
    return clause


def _where_tangents_meet(problem: Reading, clause: Clause) -> Clause:
    """`The tangents at A and B meet at an angle of 76°`, at a point that has no name."""
    contacts, size = clause.links
    points = [part.names[0] for part in refer_all(problem, contacts.objects, "point")]
    if len(points) != 2:
        raise NotUnderstood
    vertex = new_point(problem.figure, None, "PT")
    meeting = (Link("intersects", ()), Link("at", (Thing(labels=(vertex,)),)))
    state(problem, Clause(clause.subjects, (contacts, *meeting)))
    return Clause((Thing("angle", (vertex.join(points),)),), (Link("=", size.objects),))


def _without_its_size(problem: Reading, clause: Clause) -> Clause:
    """`AB = 10 is a diameter` gives the size, and leaves the rest to be said of AB."""
    first, second = (*clause.links, Link("", ()), Link("", ()))[:2]
    is_sized = first.word == "=" and not any(isinstance(o, Thing) for o in first.objects)
    is_named = [bool(getattr(subject, "labels", ())) for subject in clause.subjects] == [True]
    if not (is_sized and is_named and second.word in _SAID_OF_A_PART):
        return clause
    equate(problem, clause.subjects, first.objects)
    return clause._replace(links=clause.links[1:])


def _extended_as_said(clause: Clause) -> Clause:
    """`CB is extended beyond C` is `BC is extended`."""
    words = [link.word for link in clause.links]
    if words[:2] != ["extend", "beyond"]:
        return clause
    extend, beyond, *rest = clause.links
    lines = extend.objects or clause.subjects
    names = [POINT_NAME.findall("".join(getattr(p, "labels", ()))) for p in lines + beyond.objects]
    if [len(found) for found in names] != [2, 1] or names[1][0] not in names[0]:
        raise NotUnderstood
    line = Thing(labels=("".join(sorted(names[0], key=lambda end: end in names[1])),))
    if isinstance(lines[0], Thing):
        line = lines[0]._replace(labels=line.labels)
    return Clause((line,), (Link("extend", ()), *rest))


def _interrupts(problem: Reading, clause: Clause) -> bool:
    """Whether a size stands between a subject and its verb: `△ABC with ∠A = 40° is inscribed`."""
    if not (clause.subjects and clause.links[1:]):
        return False
    first, second = clause.links[:2]
    if problem.is_interposed and first.word in ("=", "parallel", "perpendicular"):
        return second.word not in (first.word, "at")
    is_a_size = first.word in ("=", "is") and not any(isinstance(o, Thing) for o in first.objects)
    return is_a_size and bool(problem.in_focus) and second.word not in ("=", "at", "away from")


def _state_links(problem: Reading, clause: Clause) -> None:
    subjects, links = clause.subjects, list(clause.links)
    for thing in subjects:
        if isinstance(thing, Thing) and "parallel" in thing.modifiers and thing.labels:
            LINKS["parallel"](problem, (thing._replace(modifiers=()),), (), ())
    if not links:
        _mention_all(problem, subjects)
    is_placed, noun = [link.word for link in links] == ["at"], getattr(subjects[0], "noun", "")
    if is_placed and noun in SETTINGS:
        refer_all(problem, links.pop().objects, "point")  # a mirror lies at P
    elif is_placed and noun != "tangent":  # with a right angle at B
        _right_angle_at(problem, subjects, links.pop().objects)
    if [link.word for link in links] == ["at", "is"] and noun == "angle":
        subjects = subtended(problem, subjects, links.pop(0).objects)
    if [link.word for link in links] == ["is", "at", "touches"]:  # tangents at P and Q to ⊙O
        links = links[:0:-1]
    while links:
        if links[0].word == "divides":
            dividing.divide(problem, subjects, links)
            return
        link = links.pop(0)
        if link.word == "joins":
            _is(problem, _points_of(subjects), link.objects, ())
            refer_all(problem, subjects)
            continue
        is_of_a_name = link.word == "is" and any(getattr(o, "labels", ()) for o in link.objects)
        if (
            is_of_a_name
            and links
            and links[0].word == "="
            and getattr(subjects[0], "plural", False)
        ):
            raise NotUnderstood  # the bases are AD = 18 and …
        if links and (pair := _PAIRED.get((link.word, links[0].word))):
            pair(problem, subjects, link.objects, links.pop(0).objects)
            continue
        if link.word == "at" and getattr(subjects[0], "noun", "") == "tangent":
            LINKS["touches"](problem, subjects, (), link.objects)  # the tangent PR at P
            continue
        if link.word not in (*LINKS, "is", "as"):
            raise NotUnderstood
        at: Phrases = links.pop(0).objects if links and links[0].word == "at" else ()
        is_of_points = all(_may_be_a_point(phrase) for phrase in at)
        if at and (link.word not in _TAKE_A_POINT or not is_of_points):
            raise NotUnderstood
        LINKS.get(link.word, _is)(problem, subjects, link.objects, at)
        if link.word == "moves on" or (link.word == "on" and _speaks_of_moving(clause)):
            _set_moving(problem, subjects, link.objects)
        if link.word == "lands" and link.objects:  # it falls at F on BC
            subjects = at or link.objects
        elif at and links and links[0].word in ("inside", "outside"):  # at E inside the circle
            subjects = at
        elif link.word != "is" and link.objects and links and links[0].word == link.word:
            if len(link.objects) > 1:
                raise NotUnderstood
            subjects = link.objects
        elif links and link.word == "=":
            raise NotUnderstood


def _points_of(subjects: Phrases) -> Phrases:
    """The ends of a named segment, or the vertices of a polygon."""
    labels = getattr(subjects[0], "labels", ())
    if len(subjects) != 1 or len(labels) != 1:
        raise NotUnderstood
    return tuple(Thing(labels=(point,)) for point in POINT_NAME.findall(labels[0]))


def _mention_all(problem: Reading, subjects: Phrases) -> None:
    """Things that only stand there are in focus, for `have an area of 6` to be said of."""
    in_focus: list[Referent] = []
    for subject in subjects:
        if (
            isinstance(subject, Thing)
            and subject.noun in ("point of tangency", "foot")
            and subject.labels
        ):
            _name_last_contact(problem, refer_all(problem, (subject._replace(noun="point"),)))
        elif point := _in_apposition(problem, subject):
            _is(problem, (point,), (subject,), ())
        else:
            mention(problem, subject)
            in_focus += problem.in_focus
    problem.in_focus = list(dict.fromkeys(in_focus))


def _in_apposition(problem: Reading, phrase: Phrase) -> Thing | None:
    """What `the midpoint of PS` or `a right triangle` describes, after its name and a comma."""
    if not (problem.follows_a_name and isinstance(phrase, Thing) and not phrase.labels):
        return None
    last = Thing(labels=(problem.follows_a_name,))
    is_point = bool(POINT_NAME.fullmatch(problem.follows_a_name))
    return last if phrase.noun in (roles.POINT_ROLES if is_point else shapes.SHAPE_NOUNS) else None


def subtended(problem: Reading, angles: Phrases, at: Phrases) -> Phrases:
    """`The angle subtended by AB at O`, as the angle with that vertex."""
    (angle, *others), points = angles, refer_all(problem, at, "point")
    assert isinstance(angle, Thing)
    if not (angle.owners or angle.labels or others) and all(getattr(p, "labels", ()) for p in at):
        return tuple(angle._replace(labels=point.names) for point in points)  # at the apex A
    chords = refer_all(problem, angle.owners)
    if (
        others
        or angle.labels
        or len(points) != 1
        or [c.kind for c in chords] not in (["segment"], ["arc"])
    ):
        raise NotUnderstood
    a, b = chords[0].names[-2:]
    return (Thing("angle", (a + points[0].names[0] + b,)),)


def _at_a_distance(problem: Reading, subjects: Phrases, size: Phrases, origin: Phrases) -> None:
    """`P is 13 cm from O`."""
    for subject in subjects:
        equate(problem, (Thing("distance", owners=(subject, *origin), plural=True),), size)


def _at_an_angle(problem: Reading, subjects: Phrases, size: Phrases, other: Phrases) -> None:
    """`PR makes an angle of 50° with PQ`."""
    others = [
        Thing(labels=("".join(part.names),)) for part in refer_all(problem, other, "straight")
    ]
    if len(size) not in (1, len(others)):
        raise NotUnderstood
    for subject in subjects:
        for n, line in enumerate(others if others[1:] else other):
            equate(problem, (Thing("angle", owners=(subject, line)),), (size[n % len(size)],))


def _beside_another(
    word: str, problem: Reading, points: Phrases, line: Phrases, other: Phrases
) -> None:
    """`E is on the same side of BD as A`."""
    for point in points:
        LINKS[word](problem, (point, *other), line, ())


# The links that say something only together, each with its own objects.
_PAIRED = {
    ("is", "away from"): _at_a_distance,
    ("makes angle", "against"): _at_an_angle,
    ("same side", "as"): partial(_beside_another, "same side"),
    ("opposite sides", "as"): partial(_beside_another, "opposite sides"),
    ("is", "as far from"): dividing.as_far,
    ("is", "of the way from"): dividing.part_way,
}


def _speaks_of_moving(clause: Clause) -> bool:
    phrases = (*clause.subjects, *clause.links[0].objects)
    return any(isinstance(phrase, Thing) and "moving" in phrase.modifiers for phrase in phrases)


def _set_moving(problem: Reading, points: Phrases, tracks: Phrases) -> None:
    pairs = zip(refer_all(problem, points), refer_all(problem, tracks), strict=False)
    on_lines = {point.names[0]: track.names for point, track in pairs if len(track.names) == 2}
    problem.moving = problem.moving | on_lines


def _is(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    if not subjects:
        raise NotUnderstood
    if _is_description(subjects) and all(_is_name(phrase) for phrase in objects):
        subjects, objects = objects, subjects
    if not objects:
        raise NotUnderstood
    if which := _AT_AN_EXTREME.get(objects[0]) if len(objects) == len(subjects) == 1 else None:
        problem.extreme = which, amount(problem, subjects[0])
        return
    are_letters = (
        all(isinstance(s, Quantity) for s in subjects) and getattr(objects[0], "noun", "") == "side"
    )
    if are_letters:  # a, b and c are the sides opposite A, B and C
        subjects, objects = objects, subjects
    if not _is_description(objects) or not all(_is_part(phrase) for phrase in subjects):
        equate(problem, subjects, objects)
        return
    things = _descriptions(objects)
    if len(things) == len(subjects) > 1:  # the height and the bisector of △ABC, respectively
        for subject, thing in zip(subjects, things, strict=True):
            owners = thing.owners or things[-1].owners
            _is(problem, (subject,), (thing._replace(owners=owners),), at)
        return
    problem.in_focus = []
    for thing in things:
        if thing.noun == "tangent":
            problem.called += [("tangent", p) for p in refer_all(problem, subjects, "straight")]
            LINKS["touches"](problem, subjects, thing.owners, at)
        elif chains.is_of_a_chain(problem, thing):
            chains.give_chain(problem, subjects, thing)
        elif thing.noun in ANGLE_PAIRS:
            _on_a_transversal(problem, subjects, thing.noun)
        elif at:
            refer_all(problem, subjects)
            _right_angle_at(problem, (thing,), at)
        elif thing.noun == "intersection":
            LINKS["intersects"](problem, thing.owners, (), subjects)
        elif thing.noun in ("foot", "projection") and thing.owners:
            _feet(problem, subjects, thing.owners)
        elif thing.noun in ("point of tangency", "foot"):
            _name_last_contact(problem, refer_all(problem, subjects))
        elif not thing.noun and all(word in PREDICATES for word in thing.modifiers):
            kind = PREDICATES[thing.modifiers[0]].arguments[0]
            describe(problem, parts := refer_all(problem, subjects, kind), thing, [])
            problem.in_focus = parts
        elif thing.noun == "folded part":
            for part in refer_all(problem, subjects):
                images.folded_part(problem, part.names)
        elif thing.noun == "image":
            LINKS["lands"](problem, thing.owners, subjects, ())
        elif thing.noun in ("line", "segment") and not thing.modifiers + thing.owners:
            problem.called += [(thing.noun, p) for p in refer_all(problem, subjects, "line")]
        elif thing.noun == "axis of symmetry":
            turned = Clause(
                thing.owners or (Thing("figure"),), (Link("symmetric", ()), Link("about", subjects))
            )
            motions.state_motion(problem, "symmetric", turned)
        elif thing.noun in ("side", "leg") and thing.modifiers == ("congruent",):
            LINKS["congruent"](problem, subjects, (), ())
        elif thing.noun == "ray" and "opposite" in thing.modifiers:
            LINKS["collinear"](problem, subjects, (), ())
        else:
            want = "angle" if "angle" in thing.noun.split() else ""
            want = "circle" if "circle" in thing.noun else want
            want = "straight" if thing.noun in ("line", "ray", *roles.SEGMENT_ROLES) else want
            want = "sector" if thing.noun in ("sector", "quadrant") else want
            parts = refer_all(problem, subjects, want)
            parts = [part if want else _as_polygon(problem, part) for part in parts]
            owners = thing.owners
            if parts[1:] and owners == (Thing("side"),):  # the midpoints of each side
                owners = (Thing("side", plural=True),)
            describe(problem, parts, thing, refer_all(problem, owners, owner_kind(thing.noun)))
            problem.in_focus = parts


def _feet(problem: Reading, subjects: Phrases, owners: Phrases) -> None:
    """Points are the feet of perpendiculars: from one point to several lines, or the reverse."""
    first = owners[0]
    if isinstance(first, Thing) and first.noun in ("altitude", "height") and first.owners:
        owners = first.owners + owners[1:]
    feet, parts = refer_all(problem, subjects, "point"), refer_all(problem, owners)
    tops = [part for part in parts if part.kind in ("point", "angle")]
    lines = [part for part in parts if part not in tops]
    if len(feet) == 1 and tops:
        roles.foot(problem, feet[0].names[0], parts)
        return
    if (
        not tops
        or not {len(tops), len(lines) or 1} <= {1, len(feet)}
        or len(tops + lines) < len(feet)
    ):
        raise NotUnderstood
    for n, foot in enumerate(feet):
        roles.foot(
            problem, foot.names[0], [tops[n % len(tops)], *(lines and [lines[n % len(lines)]])]
        )


def _on_a_transversal(problem: Reading, subjects: Phrases, noun: str) -> None:
    """Two angles are a pair on parallel lines. A drawing shows which pair for itself."""
    parts = refer_all(problem, subjects, "angle")
    angles = [size_of(problem, part, "measure") for part in parts]
    if (
        len(parts) == 2
        and problem.relations("parallel")
        and problem.figure.line_through(parts[0].names[1], parts[1].names[1])
    ):
        describe(problem, parts, Thing(noun), [])
        return
    if len(angles) != 2 or not (problem.figure.strokes or "parallels" in problem.conventions):
        raise NotUnderstood
    if not problem.figure.strokes:
        is_equal = noun != "co interior angle"
        problem.give(
            Equation(*angles) if is_equal else Equation(add(*angles), degrees(180)), "transversal"
        )


def _right_angle_at(problem: Reading, words: Phrases, at: Phrases) -> None:
    """`right-angled at B`, or `a right angle at B`."""
    thing = words[0]
    if not isinstance(thing, Thing) or "right" not in (*thing.modifiers, *thing.noun.split()):
        raise NotUnderstood
    for angle in refer_all(problem, at, "angle"):
        problem.give(Equation(size_of(problem, angle, "measure"), degrees(90)))


def _as_polygon(problem: Reading, part: Referent) -> Referent:
    if part.kind == "region":
        return Referent("polygon", shapes.the_polygons(problem, "polygon")[0])
    return part


def _may_be_a_point(phrase: Phrase) -> bool:
    return isinstance(phrase, Thing) and all(map(POINT_NAME.fullmatch, phrase.labels))


def _is_name(phrase: Phrase) -> bool:
    return isinstance(phrase, Thing) and phrase.noun in ("", "point") and bool(phrase.labels)


def _is_part(phrase: Phrase) -> bool:
    is_thing = isinstance(phrase, Thing) and phrase.noun not in AMOUNTS
    is_region = isinstance(phrase, Thing) and not set(phrase.modifiers).isdisjoint(REGION_WORDS)
    return is_thing or is_region or isinstance(phrase, Quantity)


def _is_description(phrases: Phrases) -> bool:
    """Whether phrases say what something is (`a median of △ABC`), not how large."""
    first = phrases[0] if phrases else None
    if not isinstance(first, Thing) or first.labels:
        return False
    return first.noun in ("radius", "diameter") or first.noun not in AMOUNTS


def _descriptions(phrases: Phrases) -> list[Thing]:
    """Descriptions in a list, each with the further owners in `the midpoint of AB and CD`."""
    things: list[Thing] = []
    for phrase in phrases:
        if not isinstance(phrase, Thing):
            raise NotUnderstood
        if not phrase.labels:
            things.append(phrase)
        elif things and things[-1].owners:
            things[-1] = things[-1]._replace(owners=(*things[-1].owners, phrase))
        else:
            raise NotUnderstood
    return things


def _name_last_contact(problem: Reading, points: list[Referent]) -> None:
    """`D is the foot` or `A and B are the points of tangency` of the lines just spoken of."""
    if drawing.is_of_a_new_line(problem.topic) and len(points) == 1:
        for named in drawing.with_contact_named(problem, points[0].names[0]):
            _state_links(problem, named)
        return
    contacts = problem.relations("tangent", "perpendicular")[-len(points) :]
    if len(contacts) < len(points):
        raise NotUnderstood
    for fact, (kind, (point, *_)) in zip(contacts, points, strict=False):
        if kind != "point" or (fact.predicate == "tangent" and (point,) != fact.parts[2]):
            raise NotUnderstood
        if fact.predicate == "perpendicular":
            incidence.crossing(problem, fact.parts[0], fact.parts[1], point)
