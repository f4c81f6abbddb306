"""The facts that a clause states, link by link."""

from gold_core.problem.record import Referent
from gold_core.reading.plane import (
    cevians,
    dividing,
    drawing,
    motions,
    roles,
    shapes,
)
from gold_core.reading.plane.being import is_description, is_so, name_last_contact, right_angle_at
from gold_core.reading.plane.equalities import equate, give_sizes, mention
from gold_core.reading.plane.links import LINKS
from gold_core.reading.plane.pairing import PAIRED, subtended
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.positions import Phrases
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, Link, NotUnderstood, Phrase, Thing, labels_of
from gold_core.text.token import POINT_NAME
from gold_core.text.vocabulary import SETTINGS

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
    "bisected by",
    "bisects",
    "perpendicularly bisects",
    "touches inside",
    "touches outside",
)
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
    is_a_description = [link.word for link in clause.links] == ["is"] and is_description(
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
        right_angle_at(problem, subjects, links.pop().objects)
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
            is_so(problem, _points_of(subjects), link.objects, ())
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
        if links and (pair := PAIRED.get((link.word, links[0].word))):
            pair(problem, subjects, link.objects, links.pop(0).objects)
            continue
        if link.word == "at" and getattr(subjects[0], "noun", "") == "tangent":
            LINKS["touches"](problem, subjects, (), link.objects)  # the tangent PR at P
            continue
        is_sized = link.word not in ("is", "=") and links and links[0].word == "="
        if is_sized and any(getattr(o, "noun", "") == "angle" for o in link.objects):
            raise NotUnderstood  # the size is that of the angle, in `OB is inside ∠AOC = 90°`
        if link.word not in (*LINKS, "is", "as"):
            raise NotUnderstood
        at: Phrases = links.pop(0).objects if links and links[0].word == "at" else ()
        is_of_points = all(_may_be_a_point(phrase) for phrase in at)
        if at and (link.word not in _TAKE_A_POINT or not is_of_points):
            raise NotUnderstood
        LINKS.get(link.word, is_so)(problem, subjects, link.objects, at)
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
    labels = labels_of(subjects[0])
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
            name_last_contact(problem, refer_all(problem, (subject._replace(noun="point"),)))
        elif point := _in_apposition(problem, subject):
            is_so(problem, (point,), (subject,), ())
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


def _speaks_of_moving(clause: Clause) -> bool:
    phrases = (*clause.subjects, *clause.links[0].objects)
    return any(isinstance(phrase, Thing) and "moving" in phrase.modifiers for phrase in phrases)


def _set_moving(problem: Reading, points: Phrases, tracks: Phrases) -> None:
    pairs = zip(refer_all(problem, points), refer_all(problem, tracks), strict=False)
    on_lines = {point.names[0]: track.names for point, track in pairs if len(track.names) == 2}
    problem.moving = problem.moving | on_lines


def _may_be_a_point(phrase: Phrase) -> bool:
    return isinstance(phrase, Thing) and all(map(POINT_NAME.fullmatch, phrase.labels))
