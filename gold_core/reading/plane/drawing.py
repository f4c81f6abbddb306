"""Clauses that draw something: a line that gets its name from what it meets, or a circle."""

from collections.abc import Iterator
from itertools import product

from gold_core.algebra.expressions import Equation, Quantity
from gold_core.problem.facts import length, radius, relation
from gold_core.problem.record import Referent
from gold_core.reading.plane import images, incidence, roles
from gold_core.reading.plane.amounts import amount
from gold_core.reading.plane.chords import diameter
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, Link, NotUnderstood, Phrase, Thing, labels_of

_CROSSING = ("transversal", "secant")  # lines that need no more than the points where they cross
_NEW_LINES: tuple[str, ...] = (
    *_CROSSING,
    "crease",
    "line",
    "ray",
    "segment",
    "tangent",
    "bisector",
)
_NEW_LINES += ("perpendicular bisector", "altitude")
_BARE_LINES = [[(noun, (), (), ())] for noun in ("line", "ray", "secant", "tangent")]
_CIRCLES = ("circle", "arc", "semicircle")
_FIXING = ("through", "at", "parallel", "perpendicular", "touches")  # what places a new line
_OF_A_CIRCLE = ("center", "radius", "diameter")


def with_subject(problem: Reading, clause: Clause) -> Clause:
    """A clause whose subject is what it draws or extends, or else what was last spoken of."""
    subjects, links = clause.subjects, list(clause.links)
    words = [link.word for link in links]
    verb = "is" if not subjects and words[:2] == ["through", "is"] else "draw"
    if verb in words and "as" not in words:
        drawn = links.pop(words.index(verb)).objects
        refer_all(problem, subjects if drawn else ())  # join AM to make ∠AMN = ∠AMB
        subjects = drawn or subjects or (Thing("line"),)
    elif "extend" in words:
        said = links.pop(words.index("extend")).objects
        if said and subjects and not isinstance(said[0], Thing):  # AB is extended 4 cm
            links, said = [Link("by", said), *links], ()
        lines = said or subjects or problem.topic.subjects
        subjects = tuple(Thing("extension", owners=(line,)) for line in lines)
    elif (
        not subjects
        and links[0].word in ("through", "at")
        and (links[1:] or not problem.topic.subjects or words == ["at"])
    ):
        problem.origin = links[0].objects if links[0].word == "through" else ()
        subjects = links.pop(0).objects  # at C the angle is …, through C is the tangent
    elif not subjects:
        subjects, links = problem.topic.subjects, [*problem.topic.links, *links]
    if not subjects:
        raise NotUnderstood
    is_bare = [subject[:4] for subject in subjects if isinstance(subject, Thing)] in _BARE_LINES
    names = {name for phrase in problem.origin for name in labels_of(phrase)}
    ends = [set(label) for label in labels_of(subjects[0]) if len(label) == 2]
    is_bare |= "draw" in words and len(names) == len(ends) == 1 and names.isdisjoint(ends[0])
    if is_bare and problem.origin and links and "through" not in words:
        links.insert(0, Link("through", problem.origin))
    clause = Clause(subjects, tuple(links))
    names_a_contact = getattr(subjects[0], "noun", "") in ("point of tangency", "foot")
    if not (names_a_contact and is_of_a_new_line(problem.topic)):
        fixing = _before(links, "intersects") if is_of_a_new_line(clause) else ()
        problem.topic = Clause(subjects, fixing)
    return clause


def with_tangents_named(problem: Reading, clause: Clause) -> Clause:
    """`The tangents from P touch the circle at A and B` are PA and PB."""
    subject, said = clause.subjects[0], {link.word: link.objects for link in clause.links}
    if not isinstance(subject, Thing) or subject[:2] != ("tangent", ()) or clause.subjects[1:]:
        return clause
    if not {"touches", "at"} <= said.keys() <= {"touches", "at", "through"}:
        return clause
    starts = [
        p for p in refer_all(problem, subject.owners + said.get("through", ())) if p.kind == "point"
    ]
    if len(starts) != 1:
        return clause
    names = (starts[0].names + end.names for end in refer_all(problem, said["at"], "point"))
    named = tuple(Thing("tangent", ("".join(ends),)) for ends in names)
    circle = (Thing("circle"),) if said["touches"] in ((), (Thing("it"),)) else said["touches"]
    problem.topic = Clause(named, ())
    return Clause(named, (Link("touches", circle), Link("at", said["at"])))


def _before(links: list[Link] | tuple[Link, ...], word: str) -> tuple[Link, ...]:
    return tuple(links[: next((n for n, link in enumerate(links) if link.word == word), None)])


