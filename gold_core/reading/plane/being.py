"""What `is` says: that parts have a size, or a role such as `a median of △ABC`."""

from gold_core.algebra.expressions import Equation, Quantity, add, degrees
from gold_core.problem.predicates import PREDICATES
from gold_core.problem.record import Referent
from gold_core.reading.plane import (
    chains,
    drawing,
    images,
    incidence,
    motions,
    roles,
    shapes,
)
from gold_core.reading.plane.amounts import AMOUNTS, amount
from gold_core.reading.plane.describing import ANGLE_PAIRS, REGION_WORDS, describe
from gold_core.reading.plane.equalities import equate
from gold_core.reading.plane.links import LINKS
from gold_core.reading.plane.positions import Phrases, is_any_side
from gold_core.reading.plane.references import owner_kind, refer_all
from gold_core.reading.plane.sizes import size_of
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, Link, NotUnderstood, Phrase, Thing

_AT_AN_EXTREME: dict[Phrase, str] = {
    Thing(modifiers=("minimal",)): "minimum",
    Thing(modifiers=("maximal",)): "maximum",
}


def is_so(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Give that the subjects are as large as the objects, or are what those describe."""
    if not subjects:
        raise NotUnderstood
    if is_description(subjects) and all(_is_name(phrase) for phrase in objects):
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
    if not is_description(objects) or not all(_is_part(phrase) for phrase in subjects):
        equate(problem, subjects, objects)
        return
    things = _descriptions(objects)
    if len(things) == len(subjects) > 1:  # the height and the bisector of △ABC, respectively
        for subject, thing in zip(subjects, things, strict=True):
            owners = thing.owners or things[-1].owners
            is_so(problem, (subject,), (thing._replace(owners=owners),), at)
        return
    problem.in_focus = []
    for thing in things:
        if thing.noun == "tangent":
            problem.called += [("tangent", p) for p in refer_all(problem, subjects, "straight")]
            if (
                "common" in thing.modifiers
                and len(problem.figure.circles) == 2
                and not problem.figure.strokes
            ):
                ends = [Thing(labels=(end,)) for end in problem.called[-1][1].names]
                circles = thing.owners or (Thing("circle", plural=True),)
                LINKS["touches"](problem, (thing._replace(owners=()),), circles, at or tuple(ends))
            else:
                LINKS["touches"](problem, subjects, thing.owners, at)
        elif chains.is_of_a_chain(problem, thing):
            chains.give_chain(problem, subjects, thing)
        elif thing.noun in ANGLE_PAIRS:
            _on_a_transversal(problem, subjects, thing.noun)
        elif at and thing.noun in ("bisector", "perpendicular bisector") and thing.owners:
            verb = "bisects" if thing.noun == "bisector" else "perpendicularly bisects"
            LINKS[verb](problem, subjects, thing.owners, at)
        elif at:
            refer_all(problem, subjects)
            right_angle_at(problem, (thing,), at)
        elif thing.noun == "intersection":
            LINKS["intersects"](problem, thing.owners, (), subjects)
        elif thing.noun in ("foot", "projection") and thing.owners:
            _feet(problem, subjects, thing.owners)
        elif thing.noun in ("point of tangency", "foot"):
            name_last_contact(problem, refer_all(problem, subjects))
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
            if thing.noun == "midpoint" and [is_any_side(owner) for owner in owners] == [True]:
                raise NotUnderstood("it is not said which side")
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


def right_angle_at(problem: Reading, words: Phrases, at: Phrases) -> None:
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


def _is_name(phrase: Phrase) -> bool:
    return isinstance(phrase, Thing) and phrase.noun in ("", "point") and bool(phrase.labels)


def _is_part(phrase: Phrase) -> bool:
    is_thing = isinstance(phrase, Thing) and phrase.noun not in AMOUNTS
    is_region = isinstance(phrase, Thing) and not set(phrase.modifiers).isdisjoint(REGION_WORDS)
    return is_thing or is_region or isinstance(phrase, Quantity)


def is_description(phrases: Phrases) -> bool:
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


def name_last_contact(problem: Reading, points: list[Referent]) -> None:
    """`D is the foot` or `A and B are the points of tangency` of the lines just spoken of."""
    if drawing.is_of_a_new_line(problem.topic) and len(points) == 1:
        for line, (link, at), _ in drawing.with_contact_named(problem, points[0].names[0]):
            LINKS[link.word](problem, line, link.objects, at.objects)
        return
    contacts = problem.relations("tangent", "perpendicular")[-len(points) :]
    if len(contacts) < len(points):
        raise NotUnderstood
    for fact, (kind, (point, *_)) in zip(contacts, points, strict=False):
        if kind != "point" or (fact.predicate == "tangent" and (point,) != fact.parts[2]):
            raise NotUnderstood
        if fact.predicate == "perpendicular":
            incidence.crossing(problem, fact.parts[0], fact.parts[1], point)
