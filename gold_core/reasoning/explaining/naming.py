"""The steps of a typed question in its own names. A point that it doesn't name is brought in."""

import re
from collections.abc import Sequence

from gold_core.problem.draft import Draft
from gold_core.problem.figure import Figure
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.result import Step
from gold_core.text.token import POINT_NAME

_NAMES = re.compile(rf"(?<![A-Za-z])(?:{POINT_NAME.pattern})+(?![a-z])")
_SHAPES = {size: noun for noun, size in reversed(POLYGON_SIDES.items())}
_DEFINED = {
    "midpoint": "Let {0} be the midpoint of {1}",
    "circumcenter": "Let {0} be the center of {1}",
}


def in_its_own_names(steps: Sequence[Step], problem: Draft) -> list[Step]:
    """Steps that speak of `the circle` where it has no name, and say what each new letter is."""
    figure, told = problem.figure, []
    strange = set() if figure.elements else set(figure.unlabelled)
    for step in steps:
        statement = _with_the_circle(step.statement, figure)
        for point in _names_used(statement):
            if point in strange and (said := _introduction(point, problem)):
                told.append(Step(statement=said, reason="Naming"))
                strange -= set(_names_used(said))
            strange.discard(point)
        told.append(step.model_copy(update={"statement": statement}))
    return told


def _names_used(statement: str) -> list[str]:
    """The points that a statement names."""
    return [name for run in _NAMES.findall(statement) for name in POINT_NAME.findall(run)]


def _with_the_circle(statement: str, figure: Figure) -> str:
    centres = [circle.centre for circle in figure.circles.values()]
    if figure.elements or len(centres) != 1 or centres[0] not in figure.unlabelled:
        return statement
    return statement.replace(f"⊙{centres[0]}", "the circle")


def _introduction(point: str, problem: Draft) -> str:
    """What a point is. The foot of a perpendicular needs nothing: the step that draws it says."""
    figure = problem.figure
    for kind, names in problem.mentioned:
        if kind == "polygon" and point in names and figure.unlabelled.issuperset(names):
            return f"Call the {_SHAPES.get(len(names), 'polygon')} {''.join(names)}"
    if point in (circle.centre for circle in figure.circles.values()):
        return f"Let {point} be the center of the circle"
    for line, _, contact in (fact.parts for fact in problem.relations("tangent")):
        if contact == (point,):
            return f"Let the circle touch {''.join(line)} at {point}"
    for fact in problem.relations(*_DEFINED):
        if fact.parts[0] == (point,):
            return _DEFINED[fact.predicate].format(point, "".join(fact.parts[1]))
    if any(point in fact.parts[0] for fact in problem.relations("perpendicular")):
        return ""
    return _placed(point, figure)


def _placed(point: str, figure: Figure) -> str:
    lines = [
        [p for p in line if p not in figure.unlabelled] for line in figure.lines if point in line
    ]
    if named := [line for line in lines if line[1:]]:
        return f"Let {point} be on line {named[0][0]}{named[0][-1]}"
    return f"Let {point} be on the circle" if any(figure.circles_through(point)) else ""