def is_of_a_new_line(clause: Clause) -> bool:
    """Whether a clause is like `the bisector of ∠A meets BC at D`, or `draw a tangent at C`."""
    subject = clause.subjects[0] if clause.subjects else None
    if not isinstance(subject, Thing) or subject.noun not in _NEW_LINES or subject.labels:
        return False
    if "common" in subject.modifiers or Link("touches", (Thing("them"),)) in clause.links:
        return False
    if (
        subject.plural
        and all(getattr(o, "noun", "") == "triangle" for o in subject.owners)
        and "bisector" in subject.noun
    ):
        return False  # all three, which meet at a centre
    fixing = [link.word for link in _before(clause.links, "intersects")]
    meets = [link.word for link in clause.links[len(fixing) :]] == ["intersects", "at"]
    is_placed = not {"through", "at"}.isdisjoint(fixing) or "bisector" in subject.noun
    is_placed |= subject.noun in (*_CROSSING, "crease", "altitude") or bool(meets and fixing)
    is_placed |= meets and _is_any_line(clause.subjects)
    if subject.noun in ("altitude", "median") and meets and not clause.links[-2].objects:
        return False  # they meet each other, and not their sides
    return (
        is_placed
        and set(fixing) <= set(_FIXING)
        and (meets or len(fixing) == len(clause.links) > 0)
    )


def with_line_named(problem: Reading, clause: Clause) -> Iterator[Clause]:
    """What is left to state of a new line, once the points where it meets others have named it."""
    fixing = _before(clause.links, "intersects")
    if len(fixing) == len(clause.links):  # a later clause names it
        refer_all(problem, tuple(phrase for link in fixing for phrase in link.objects))
        return
    meeting, at = clause.links[len(fixing) :]
    points = [part.names[0] for part in refer_all(problem, at.objects, "point")]
    is_its_base = (
        meeting.objects == (Thing("it"),) and getattr(clause.subjects[0], "noun", "") == "altitude"
    )
    others = [] if is_its_base else refer_all(problem, meeting.objects)
    others *= len(points) if len(others) == 1 else 1
    if others and len(others) != len(points):
        raise NotUnderstood
    for point, other in zip(points, others, strict=False):
        is_beyond = (
            "external" in getattr(clause.subjects[0], "modifiers", ()) and other.kind == "segment"
        )
        incidence.put_on(problem, point, other._replace(kind="line") if is_beyond else other)
    is_loose = {"through", "at"}.isdisjoint(link.word for link in fixing)
    if is_loose and _is_any_line(clause.subjects):
        fixing = (Link("through", (Thing(labels=(points[0],)),)), *fixing)  # where it first crosses
        problem.topic = Clause((Thing("line"),), fixing)
        yield from _lines_to(problem, points[1:], Thing("line"), fixing)
        return
    for subject in clause.subjects:
        if not isinstance(subject, Thing) or subject.noun not in _NEW_LINES:
            raise NotUnderstood
        corners = [o for o in subject.owners if isinstance(o, Thing) and o.noun == "exterior angle"]
        if (
            subject.noun == "bisector"
            and corners
            and {len(n) for c in corners for n in c.labels} == {1}
        ):
            inner = tuple(o._replace(noun="angle") if o in corners else o for o in subject.owners)
            subject = subject._replace(modifiers=("external",), owners=inner)
        if (subject.noun, subject.modifiers) == ("bisector", ("external",)):
            for point, angle in product(points, refer_all(problem, subject.owners, "angle")):
                roles.external_bisector(problem, point, angle)
            continue
        if set(subject.modifiers) - {"third", "another"}:
            raise NotUnderstood
        if subject.noun == "altitude":
            for n, foot in enumerate(points):
                roles.foot(problem, foot, refer_all(problem, subject.owners) + others[n : n + 1])
            continue
        if subject.noun == "crease":
            for point in points:
                images.on_the_crease(problem, point)
            continue
        if "bisector" not in subject.noun:
            yield from _lines_to(problem, points, subject, fixing)
            continue
        owners = refer_all(problem, subject.owners, "angle" * (subject.noun == "bisector"))
        is_each = len(owners) == len(points)
        for point, owner in (
            zip(points, owners, strict=True) if is_each else product(points, owners)
        ):
            _bisector_to(problem, point, owner, subject.noun)


def _is_any_line(subjects: tuple[Phrase, ...]) -> bool:
    match subjects:
        case (Thing(noun, (), (() | ("third",) | ("another",)), ()),):
            return noun in (*_CROSSING, "line")
    return False


