"""What it says of a segment that it is a chord, a diameter, a radius, a tangent or a secant."""

from gold_core.algebra.expressions import Equation
from gold_core.problem.facts import length, radius, relation
from gold_core.problem.figure import Circle, Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence
from gold_core.reading.plane.placing import guess
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood


def owning_circle(problem: Reading, owner: Referent | None, *points: str) -> Circle:
    if owner is None:
        return incidence.the_circle(problem, *points)
    if owner.kind != "circle":
        raise NotUnderstood
    return problem.figure.circles[owner.names[0]]


def chord(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A segment with both ends on a circle."""
    circle = owning_circle(problem, owner, *segment)
    for end in segment:
        incidence.put_on(problem, end, Referent("circle", (circle.name,)))


def diameter(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A chord through the centre."""
    figure, circle = problem.figure, owning_circle(problem, owner, *segment)
    chord(problem, segment, Referent("circle", (circle.name,)))
    for end, other in (segment[::-1], segment):
        guess(figure, end, 2 * figure.at[circle.centre] - figure.at[other])
    figure.join(*segment, circle.centre)
    problem.give(relation("diameter", segment, circle.name))


def as_radius(problem: Reading, segment: Names, owner: Referent | None) -> None:
    circle = owning_circle(problem, owner, *segment)
    if circle.centre not in segment:
        problem.give(Equation(length(*segment), radius(circle.name)))
        return
    (end,) = set(segment) - {circle.centre}
    if not circle.element and not circle.rim:
        problem.figure.circles[circle.name] = circle._replace(
            radius=problem.figure.distance(*segment)
        )
    incidence.put_on(problem, end, Referent("circle", (circle.name,)))


def tangent(problem: Reading, segment: Names, owner: Referent | None) -> None:
    incidence.touch(problem, segment, owning_circle(problem, owner, *segment))


def secant(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """`Secant PAB` cuts its circle at A, and at whichever end turns out not to be outside."""
    inner = problem.figure.inner_points(*segment)
    if len(inner) == 1 and problem.figure.unplaced.issuperset(inner):
        problem.secants.append(
            (owning_circle(problem, owner).name, (segment[0], *inner, segment[1]))
        )
