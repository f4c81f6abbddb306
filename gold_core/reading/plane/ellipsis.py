"""Clauses that leave a line unnamed, rewritten with the names that their other words supply."""

from itertools import product

from gold_core.algebra.expressions import Equation
from gold_core.problem.draft import Draft, Referent
from gold_core.problem.facts import length, relation
from gold_core.reading.plane import incidence, roles
from gold_core.reading.plane.references import refer_all
from gold_core.text.grammar import Clause, Link, NotUnderstood, Thing

_UNNAMED = ("bisector", "perpendicular bisector", "tangent")


def is_elliptic(clause: Clause) -> bool:
    """Whether a clause is like `the bisector of ∠A meets BC at D`."""
    subject = clause.subjects[0]
    is_unnamed = isinstance(subject, Thing) and subject.noun in _UNNAMED and not subject.labels
    return is_unnamed and [link.word for link in clause.links[-2:]] == ["intersects", "at"]


def state_meeting(problem: Draft, clause: Clause) -> None:
    """Give what it says that an unnamed bisector or tangent meets other lines at some points."""
    *before, meeting, at = clause.links
    points = [part.names[0] for part in refer_all(problem, at.objects, "point")]
    others = refer_all(problem, meeting.objects)
    others *= len(points) if len(others) == 1 else 1
    if others and len(others) != len(points):
        raise NotUnderstood
    for point, other in zip(points, others, strict=False):
        incidence.put_on(problem, point, other)
    for subject in clause.subjects:
        if not isinstance(subject, Thing) or subject.noun not in _UNNAMED:
            raise NotUnderstood
        if subject.noun == "tangent":
            for point in points:
                _tangent_to(problem, point, before)
            continue
        owners = refer_all(problem, subject.owners)
        is_each = len(owners) == len(points)
        for point, owner in (
            zip(points, owners, strict=True) if is_each else product(points, owners)
        ):
            _bisector_to(problem, point, owner, subject.noun)


def _tangent_to(problem: Draft, point: str, links: list[Link]) -> None:
    """`The tangent at C` or `through C` runs to a point."""
    if [link.word for link in links] not in (["at"], ["through"]):
        raise NotUnderstood
    for contact in refer_all(problem, links[0].objects, "point"):
        (name,) = contact.names
        if name == point:
            raise NotUnderstood
        problem.figure.join(point, name)
        incidence.touch(problem, (point, name), incidence.the_circle(problem, name), name)


def _bisector_to(problem: Draft, point: str, owner: Referent, noun: str) -> None:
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