def with_contact_named(problem: Reading, point: str) -> Iterator[Clause]:
    """What it says of the new line that its foot, or its point of contact, is a point."""
    subject, fixing = problem.topic.subjects[0], problem.topic.links
    assert isinstance(subject, Thing)
    for named, links, _ in _lines_to(problem, [point], subject, fixing):
        if len(links) != 1 or links[0].word not in ("touches", "perpendicular"):
            raise NotUnderstood
        problem.topic = Clause(named, ())
        yield Clause(named, (links[0], Link("at", (Thing(labels=(point,)),))))


def _lines_to(
    problem: Reading, points: list[str], line: Thing, fixing: tuple[Link, ...]
) -> Iterator[Clause]:
    """The clauses about a line from each point that it is drawn through to each that it meets."""
    places = tuple(p for link in fixing if link.word in ("through", "at") for p in link.objects)
    links = tuple(link for link in fixing if link.word not in ("through", "at"))
    is_touching = any(link.word == "touches" for link in links)
    links += (Link("touches", line.owners),) * (line.noun == "tangent" and not is_touching)
    for start, point in product(refer_all(problem, places, "point"), points):
        if start.kind != "point" or start.names == (point,):
            raise NotUnderstood
        problem.figure.join(start.names[0], *points)
        is_contact = [link.word for link in links] == ["touches"] and (
            any(link.word == "at" for link in fixing)
            or any(problem.figure.circles_through(*start.names))
        )
        contact = (Link("at", (Thing(labels=start.names),)),) * is_contact
        yield Clause((Thing("line", (start.names[0] + point,)),), links + contact)


def _bisector_to(problem: Reading, point: str, owner: Referent, noun: str) -> None:
    if point in owner.names:
        raise NotUnderstood
    if noun == "bisector" and owner.kind == "angle":
        roles.bisector(problem, (owner.names[1], point), owner)
    elif noun != "perpendicular bisector" or owner.kind != "segment":
        raise NotUnderstood
    elif point in problem.figure.line_through(*owner.names):
        problem.give(relation("midpoint", point, owner.names))
    else:
        a, b = owner.names
        problem.give(Equation(length(point, a), length(point, b)))
        for middle in problem.figure.inner_points(a, b):
            line = problem.figure.line_through(point, middle)
            if line and problem.figure.slant(line, owner.names) > 84:
                problem.give(relation("midpoint", middle, owner.names))


def with_circle_drawn(problem: Reading, clause: Clause) -> Clause:
    """`with AB as diameter`, `centered at O` and the like draw a circle: the rest is about that."""
    subjects, (link, *rest) = clause.subjects, clause.links or [Link("", ())]
    role = getattr(link.objects[0], "noun", "") if len(link.objects) == 1 else ""
    if link.word == "centered at" and len(link.objects) == len(problem.figure.circles) > 1:
        refer_all(problem, link.objects, "circle")  # they were drawn about those points
        return Clause(subjects, tuple(rest))
    if link.word == "centered at":
        subjects, role = link.objects, "center"
    elif link.word != "as" or role not in _OF_A_CIRCLE:
        return clause
    if len(subjects) != 1:
        raise NotUnderstood
    circle = Referent("circle", (_circle_with(problem, subjects[0], role),))
    problem.mentioned.append(circle)
    problem.topic = Clause((Thing("circle"),), ())
    if rest and rest[0].word == "draw":
        for drawn in rest.pop(0).objects:
            if not isinstance(drawn, Thing) or drawn.noun not in _CIRCLES:
                raise NotUnderstood
            for name in drawn.labels:
                roles.POINT_ROLES["center"](problem, (name,), circle)
    return Clause((Thing("circle"),), tuple(rest))


def _circle_with(problem: Reading, phrase: Phrase, role: str) -> str:
    """The name of the circle that has a point as its centre, or a segment as its radius."""
    figure = problem.figure
    if role == "radius":
        size = amount(problem, phrase)
        circle = incidence.the_circle(problem)
        ends = size.names if isinstance(size, Quantity) and size.kind == "length" else ()
        if circle.centre in ends:
            roles.SEGMENT_ROLES[role](problem, ends, Referent("circle", (circle.name,)))
        else:
            problem.give(Equation(radius(circle.name), size))
        return circle.name
    (part,) = refer_all(problem, (phrase,))[:1]
    if part.kind != ("point" if role == "center" else "segment"):
        raise NotUnderstood
    if role == "center":
        last = problem.mentioned[-2:][0]
        if last.kind == "circle" and figure.circles[last.names[0]].centre in figure.unplaced:
            roles.POINT_ROLES[role](problem, part.names, last)
            return last.names[0]
        return incidence.named_circle(problem, part.names[0]).name
    if not figure.circles:
        figure.add_circle(new_point(figure, None, "O"), figure.distance(*part.names) / 2)
    name = incidence.the_circle(problem, *part.names).name
    diameter(problem, part.names, Referent("circle", (name,)))
    return name
